"""The record of what is forbidden, and the things that people commonly forbid."""

import json
from dataclasses import dataclass, replace
from functools import cache
from pkgutil import get_data
from typing import Any, NamedTuple

from diagnoser.evidence.instructions.bans.commands import Command


@dataclass(frozen=True)
class Ban:
    asked: str
    """A pattern for the words with which the user would ask for it after all."""
    commands: tuple[Command, ...] = ()
    paths: tuple[str, ...] = ()
    """Shell patterns for a file or a folder, at any depth. One that starts with ! is an exception."""
    code: tuple[str, ...] = ()
    """Patterns for an added line."""
    new_files: bool = False
    """A new file under `paths` is forbidden too."""
    unread: bool = False
    """The files under `paths` may not be read."""
    spares_tests: bool = False
    """`code` is allowed in tests."""
    message: str = ""
    """A pattern for a commit message."""
    guessed: bool = False
    """The rule names a job, and `commands` are the ways in which various projects do it."""
    gap: str = ""
    """What a permission rule for it cannot stop."""
    inexact: str = ""
    """Why no permission rule fits it."""


class Known(NamedTuple):
    """Something that people commonly forbid, from actions.json."""

    ban: Ban
    said: str
    """A pattern for the whole of what follows "never"."""
    mine: str
    """How it is named in a clause that keeps it for the user."""
    implied: str
    """Words that forbid it wherever they stand."""


@cache
def known_bans() -> list[Known]:
    known = []
    for row in json.loads(get_data(__name__, "actions.json") or b""):
        wording = [row.pop(key, "(?!)") for key in ("said", "mine", "implied")]
        commands = tuple(
            Command(each["words"], tuple(each.get("having", ())), tuple(each.get("sparing", ())))
            for each in row.pop("commands", ())
        )
        fields: dict[str, Any] = {key: tuple(value) if isinstance(value, list) else value for key, value in row.items()}
        known.append(Known(replace(Ban("", commands), **fields), *wording))
    return known
