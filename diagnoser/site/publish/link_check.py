"""Find links that lead nowhere. MkDocs checks only Markdown links, and most links in generated pages are HTML."""

from collections.abc import Iterable, Mapping
from html.parser import HTMLParser
from urllib.parse import unquote, urlsplit

from diagnoser.site.converting import to_html
from diagnoser.site.links import holds_answers
from diagnoser.site.page import Asset, Page
from diagnoser.text.errors import InputError, nearest_hint


class _Outline(HTMLParser):
    """A page's ids and links."""

    def __init__(self, page: Page) -> None:
        super().__init__()
        self.ids: set[str] = set()
        self.links: set[str] = set()
        self.feed(to_html(page.markdown))

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.ids.update(value for name, value in attrs if name == "id" and value)
        self.links.update(value for name, value in attrs if name in ("href", "src") and value)


def check_links(pages: Mapping[str, Page], assets: Iterable[Asset]) -> None:
    """Raise with every site-absolute or same-page link whose page, file or anchor does not exist."""
    outlines = {url: _Outline(page) for url, page in pages.items()}
    files = {f"/{asset.path}" for asset in assets}

    def fault(link: str, here: str) -> str:
        parts = urlsplit(link)
        path, anchor = unquote(parts.path) or here, unquote(parts.fragment)
        if parts.netloc or not link.startswith(("/", "#")) or path in files:
            return ""
        if path not in outlines:
            return "which does not exist." + nearest_hint(path, outlines)
        if anchor and not holds_answers(anchor) and anchor not in outlines[path].ids:
            return "but that page has no such anchor." + nearest_hint(anchor, outlines[path].ids)
        return ""

    problems = [
        f"The page {url} links to {link}, {reason}"
        for url, outline in outlines.items()
        for link in sorted(outline.links)
        if (reason := fault(link, url))
    ]
    if problems:
        raise InputError("\n".join(problems))
