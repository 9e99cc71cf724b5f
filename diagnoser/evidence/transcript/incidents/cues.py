"""Find the phrases of cues.toml in a message or a reply."""

import re
import tomllib
from dataclasses import dataclass
from functools import cache, lru_cache
from pkgutil import get_data
from typing import Any, Literal

Speaker = Literal["person", "agent"]

_APOSTROPHES = str.maketrans("", "", "'’`*_")


@dataclass(frozen=True)
class Cue:
    name: str
    weight: float
    shows: str
    pattern: re.Pattern[str]


@lru_cache(maxsize=256)
def cues_in(speaker: Speaker, text: str) -> tuple[Cue, ...]:
    plain = " ".join(text.lower().translate(_APOSTROPHES).split())
    return tuple(cue for cue in cues(speaker) if cue.pattern.search(plain))


@cache
def word_list(name: str) -> frozenset[str]:
    return frozenset(_data()["words"][name].split())


@cache
def cues(speaker: Speaker) -> list[Cue]:
    return [
        Cue(f"{speaker}.{name}", cue["weight"], cue.get("shows", ""), _any_of(cue["phrases"]))
        for name, cue in _data()[speaker].items()
    ]


@cache
def _data() -> dict[str, Any]:
    # In the browser the package is a zip archive.
    return tomllib.loads((get_data(__name__, "cues.toml") or b"").decode())


def _any_of(phrases: list[str]) -> re.Pattern[str]:
    return re.compile(rf"(?<!\w)(?:{'|'.join(phrases)})(?:(?<!\w)|(?!\w))")
