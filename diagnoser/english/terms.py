"""Reduce wording to terms that can be compared: spelling mended, filler dropped, stems and concepts in its place."""

import re
from collections.abc import Set
from functools import cache, lru_cache
from itertools import chain

from diagnoser.english import vocabulary

_TOKEN = re.compile(r"(?<![\w./-])[a-z][a-z;'/4]*[a-z4](?![\w/-]|\.\w)|\bu\b")
_WORD = re.compile(r"[^\W_]+(?:-[^\W_]+)*")
_CONTRACTION = re.compile(r"\b(?:\w+n't)|'(?:s|d|ll|re|ve|m)\b")
_ENDING = re.compile(r"(?<=\w{3})(?:(?<=[ts])ions?|(?<=\w{4})ments?|ings?|ed|able|ly|(?<![su])s)$")
_DOUBLED = re.compile(r"(?<=\w\w)([^s\d])\1$")
_MISTYPED = vocabulary.OFTEN_MISTYPED.split()
_SOUND = frozenset([*_MISTYPED, *vocabulary.NOT_TYPOS.split()])
_FILLER = frozenset(vocabulary.FILLER.split())


@cache
def compiled(pattern: str) -> re.Pattern[str]:
    """For patterns in tables, most of which a session never needs."""
    return re.compile(pattern)


@lru_cache(maxsize=4096)
def normal(text: str) -> str:
    """Lower case, with plain apostrophes and common slips mended."""
    lower = text.lower().replace("’", "'").replace("**", "")
    return _TOKEN.sub(lambda word: _mended(word[0]), lower)


@lru_cache(maxsize=20_000)
def _mended(word: str) -> str:
    if word in vocabulary.SPELLINGS:
        return vocabulary.SPELLINGS[word]
    if len(word) < 5 or word in _SOUND:
        return word
    return next((right for right in _MISTYPED if one_slip(word, right)), word)


def one_slip(first: str, second: str) -> bool:
    """A letter left out or doubled, or two swapped. A changed letter makes another word too often."""
    if first[0] != second[0] or abs(len(first) - len(second)) > 1:
        return False
    short, long = sorted((first, second), key=len)
    at = next((index for index, letter in enumerate(short) if letter != long[index]), len(short))
    if len(short) < len(long):
        return short[at:] == long[at + 1 :]
    return short[at : at + 2] == long[at : at + 2][::-1] and short[at + 2 :] == long[at + 2 :]


def stem(word: str) -> str:
    word = _ENDING.sub("", re.sub(r"ie[sd]$", "y", word).replace("iz", "is"))
    return _DOUBLED.sub(r"\1", word[:-1] if len(word) > 3 and word.endswith("e") else word)


_CONCEPTS = {stem(word): stem(row.split()[0]) for row in vocabulary.CONCEPTS.split("\n") for word in row.split()}


def terms(text: str) -> frozenset[str]:
    """`text` is already in lower case."""
    text = text.replace("`any`", "anytype").replace("any type", "anytype")
    words = _WORD.findall(_CONTRACTION.sub("", text) if "'" in text else text)
    return frozenset(chain.from_iterable(map(_terms, words)))


@lru_cache(maxsize=50_000)
def _terms(word: str) -> tuple[str, ...]:
    if word in _FILLER or word.removesuffix("s") in _FILLER or len(word) < 2 or len(word) > 40:
        return ()
    if "-" in word and stem(word) not in _CONCEPTS:
        return tuple(term for part in word.split("-") for term in _terms(part))
    return (_CONCEPTS.get(stem(word), stem(word)),)


def near_spellings(wanted: Set[str], known: Set[str]) -> frozenset[str]:
    """`wanted`, with each long term that `known` lacks replaced by one that is a slip away."""
    return frozenset(
        term if term in known or len(term) < 6 else min((each for each in known if one_slip(term, each)), default=term)
        for term in wanted
    )


def is_filler(word: str) -> bool:
    return word in _FILLER
