"""Rules that were dropped, broken, not reloaded or at odds with each other."""

import re
from collections.abc import Iterator, Sequence
from fnmatch import fnmatch
from itertools import product

from diagnoser.english.terms import terms
from diagnoser.evidence.findings import Finding
from diagnoser.evidence.transcript.checks.signs import Sign
from diagnoser.evidence.transcript.rules.extraction import Standing, written_rules
from diagnoser.evidence.transcript.rules.fates import Instruction, unloaded_at
from diagnoser.evidence.transcript.rules.stance import stance
from diagnoser.evidence.transcript.rules.tools import chosen_tools
from diagnoser.evidence.transcript.session import LoadedFile, Session, relative
from diagnoser.text.excerpts import excerpt

_LOST = {"symptom": "forgot-chat", "where": "chat", "onset": "after-compaction", "recall": "does-not"}
_NOT_RELOADED = {"shown": "file-not-reloaded", "onset": "after-compaction"}
_RELOAD = "Ask it to read that file again. Move a rule that must always hold into the main instruction file."
_BRACES = re.compile(r"\{([^{}]*)\}")
_MOST_PATTERNS = 64


def instruction_signs(session: Session, instructions: Sequence[Instruction]) -> Iterator[Sign]:
    for each in instructions:
        said = f"“{excerpt(each.text, 240).rstrip('.')}”" + (
            f" (in reply to “{excerpt(each.proposal)}”)" if each.proposal else ""
        )
        act = (
            f"At line {each.broken.line} the agent {each.broken.verb} “{excerpt(each.broken.action)}”."
            if each.broken
            else ""
        )
        lost_first = each.dropped_at and not (each.broken and each.broken.line < each.dropped_at)
        if each.path and lost_first:
            message = f"{said} was not loaded again after the compaction at line {each.dropped_at}. {act}"
            yield Sign(
                Finding("rule-not-reloaded", "compaction", message, _RELOAD, each.path, each.line), _NOT_RELOADED
            )
        elif lost_first:
            yield _dropped(each, said, act)
        elif each.broken:
            yield _broken(each, said, act)


def _dropped(rule: Instruction, said: str, act: str) -> Sign:
    repeated = rule.repeated_at and rule.dropped_at and rule.repeated_at > rule.dropped_at
    again = f"You said it again at line {rule.repeated_at}." if repeated else ""
    message = f"You said {said}. It was not found in the summary at line {rule.dropped_at}. {act} {again}"
    fix = "Paste the recovery prompt, then put the rule in a file."
    finding = Finding("rule-dropped", "unwritten-decision", " ".join(message.split()), fix, None, rule.line, rule.firm)
    return Sign(finding, {"shown": "rule-dropped" if act or again else "rule-missing", **_LOST})


def _broken(rule: Instruction, said: str, act: str) -> Sign:
    sure = rule.fate != "unknown"
    message = f"{said} was {'in its context' if sure else 'perhaps still in its context'}. {act}"
    fix = f"Enforce it with {f'the deny rule {rule.deny}' if rule.deny else 'a hook'}. Another reminder will not help."
    where = {"symptom": "breaks-rule", "where": "main-file"} if rule.path else {"where": "chat"}
    finding = Finding("rule-broken", "rule-ignored", message, fix, rule.path, rule.line, sure)
    return Sign(finding, {"shown": "rule-broken", "recall": "knows", **where})


def reload_signs(session: Session) -> Iterator[Sign]:
    edits = [call for call in session.calls if call.change]
    for file in {file.path: file for file in reversed(session.files) if file.on_demand}.values():
        for call in edits if session.compactions else ():
            path = relative(call.path, session.folder)
            if (
                call.line > file.line
                and _covers(file, path, session.folder)
                and (lost := unloaded_at(session, file, call.line))
            ):
                name = excerpt(relative(file.path, session.folder))
                message = (
                    f"{name} was not loaded again after the compaction at line {lost}. "
                    f"The agent then edited {excerpt(path)}, which it covers."
                )
                yield Sign(Finding("rule-not-reloaded", "compaction", message, _RELOAD, None, call.line), _NOT_RELOADED)
                break


def _covers(file: LoadedFile, path: str, folder: str) -> bool:
    home = relative(file.path, folder)
    if not file.globs:
        return "/" in home and path.startswith(home.rpartition("/")[0] + "/")
    path = path.removeprefix(home.partition(".claude/")[0])
    patterns = (pattern for glob in file.globs for pattern in _expanded(glob))
    return any(fnmatch(path, each) for glob in patterns for each in (glob, glob.replace("**/", ""), f"{glob}/*"))


def _expanded(glob: str) -> Iterator[str]:
    choices = [piece.split(",") if index % 2 else [piece] for index, piece in enumerate(_BRACES.split(glob))]
    return ("".join(pieces) for pieces, _ in zip(product(*choices), range(_MOST_PATTERNS), strict=False))


def clash_signs(session: Session) -> Iterator[Sign]:
    """Two loaded files that choose different tools for one job, or of which one forbids what the other asks for."""
    latest = {file.path: file for file in session.files if not file.on_demand}
    stands: dict[object, tuple[object, LoadedFile, Standing]] = {}
    for file in latest.values():
        for rule in written_rules(file.line, file.text):
            position = stance(rule.wording)
            taken: list[tuple[object, object]] = [*chosen_tools(rule.wording).items()]
            taken += [(terms(phrase), False) for phrase in position.forbidden]
            taken += [
                (terms(phrase), True)
                for phrase in position.wanted.split("; ")
                if re.search(r"\b(?:always|use)\b", phrase)
            ]
            for subject, side in taken:
                other_side, other_file, other = stands.setdefault(subject, (side, file, rule))
                if subject != frozenset() and side != other_side and other_file is not file:
                    first, second = (excerpt(relative(each.path, session.folder)) for each in (other_file, file))
                    message = f"{first} says “{excerpt(other.text)}”, but {second} says “{excerpt(rule.text)}”."
                    fix = "Delete one of the two, or say in one of them which wins."
                    finding = Finding("rules-clash", "conflicting-rules", message, fix, None, file.line)
                    yield Sign(finding, {"shown": "rules-clash", "clash": "own-file"})
                    return
