"""Blocks as Markdown, for a team chat and for the terminal."""

import re
from collections.abc import Iterable
from textwrap import indent

from diagnoser.report import blocks as b
from diagnoser.report.markup import relink
from diagnoser.text.plain import markdown_block, markdown_text, printable


def blocks_markdown(blocks: Iterable[b.Block], site_url: str = "", level: int = 2) -> str:
    """With no `site_url`, a link into the site is shown as its words."""
    return "\n\n".join(filter(None, (_block(block, site_url, level) for block in blocks)))


def _block(block: b.Block, site_url: str, level: int) -> str:
    match block:
        case b.Paragraph(line):
            return _line(line, site_url)
        case b.Bullets(lines):
            return "\n".join(f"- {_line(line, site_url)}" for line in lines)
        case b.Table(head, rows):
            table = [head, [b.Inline("---")] * len(head), *rows]
            return "\n".join("| " + " | ".join(_line(cell, site_url) for cell in row) + " |" for row in table)
        case b.Paste(title, _, language):
            return f"**{markdown_text(title)}**\n\n{markdown_block(block.plain, language)}"
        case b.Tree():
            return _block(block.drawn, site_url, level)
        case b.Steps(steps):
            bodies = (indent(blocks_markdown(step, site_url, level), "    ") for step in steps)
            return "\n\n".join(f"{number}.".ljust(4) + body.lstrip() for number, body in enumerate(bodies, 1))
        case b.Widget():
            return ""
        case b.Card() | b.Details():
            return blocks_markdown(block.flat, site_url, level)
        case b.Section(title, inner):
            return f"{'#' * level} {markdown_text(title)}\n\n{blocks_markdown(inner, site_url, level + 1)}"


def _line(line: b.Line, site_url: str) -> str:
    def piece(part: str) -> str:
        if isinstance(part, b.Inline):
            return relink(part, site_url).replace("\n", " ")
        if isinstance(part, b.Link):
            return f"[{markdown_text(part)}](<{part.url}>)"
        if isinstance(part, b.Quote):
            return markdown_text(f"“{part}”")
        if isinstance(part, b.Code):
            return _code(" ".join(printable(part).split()))
        # markdown_text trims, and the spaces between the parts of a line matter.
        return " " * part[:1].isspace() + markdown_text(part) + " " * (part[-1:].isspace() and not part.isspace())

    return "".join(map(piece, b.parts(line))).strip()


def _code(text: str) -> str:
    """A span that `text` cannot close."""
    ticks = "`" * max(map(len, re.findall("`+", text)), default=0)
    return f"`{ticks} {text} {ticks}`" if ticks else f"`{text}`"
