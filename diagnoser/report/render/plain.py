"""Blocks as plain text, for a place that draws no Markdown. It needs no package."""

from collections.abc import Iterable

from diagnoser.report import blocks as b
from diagnoser.report.markup import unmarked
from diagnoser.text.plain import printable


def blocks_text(blocks: Iterable[b.Block]) -> str:
    """No line is broken or indented, so that a prompt or a command can be copied as it is."""
    return printable("\n\n".join(filter(None, map(_block, blocks))))


def _block(block: b.Block) -> str:
    match block:
        case b.Paragraph(line):
            return _line(line)
        case b.Bullets(lines):
            return "\n".join(f"- {_line(line)}" for line in lines)
        case b.Table(head, rows):
            return "\n".join(" | ".join(map(_line, row)) for row in (head, *rows))
        case b.Paste(title):
            return f"--- {_line(title)} ---\n{block.plain.rstrip()}\n---"
        case b.Tree():
            return _block(block.drawn)
        case b.Steps(steps):
            return blocks_text(
                each for number, step in enumerate(steps, 1) for each in b.led_by((f"{number}. ",), step)
            )
        case b.Widget():
            return ""
        case b.Card() | b.Details():
            return blocks_text(block.flat)
        case b.Section(title, inner):
            return blocks_text([b.Paragraph(title), *inner])


def _line(line: b.Line) -> str:
    def piece(part: str) -> str:
        match part:
            case b.Inline():
                return unmarked(part)
            case b.Quote():
                return f"“{part}”"
            case b.Link():
                return f"{part} ({part.url})"
        return part

    return " ".join("".join(map(piece, b.parts(line))).split())
