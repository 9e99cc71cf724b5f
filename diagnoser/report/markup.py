"""Build HTML in which text is escaped unless it was itself built here.

The wizard runs this in the browser, where importing Jinja2 and a Markdown parser would delay every start.
"""

import re
from collections.abc import Iterable

from diagnoser.text.plain import printable

_VOID = {"input", "br"}
_ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;"})
# The inline Markdown that data/ may use: code, bold, and links within the site or to https.
_INLINE = re.compile(r"`(?P<code>[^`]+)`|\*\*(?P<bold>.+?)\*\*|\[(?P<text>[^\]]+)\]\((?P<url>(?:/|https://)[^)\s]*)\)")


class Html(str):
    """Markup that is safe to insert."""


Child = str | Iterable["Child"] | None


def join(*children: Child) -> Html:
    def render(child: Child) -> str:
        if isinstance(child, Html):
            return child
        if isinstance(child, str):
            return printable(child).translate(_ESCAPES)
        return "".join(map(render, child or ()))

    return Html(render(children))


def tag(element: str, /, *children: Child, **attributes: object) -> Html:
    """`class_` and `data_copy` become class and data-copy. None and False leave an attribute out."""
    opening = element
    for key, value in attributes.items():
        if value is not None and value is not False:
            opening += " " + key.rstrip("_").replace("_", "-") + ("" if value is True else f'="{join(str(value))}"')
    return Html(f"<{opening}>" if element in _VOID else f"<{opening}>{join(children)}</{element}>")


def href(url: str, root: str) -> str:
    """Point a site-absolute address such as /prompts/ at `root`, the way to the site's home page."""
    return root + url[1:] if url.startswith("/") else url


def inline(markdown: str, root: str) -> Html:
    parts: list[Child] = []
    end = 0
    for match in _INLINE.finditer(markdown):
        parts.append(markdown[end : match.start()])
        end = match.end()
        if match["code"]:
            parts.append(tag("code", match["code"]))
        elif match["bold"]:
            parts.append(tag("strong", inline(match["bold"], root)))
        else:
            parts.append(tag("a", inline(match["text"], root), href=href(match["url"], root)))
    return join(parts, markdown[end:])


def unmarked(markdown: str) -> str:
    """Inline Markdown as plain text. A link that leaves the site keeps its address."""

    def replace(match: re.Match[str]) -> str:
        address = f" ({match['url']})" if (match["url"] or "/")[0] != "/" else ""
        return match["code"] or unmarked(match["bold"] or match["text"]) + address

    return _INLINE.sub(replace, markdown)


def relink(markdown: str, root: str) -> str:
    """Make the site's links in inline Markdown absolute. With no `root`, keep only their words."""

    def replace(match: re.Match[str]) -> str:
        if match["bold"]:
            return f"**{relink(match['bold'], root)}**"
        if not (match["url"] or "").startswith("/"):
            return match[0]
        return f"[{match['text']}]({href(match['url'], root)})" if root else match["text"]

    return _INLINE.sub(replace, markdown)
