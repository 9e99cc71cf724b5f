"""What a sentence is about, from word vectors distilled from all-MiniLM-L6-v2. It reads `normal` text."""

import re
from array import array
from collections.abc import Sequence
from functools import cache, lru_cache
from math import hypot, sqrt
from operator import mul
from pkgutil import get_data
from struct import Struct
from typing import NamedTuple

from diagnoser.english.terms import is_filler, stem, terms

VECTORS_FILE = "vectors.bin"
"""One line of stems, then each stem's vector in signed bytes. A rarer word has a longer vector."""
DIMENSIONS = 96
# A vector is held as one long integer with 32 bits for each dimension, because Python adds those ten times faster
# than lists. Counting each from its midpoint keeps a negative value from borrowing from its neighbour.
_LANES = Struct(f"<{DIMENSIONS}i")
_MIDPOINTS = int.from_bytes(b"\0\0\0\x80" * DIMENSIONS, "little")
_WORD = re.compile(r"\w+n't|'\w+|([a-z]{2,24})")


class Gist(NamedTuple):
    terms: frozenset[str]
    """Only the start of each, so that "analyse" meets "analyser"."""
    direction: Sequence[float]
    """Of length 1, or all zero when no word is known."""


@lru_cache(maxsize=2048)
def gist(wording: str) -> Gist:
    return Gist(frozenset(term[:6] for term in terms(wording)), direction(wording))


def content_words(wording: str) -> set[str]:
    return {word for word in _WORD.findall(wording) if word and not is_filler(word)}


def direction(wording: str) -> list[float]:
    packed = sum(map(_vector, content_words(wording)), _MIDPOINTS) ^ _MIDPOINTS
    total = _LANES.unpack(packed.to_bytes(_LANES.size, "little"))
    length = hypot(*total) or 1.0
    return [value / length for value in total]


def dot(first: Sequence[float], second: Sequence[float]) -> float:
    return float(sum(map(mul, first, second)))


def closeness(first: Gist, second: Gist) -> tuple[float, float]:
    """In meaning, and in the terms used."""
    shared = len(first.terms & second.terms)
    return dot(first.direction, second.direction), shared and shared / sqrt(len(first.terms) * len(second.terms))


def packaged(name: str) -> bytes:
    """In the browser the package is a zip archive."""
    return get_data(__name__, name) or b""


@lru_cache(maxsize=8192)
def _vector(word: str) -> int:
    places, values = _vectors()
    root = stem(word)
    # An unknown word is often a known one with a further ending: "analyser", "linter".
    known = (
        places[each]
        for each in (root, root[:-1], root[:-2], root[:-3])
        if each in places and (each == root or len(each) > 4)
    )
    start = next(known, len(places)) * DIMENSIONS
    if not (vector := values[start : start + DIMENSIONS]):
        return 0
    return (int.from_bytes(_LANES.pack(*vector), "little") ^ _MIDPOINTS) - _MIDPOINTS


@cache
def _vectors() -> tuple[dict[str, int], Sequence[int]]:
    stems, _, values = packaged(VECTORS_FILE).partition(b"\n")
    return {each: index for index, each in enumerate(stems.decode().split())}, array("b", values)
