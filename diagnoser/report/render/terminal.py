"""Show a report in a terminal."""

from collections.abc import Iterable

from rich.console import Console
from rich.markdown import Markdown
from rich.text import Text

from diagnoser.report.blocks import Block, Details, Paragraph, Paste, Section, Steps, Table, parts
from diagnoser.report.render.markdown import blocks_markdown, paste_text
from diagnoser.text.plain import printable

_WIDEST = 100


def print_blocks(blocks: Iterable[Block], recap: str = "") -> None:
    """`recap` comes last, and only in a terminal, where the top of a long report has scrolled away."""
    console = Console(markup=False, highlight=False, emoji=False)
    if console.is_terminal:
        _show(console, [*blocks, Paragraph(recap)], "bold underline")
    else:
        # A file or a pipe gets the Markdown itself, with no line broken.
        print(blocks_markdown(blocks))


def _show(console: Console, blocks: Iterable[Block], heading_style: str = "bold") -> None:
    for block in blocks:
        match block:
            case Section(title, inner):
                console.print(Text(printable(title), heading_style), end="\n\n")
                _show(console, inner)
            case Details(_, inner):
                _show(console, inner)
            case Steps(steps):
                for number, (first, *rest) in enumerate(steps, 1):
                    if isinstance(first, Paragraph):
                        first = Paragraph((f"{number}. ", *parts(first.line)))
                    _show(console, [first, *rest])
            case Paste(title):
                console.print(Text(printable(title), "bold"))
                # No frame, indent or added line break: any of them would be copied, and a break spoils a command.
                console.print(Text(printable(paste_text(block)).rstrip(), "cyan"), soft_wrap=True)
                console.print()
            case _ if markdown := blocks_markdown([block]):
                console.print(Markdown(markdown), width=min(console.width, _WIDEST))
                # A table brings its own margin.
                console.line(0 if isinstance(block, Table) else 1)
