"""What the models see of how a sentence is put. It reads `normal` text."""

import re
from functools import lru_cache
from itertools import combinations, islice, pairwise
from math import sqrt

from diagnoser.english.terms import is_filler, stem

_TOKEN = re.compile(
    r"(?P<name>`[^`]+`|[\w*-]*[./_][\w./*-]*[\w/]|\w+/|\w+\(\)|--\w\S*)|(?P<number>\d\w*)|[a-z]+(?:'[a-z]+)?|[,;:?]"
)
_ENDING = re.compile(r"(?:ed|ing|ly|(?<![su])s)$")
_LONGEST = 60
"""In words. The rest of a longer sentence is passed over."""
# Words that play the same part, so that what is learned of one holds for the others.
_PARTS = {
    "MUST": "must should shall ought needs need gotta has have",
    "ALL": "every each any all anything everything whatever whenever wherever anywhere everywhere always ever",
    "NOT": "never no not don't doesn't nothing can't cannot mustn't shouldn't won't isn't aren't without none avoid",
    "THE": "the that this those these it",
    "WE": "we our us we're ours here",
    "I": "i my me myself mine i'm i'd i'll",
    "YOU": "you your you're yourself",
    "IS": "is are get gets go goes stay stays live lives belong belongs come comes",
    "WAS": "was were did had didn't been said",
    "IN": "in on to into through under via from with for at by of",
    "SO": "so because since otherwise",
    "ONLY": "only instead rather over",
    "A": "a an",
    "NOW": "now today yet again next then first once",
}
_PART = {word: part for part, words in _PARTS.items() for word in words.split()}


def phrasing(wording: str) -> list[tuple[float, set[str]]]:
    """Groups of features, each with the value that its members have."""
    tokens = (f"<{each.lastgroup}>" if each.lastgroup else each[0] for each in _TOKEN.finditer(wording))
    stems, shapes, parts = zip(*map(_forms, ["^", *islice(tokens, _LONGEST), "$"]), strict=True)
    in_order = combinations((part for part in dict.fromkeys(parts) if part in _PARTS), 2)
    groups = (
        (4.0, {*stems, *map(" ".join, pairwise(stems)), *_runs(shapes, "+")}),
        (2.4, _runs(parts, "~")),
        (1.2, {*map(">".join, in_order), f"#{min(len(stems) // 3, 7)}"}),
    )
    return [(weight / sqrt(max(len(group), 4)), group) for weight, group in groups]


def _runs(items: tuple[str, ...], joint: str) -> set[str]:
    return {*map(joint.join, pairwise(items)), *map(joint.join, zip(items, items[1:], items[2:], strict=False))}


@lru_cache(maxsize=20_000)
def _forms(word: str) -> tuple[str, str, str]:
    """Its stem, its shape and its part. Only a small word keeps its letters in a shape: "_s go in the _"."""
    if is_filler(word) or not word.isalpha():
        return word, word, _PART.get(word, word)
    shape = f"_{ending[0]}" if (ending := _ENDING.search(word)) else "_"
    return stem(word), shape, _PART.get(word, shape)
