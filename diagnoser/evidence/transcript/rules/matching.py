"""Find the sentence of a summary or a file that keeps a rule. Another rule in the same grammar is not a match."""

import re
from collections import Counter, defaultdict
from functools import lru_cache
from math import inf
from typing import NamedTuple

from diagnoser.english.cues import cue
from diagnoser.english.learned.meaning import Gist, gist
from diagnoser.english.learned.models import likeness, states_rule
from diagnoser.english.negation import is_negative
from diagnoser.english.sentences import BULLET, split_row
from diagnoser.english.terms import normal, terms
from diagnoser.evidence.instructions.bans.reading import bans
from diagnoser.evidence.transcript.rules.judging import GENERAL, subject

SURE, CLOSE, FAINT = 1.0, 0.5, -0.5
"""The least log odds of each grade of match."""
_BY_CHANCE = 2.5
"""How alike some sentence of a long text is, only because it is about the same work."""
_TERSE = 2.0
_SHORT = 80
_NEAREST = 6
_TELLING_LENGTH = 15
_PART_END = re.compile(r"[;:] |, (?:and|but|while|so|because|since) | and (?=wants|prefers|insists|expects)")
_FILE_NOTE = re.compile(r"\S*[/.]\S*: ")
_LONGEST = 600
_READ = 200_000


class Match(NamedTuple):
    odds: float = -inf
    sentence: str = ""


def find_in(sentence: str, text: str, reworded: bool = True) -> str | None:
    """The sentence of a summary or a file that keeps this one.

    Only a short summary is expected to have `reworded` it wholly. Any other text must also share its words.
    """
    match = best_match(sentence, text, reworded)
    return match.sentence if match.odds >= SURE else None


@lru_cache(maxsize=4096)
def best_match(sentence: str, text: str, reworded: bool = True) -> Match:
    passages, index = _indexed(text)
    wording = normal(sentence).rstrip(".!")
    whole = terms(wording)
    sharing = Counter(at for term in sorted(whole - GENERAL or whole) for at in index.get(term, ()))
    nearest = [passages[at] for at, _ in sharing.most_common(_NEAREST)]
    # A sentence of common words has no term to look it up by.
    search_all = not whole and len(wording) > _TELLING_LENGTH
    for passage in passages if search_all else nearest:
        if wording in normal(passage) or (len(whole) > 3 and len(whole & terms(normal(passage))) >= 0.8 * len(whole)):
            return Match(inf, passage)
    if reworded and len(passages) <= _SHORT:
        return max((Match(_odds(sentence, each), each) for each in passages), default=Match())
    rated = [Match(_odds(sentence, each) - _BY_CHANCE, each) for each in nearest]
    alike = [each for each in rated if each.odds == inf or _shares_words(sentence, each.sentence)]
    return max([*alike, *(Match(min(odds, CLOSE), each) for odds, each in rated)], default=Match())


def _shares_words(sentence: str, passage: str) -> bool:
    """One word is too little, unless it is all that both are about: "keep commits small" is not "never commit"."""
    about = terms(subject(sentence))
    return len(about & terms(normal(passage))) > max(1, len(about) / 2) or about == terms(subject(passage))


def _odds(sentence: str, passage: str) -> float:
    """That the passage is this rule in other words."""
    if not (stated := _stated(passage)):
        return -inf
    if bans(sentence) and bans(passage):
        return inf if set(bans(sentence)) & set(bans(passage)) else -inf
    # "The tests must pass" does not keep "leave the tests alone".
    if any(ban.paths for ban in bans(sentence)) and not (is_negative(passage.lower()) or "edit" in terms(passage)):
        return -inf
    odds = max(likeness(_gist(said), each) for said in (normal(sentence), subject(sentence)) for each in stated)
    # "Lombok is not allowed" sounds much like "no @Autowired", and keeps none of it.
    unrelated = any(ban.code for ban in bans(sentence)) and terms(subject(sentence)).isdisjoint(terms(normal(passage)))
    return min(odds, FAINT) if unrelated else odds


@lru_cache(maxsize=4096)
def _stated(passage: str) -> list[Gist]:
    """The parts of it that state a rule, rather than tell what happened."""
    wording = normal(passage[:_LONGEST])
    least = 0 if cue("binding").search(wording) and not _FILE_NOTE.match(wording) else _TERSE
    return [_gist(part) for part in {wording, *_PART_END.split(wording)} if states_rule(part) > least]


@lru_cache(maxsize=4096)
def _gist(wording: str) -> Gist:
    return gist(" ".join(word for word in wording.split() if not terms(word) <= GENERAL))


@lru_cache(maxsize=32)
def _indexed(text: str) -> tuple[list[str], dict[str, list[int]]]:
    """Its sentences, and for each term those that have it."""
    rows = (row[bullet.end() if (bullet := BULLET.match(row)) else 0 :] for row in text[:_READ].splitlines())
    passages = [each for row in rows for each in split_row(row)]
    index = defaultdict(list)
    for at, passage in enumerate(passages):
        for term in terms(passage.lower()):
            index[term].append(at)
    return passages, index
