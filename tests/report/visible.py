"""What a reader sees of a result before opening any fold."""

import re
from html import unescape

_INNERMOST_FOLD = re.compile(r"<details[^>]*><summary>([^<]*)</summary>(?:(?!<details).)*?</details>", re.DOTALL)
_INLINE_TAG = re.compile(r"</?(?:strong|code|q|a)\b[^>]*>")


def visible(html):
    while "<details" in html:
        html = _INNERMOST_FOLD.sub(r" \1 ", html)
    html = re.sub(r'<span class="visually-hidden">.*?</span>', "", html)
    return " ".join(unescape(re.sub("<[^>]+>", " ", _INLINE_TAG.sub("", html))).split())
