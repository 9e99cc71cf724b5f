"""Find the words that a sentence rules out: "edit a.py" and "edit b.py" in "please never edit a.py or b.py"."""

import re
from collections.abc import Iterator

from diagnoser.english.cues import ANY, clauses, cue
from diagnoser.english.negation import FORBIDDING
from diagnoser.english.sentences import without_quotations
from diagnoser.english.terms import normal
from diagnoser.evidence.instructions.bans.commands import PROGRAM

EDITING = re.compile(rf"(?:hand[- ]?)?{ANY['editing']} ")
READING = re.compile(rf"{ANY['reading']} ")
USING = re.compile(r"(?:us(?:e|ing)|run(?:ning)?|execut(?:e|ing)|call(?:ing)?|do(?:ing)?|import(?:ing)?) ")
UNASKED = re.compile(
    r" (?:unless|until|without|before) (?:i|me|my|asking|checking|confirm\w+|being|(?:the )?user|explicit\w*|asked|told"
    r"|permission|approval|you(?:'ve| have)? (?:ask|check)\w*)\b[^,;]*"
)

_FORBIDDEN = re.compile(
    rf"(?:(?:(?:you|we) )?(?!skip|omit|not `?-|no (?:just|{ANY['order']})|stop (?!\w+ing)){FORBIDDING}"
    rf"|{ANY['wishing against']} )(?:(?:try to|attempt to|(?<=never )need to|allowed to|more|go(?= \w+ing)) )?(.+)"
)
_CHOOSES = re.compile(r"(?:we |always )*(?:use |run .+ (?:with|through|via) )")
_GIVEN_UP = re.compile(
    r"we(?:'re| are|'ve| have)? (?:mov|migrat|switch)\w+ (?:off|away from) (\S+)"
    rf"|(?:i|we) (?:don't|do not|never) want (\S*[^s]) {ANY['house']}"
)
_GAP = "\ue000"
"""Stands for a space inside backticks, so that a command stays one word."""
_SPAN = re.compile(r"`[^`]+`")
_UNMARKED = re.compile(
    rf"[\"“‘'](?<!\w.)({PROGRAM}[^\"”’'`]*)[\"”’']|(?<!`)\b(git (?:add|checkout|restore)(?: --)? \.)(?![\w/`])"
)
_NAME = r"(?:`[^`]+`|[\w*~-]*(?:/|\.(?=[\w./]))[\w./*-]*)"
_ITEM = rf"(?:{PROGRAM}(?: (?!n?or |and )[^\s,]+){{0,3}}|[^\s,]+)"
_LIST = re.compile(rf", (?=(?:{_ITEM}, ){{0,6}}{_ITEM},? n?or |(?:{_NAME}, ){{0,6}}{_NAME},? and {_NAME})|, n?or ")
_NAMES = re.compile(rf"(?<!\S)({_NAME}),? and (?={_NAME}(?:\W*$|,| files| is | are | alone))")
_LEAD = re.compile(r"(?:force[- ]?)?push\w* (?:\w+ly )?(?:to|on|onto) ")
_TAKES_AN_OBJECT = re.compile(r"(?:commit|push|merge|deploy|publish|delete|remove|create|rename|move)\w* ")


def plain_wording(sentence: str) -> str:
    """In `normal` form, with each command that was set apart in any way in backticks, and no "unless I ask"."""
    marked = _UNMARKED.sub(lambda found: f"`{found[1] or found[2]}`", re.sub(r"(?<![\w/])\*\*/", "", sentence))
    wording = UNASKED.sub("", normal(without_quotations(marked)))
    return cue("no limit").sub("", cue("not in tests").sub("", wording))


def unlimited_clauses(wording: str) -> list[str]:
    """None at all when a condition or an exception limits the sentence."""
    joined = _SPAN.sub(lambda span: span[0].replace(" ", _GAP), wording)
    if forbidding := re.search(rf"\b{FORBIDDING}", joined):
        listed = _NAMES.sub(r"\1 or ", _LIST.sub(" or ", joined[forbidding.end() :]))
        joined = joined[: forbidding.end()] + listed
    parts = clauses(joined)
    limited = [each for each in parts if cue("condition").search(cue("wishing against").sub("", _SPAN.sub("", each)))]
    # "I commit by hand after reading the diff" says when the user does it.
    limited = [each for each in limited if cue("condition").match(each) or not cue("mine").search(each)]
    if any(cue("condition").match(part) or not part.startswith(("i ", "i'")) for part in limited):
        return []
    return [part.replace(_GAP, " ") for part in parts if part not in limited]


def forbidden_phrases(parts: list[str]) -> Iterator[tuple[str, ...]]:
    """For each thing that is ruled out in so many words, the ways to read it, the likeliest first."""
    for part in parts:
        if given_up := _GIVEN_UP.fullmatch(part):
            yield (f"use {given_up[1] or given_up[2]}",)
        elif forbidden := _FORBIDDEN.match(part):
            # "Use date-fns, not moment."
            rejected = part.startswith("not ") and _CHOOSES.match(parts[0])
            yield from _alternatives(f"use {forbidden[1]}" if rejected else forbidden[1])
        elif rejected_for := re.match(r"(?:we |always )?(?:use|run) .+ (?:instead of|rather than) (.+)", part):
            yield (f"use {rejected_for[1]}",)
        elif keep_off := cue("keep off").search(part):
            before = re.sub(r"^(?:leave|keep(?: your)?|treat) ?| (?:is|are) .*", "", part[: keep_off.start()])
            thing = before or re.sub(r"^leave (.+) (?:alone|untouched)$", r"\1", part[keep_off.end() :] or part)
            for each in _NAMES.sub(r"\1 or ", thing.strip()).split(" or "):
                yield from ((f"edit {each}",), (f"use {each}",))


def unpadded(phrase: str) -> str:
    pieces = re.split("(`[^`]+`)", phrase)
    pieces[::2] = [cue("padding").sub("", cue("house").sub("", each)) for each in pieces[::2]]
    return " ".join("".join(pieces).split())


def _alternatives(phrase: str) -> Iterator[tuple[str, ...]]:
    first, *others = items = re.split(r" n?or ", phrase)
    last = items[-1] if others else ""
    verb = EDITING.match(last) or READING.match(last) or _TAKES_AN_OBJECT.match(last)
    # In "commit or push to main" and "read or edit .env", the end belongs to both.
    tail = f" {last[verb.end() :]}" if verb else ""
    lead = next(filter(None, (each.match(first) for each in (_LEAD, EDITING, READING, USING))), None)
    yield (first + tail * (" " not in first), phrase)
    for other in others:
        alone = other + tail * (" " not in other)
        yield (lead[0] + alone, alone) if lead else (alone,)
