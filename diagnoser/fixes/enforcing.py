"""The permission rules for one of the user's rules, and what they would have stopped in a session."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase
from pathlib import Path

from diagnoser.evidence.instructions.bans.paths import is_absolute, resolved
from diagnoser.evidence.instructions.bans.permissions import Permissions, permissions
from diagnoser.evidence.instructions.bans.reading import bans
from diagnoser.evidence.instructions.globs import rule_matches
from diagnoser.evidence.transcript.rules.breaks import Actions, Break, files_read, files_touched
from diagnoser.evidence.transcript.rules.shell import steps
from diagnoser.evidence.transcript.session import Call, Session
from diagnoser.text.paths import relative

_UNNAMED = "It names no command, file or folder that is always forbidden, and a permission rule sees nothing else."
_MISSED = "The rule that comes nearest would have let through what the agent did."


@dataclass(frozen=True)
class Enforcement:
    permissions: Permissions
    """With no rules, its limits say why."""
    stopped: tuple[Break, ...] = ()


def enforcement(rule: str, session: Session, folder: Path, broken_at: int | None = None) -> Enforcement:
    """`folder` is where the client starts today. The rules must stop the action on the line `broken_at`."""
    actions, forbidden = Actions(session), bans(rule)
    offered = permissions(rule, map(actions.as_run, forbidden), folder.as_posix())
    if not offered.rules:
        return Enforcement(replace(offered, limits=offered.limits or (_UNNAMED,)))
    then = permissions(rule, map(actions.as_run, forbidden), session.folder)
    stopped = tuple(sorted(_stopped(then.rules, session), key=lambda each: each.line))
    if broken_at and not offered.limits and all(each.line != broken_at for each in stopped):
        return Enforcement(replace(offered, rules=(), limits=(_MISSED,)))
    return Enforcement(offered, stopped)


def stops(rules: Sequence[str], call: Call, folder: str) -> bool:
    """As Claude Code matches them. The lab checks this against the real client."""
    bash, read, edit = (
        [rule[len(tool) + 1 : -1] for rule in rules if rule.startswith(f"{tool}(")] for tool in ("Bash", "Read", "Edit")
    )
    if not call.command:
        return _covered(read, call.path, folder) or (bool(call.change) and _covered(edit, call.path, folder))
    return (
        any(_matches(pattern, step) for step in steps(call.command) for pattern in bash)
        or any(_covered(edit, path, folder) for path in files_touched(call.command, reading=False))
        or any(_covered(read, path, folder) for path in files_touched(call.command, reading=True))
    )


def _stopped(rules: Sequence[str], session: Session) -> Iterator[Break]:
    for call in (*session.actions, *files_read(session)):
        if stops(rules, call, session.folder):
            verb = "ran" if call.command else "changed" if call.change else "read"
            yield Break(call.line, call.command or relative(call.path, session.folder), verb, call.subagent)


def _matches(pattern: str, step: str) -> bool:
    return fnmatchcase(step, pattern) or (pattern.count("*") == 1 and f"{step} *" == pattern)


def _covered(patterns: Sequence[str], path: str, folder: str) -> bool:
    if not patterns:
        return False
    path = resolved(path.replace("\\", "/").removeprefix("./"), folder)
    if is_absolute(path) or path.startswith("~/"):
        path = f"/{path[0].lower()}{path[2:]}" if path[1:2] == ":" else path
        outside = [each.replace("~/", "**/").replace("//", "/") for each in patterns if each.startswith(("~/", "//"))]
        return rule_matches(outside, path.lstrip("/"))
    return rule_matches(patterns, path)
