"""Show changes to the user's files, and ask before they are made."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from diagnoser.fixes.changes import Change

YesFlag = Annotated[bool, typer.Option("--yes", "-y", help="Make the change without asking.")]


def agreed(changes: Sequence["Change"], folder: Path, yes: bool) -> bool:
    """Print the diff, with paths given from `folder`, and ask."""
    from diagnoser.fixes.changes import preview

    print(preview(changes, folder), end="\n\n")
    return confirmed(yes)


def confirmed(yes: bool) -> bool:
    if yes:
        return True
    if not (sys.stdin and sys.stdin.isatty()):
        print("Nothing was changed, because there is no terminal to ask in. Add --yes to make this change.")
        return False
    print("Make this change? [y/N] ", end="", file=sys.stderr, flush=True)
    if sys.stdin.readline().strip().lower() in ("y", "yes"):
        return True
    print("Nothing was changed.")
    return False
