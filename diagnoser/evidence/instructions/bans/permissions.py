"""Claude Code's permission rules for a ban. The scan, the audit and `diagnoser fix` all take them from here."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal

from diagnoser.english.cues import cue
from diagnoser.english.terms import normal
from diagnoser.evidence.instructions.bans.commands import LISTS, Command, spellings
from diagnoser.evidence.instructions.bans.known import Ban
from diagnoser.evidence.instructions.bans.paths import is_absolute, resolved
from diagnoser.evidence.instructions.bans.phrases import UNASKED

_SHELLS = ("Bash", "PowerShell")
_SYSTEM = re.compile(r"/(?:etc|usr|var|opt|srv|home|root|mnt|tmp|Users|Library|Volumes|private)/")
_OLD_FILES = re.compile(r"\b(?:existing|old|already|applied|append-only)\b")


@dataclass(frozen=True)
class Permissions:
    kind: Literal["deny", "ask"]
    """The list that they go in. A rule such as "never push unless I ask" makes the client ask."""
    rules: tuple[str, ...]
    limits: tuple[str, ...]
    """What they leave open, and why a part of the rule has none."""


def permissions(sentence: str, forbidden: Iterable[Ban], folder: str = "") -> Permissions:
    """`forbidden` is what `sentence` forbids, and `folder` is where the client starts."""
    wording = normal(sentence)
    rules: list[str] = []
    limits = []
    for ban in forbidden:
        if reason := _why_none(ban, wording, folder):
            limits.append(reason)
            continue
        patterns = [each for command in ban.commands for each in _command_patterns(command)]
        rules += [f"{shell}({each})" for shell in _SHELLS for each in patterns]
        rules += path_rules("Read" if ban.unread else "Edit", _path_patterns(ban.paths, folder))
        limits += filter(None, [ban.gap])
    asking = UNASKED.search(wording) or cue("asking first").search(wording)
    return Permissions("ask" if asking else "deny", tuple(dict.fromkeys(rules)), tuple(dict.fromkeys(limits)))


def path_rules(tool: str, patterns: Iterable[str]) -> list[str]:
    """`patterns` are written as in .gitignore. A bracket in a name would be read as syntax, so any character does."""
    return [f"{tool}({re.sub(r'[][()]', '?', each)}{'**' * each.endswith('/')})" for each in patterns]


def _why_none(ban: Ban, wording: str, folder: str) -> str:
    if ban.inexact:
        return ban.inexact
    if ban.code or ban.message:
        return "It is about what gets written, and a permission rule sees only commands and paths."
    if ban.guessed:
        return "It names a job, and not the command that does it in this project."
    if ban.paths and _OLD_FILES.search(wording) and (not ban.new_files or ban.paths[0].endswith("/")):
        return "A rule for those files would also stop new ones from being added."
    if any(resolved(path, folder).startswith("../") for path in ban.paths):
        return "A path outside the project must be given in full."
    return ""


def _command_patterns(command: Command) -> Iterator[str]:
    starts = list(spellings(command.words))
    for program in LISTS["options first"]:
        starts += [f"{program} -*{each[len(program) :]}" for each in starts if each.startswith(f"{program} ")]
    for start in starts:
        if not command.having:
            yield from _with_any_ending(start)
        for argument in command.having:
            gap = "" if argument.startswith("*") else "* "
            yield from _with_any_ending(start.removeprefix("*") + gap + argument) if argument else [start]


def _with_any_ending(pattern: str) -> list[str]:
    """The client lets a last " *" match nothing only where it is the one star. It takes a last ":*" for that too."""
    if pattern.endswith("*"):
        return [pattern]
    return [pattern, f"{pattern} *"] if "*" in pattern else [f"{pattern} *"]


def _path_patterns(paths: Iterable[str], folder: str) -> Iterator[str]:
    for written in paths:
        path = resolved(written, folder)
        if drive := re.match(r"([A-Za-z]):(/.*)", path):
            yield f"//{drive[1].lower()}{drive[2]}"
        elif is_absolute(path):
            yield f"/{path}"
            # People write /src for the project's own.
            yield from [path] * (path == written and not _SYSTEM.match(path))
        elif path != written:
            yield f"/{path}"
        else:
            # With a slash inside, it would hold only at the top.
            yield f"**/{path}" if "/" in path.rstrip("/") and path[0] != "~" else path
