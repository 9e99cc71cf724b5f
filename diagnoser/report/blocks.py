"""The parts that a report is made of. It is worded once as blocks, then rendered for each place that shows it.

A plain string is text and stays text. Only `Inline` is read as Markdown, so only our own words are wrapped in it.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from diagnoser.knowledge.records import BLANK
from diagnoser.report.markup import Html


class Inline(str):
    """Trusted inline Markdown."""


class Quote(str):
    """Someone's words. A short answer may cut them."""


class Code(str):
    """A command or a path from a session. A short answer may cut it."""


class Blank(str):
    """The name of a gap in a prompt, for the reader to fill."""


class Link(str):
    """Text that leads to `url`, an address outside the site that the caller has checked."""

    url: str

    def __new__(cls, text: str, url: str) -> "Link":
        link = super().__new__(cls, text)
        link.url = url
        return link


Line = str | tuple[str, ...]


@dataclass(frozen=True)
class Paragraph:
    line: Line
    style: str = ""
    """A CSS class."""


@dataclass(frozen=True)
class Bullets:
    lines: Sequence[Line]


@dataclass(frozen=True)
class Table:
    head: Sequence[str]
    rows: Sequence[Sequence[Line]]


@dataclass(frozen=True)
class Paste:
    """Text to copy. With a `prompt` id, words in {braces} are blanks. Text in parts names its own `Blank`s."""

    title: str
    text: Line
    language: str = "text"
    prompt: str = ""
    button: bool = True

    @property
    def parts(self) -> tuple[str, ...]:
        return with_blanks(self.text) if self.prompt and isinstance(self.text, str) else parts(self.text)

    @property
    def plain(self) -> str:
        return "".join(f"[{part}]" if isinstance(part, Blank) else part for part in self.parts)


@dataclass(frozen=True)
class Tree:
    """Lines of text, each after the branches that are drawn before it."""

    title: str
    lines: Sequence[tuple[str, str]]

    @property
    def drawn(self) -> Paste:
        return Paste(self.title, "\n".join(map("".join, self.lines)))


@dataclass(frozen=True)
class Row:
    label: str
    blocks: Sequence["Block"]
    style: str = ""


@dataclass(frozen=True)
class Card:
    """A short answer's rows: what happened, in order, and then what to do."""

    rows: Sequence[Row]

    @property
    def flat(self) -> list["Block"]:
        return [block for row in self.rows for block in led_by((Inline(f"**{row.label}:**"), " "), row.blocks)]


@dataclass(frozen=True)
class Steps:
    steps: Sequence[Sequence["Block"]]


@dataclass(frozen=True)
class Details:
    """Folded away on a page, and left out of a short answer."""

    summary: str
    blocks: Sequence["Block"]
    style: str = ""
    titled: bool = True
    """Where nothing can fold, the summary becomes a heading."""

    @property
    def flat(self) -> Sequence["Block"]:
        return [Section(self.summary, self.blocks)] if self.titled else self.blocks


@dataclass(frozen=True)
class Section:
    title: str
    blocks: Sequence["Block"]
    style: str = ""


@dataclass(frozen=True)
class Widget:
    """A form or a picture, which only a page can show."""

    html: Html


Block = Paragraph | Bullets | Table | Paste | Tree | Card | Steps | Details | Section | Widget


def parts(line: Line) -> tuple[str, ...]:
    return (line,) if isinstance(line, str) else line


def with_blanks(prompt: str) -> tuple[str, ...]:
    return tuple(Blank(piece) if index % 2 else piece for index, piece in enumerate(BLANK.split(prompt)))


def led_by(lead: tuple[str, ...], blocks: Sequence[Block]) -> list[Block]:
    """A label or a number joins the first paragraph."""
    if blocks and isinstance(first := blocks[0], Paragraph):
        return [Paragraph((*lead, *parts(first.line))), *blocks[1:]]
    return [Paragraph(lead), *blocks]
