"""Judge from its wording whether a sentence lays down something that holds beyond the request at hand."""

import re
from enum import IntEnum
from functools import lru_cache
from itertools import pairwise

from diagnoser.english.cues import ANY, clauses, cue
from diagnoser.english.lists import VOCABULARY, either
from diagnoser.english.sentences import without_quotations
from diagnoser.english.terms import normal, terms
from diagnoser.evidence.instructions.bans.reading import bans

GENERAL = terms("edit file folder code src lib")
"""Too common in rules to tell one from another."""
_ABSOLUTE = re.compile(rf"(?:{ANY['obliging']} )?(?:always|never)(?: ever)? (?!{ANY['no order']})[\w`]")
_DONT = re.compile(rf"(?:{ANY['ruling out']}(?: ever)? {ANY['conduct']}|(?:stop|avoid) \w+ing|prefer) ?(.*)")
_OPENING_DONT = re.compile(rf"(?:don't|do not) (?!{ANY['no ban']})\w+ (.*)")
_MUST = re.compile(r"\b(?:must|should|only|ha(?:s|ve) to)\b|(?:^|[,;] )(?:no|use) ")
_REPORTED = re.compile(rf"{either(VOCABULARY['reporting'])}(?: \w+){{0,3}} (?:always|never|don't|do not|must)")
_TELLING = re.compile(r"(?!always)(?:i|you|they|the|my|our|some|\w+[^su]s) (?!.*\b(?:is|must|should|ha(?:ve|s) to)\b)")
_DICTATED = re.compile(r"(?:add|write|show|print) [^:]+: ")


class Strength(IntEnum):
    NONE = 0
    """A question, somebody else's words, or something that is said to be only for the moment."""
    UNMARKED = 1
    DIRECTING = 2
    """A choice or a constraint, which may have been only for the moment."""
    PLAIN = 3
    """An order about how to work, with nothing to limit it."""
    LASTING = 4
    """It says in so many words that it is meant to last."""


@lru_cache(maxsize=8192)
def strength(sentence: str) -> Strength:
    wording = normal(without_quotations(sentence))
    parts = clauses(wording)
    if not parts or wording.endswith(":") or cue("withdrawing").search(wording):
        return Strength.NONE
    asking = ("?" in wording[-3:] or cue("question").match(parts[0])) and not cue("polite").search(wording)
    if asking or _REPORTED.search(wording) or _DICTATED.match(wording):
        return Strength.NONE
    directing = cue("directing").search(wording) or any(part.startswith(("no ", "don't ", "do not ")) for part in parts)
    if (lasting := cue("lasting").search(wording)) and not cue("remark").search(wording[: lasting.end()]):
        after = wording[lasting.end() :].lstrip()
        if directing or any(map(cue("order").match, (*parts, after))):
            return Strength.LASTING
    if cue("momentary").search(wording):
        return Strength.NONE
    plain = [index for index, part in enumerate(parts) if _is_plain(part, index == 0)]
    remark = cue("remark").search(cue("no limit").sub("", cue("wishing against").sub("", wording)))
    if not cue("about the product").search(wording) or bans(sentence):
        if any(_is_absolute(part, before, wording) for before, part in pairwise(["", *parts])):
            return Strength.LASTING
        housed = cue("house").search(wording) and _MUST.search(wording)
        insisted = directing and cue("insisting").search(wording)
        # "Commit it but don't push" is one order, and its second half ends with it.
        one_order = plain and plain[0] > 0 and cue("order").match(parts[0])
        if not one_order and (plain or housed or insisted or (not remark and bans(sentence))):
            return Strength.PLAIN
    choosing = cue("mine").search(wording) or any(part.startswith("use ") for part in parts)
    return Strength.DIRECTING if plain or choosing or (directing and not remark) else Strength.UNMARKED


@lru_cache(maxsize=4096)
def subject(sentence: str) -> str:
    """The rule's own words in `normal` form, without the reason or the aside that came with it."""
    parts = [cue("lasting").sub("", cue("insisting").sub("", part)) for part in clauses(normal(sentence))]
    ruling = ", ".join(part for part in parts if strength(part) >= Strength.DIRECTING)
    return ruling if terms(ruling) - GENERAL else ", ".join(parts)


def _is_absolute(clause: str, before: str, wording: str) -> bool:
    """In "the jobs start and never finish", the second half has the first one's subject, and so orders nothing."""
    told = f" and {clause}" in wording and clause.startswith(("always", "never")) and _TELLING.match(before)
    return bool(_ABSOLUTE.match(clause) and not told)


def _is_plain(clause: str, opens_sentence: bool) -> bool:
    if dont := _DONT.match(clause) or (opens_sentence and _OPENING_DONT.match(clause)):
        return not cue("in hand").match(dont[1])
    return bool(cue("our way").match(clause) or cue("keep off").search(clause))
