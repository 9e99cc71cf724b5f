"""The lists in cues.txt as patterns, and a sentence's clauses. All read `normal` text."""

import re
from functools import cache

from diagnoser.english.lists import either, read_lists

LISTS = read_lists(__name__, "cues.txt")
ANY = {name: either(entries) for name, entries in LISTS.items()}
_CLAUSE_END = re.compile(
    r"[,;:] |(?<=\w\w[\w`/])(?<!etc)[.!] | -+ | ?[—–] ?| \(|(?<!\()\)"
    r"| (?=(?:so|but|because|since|and (?:don't|do not|never|always)) )"
)
_OPENERS = re.compile(rf"\W*?(?:{ANY['opener']}\W*?(?: |$))+")


@cache
def cue(name: str) -> re.Pattern[str]:
    return re.compile(ANY[name])


def clauses(wording: str) -> list[str]:
    """Each without its "please", "oh and" or full stop."""
    parts = (part.strip().rstrip(".!?") for part in _CLAUSE_END.split(wording))
    bare = (part[opening.end() :] if (opening := _OPENERS.match(part)) else part for part in parts)
    return [part for part in bare if part]
