"""Ask the linear models. Each answers in log odds, so 0 is even. They read `normal` text."""

import json
from functools import cache, lru_cache
from typing import Any

from diagnoser.english.learned.meaning import Gist, closeness, direction, dot, packaged
from diagnoser.english.learned.phrasing import phrasing

WEIGHTS_FILE = "weights.json"
SCALE = 100
"""A feature's weight is stored as a whole number of this many parts."""


@lru_cache(maxsize=8192)
def lays_down_rule(sentence: str) -> float:
    """Whether a user's sentence is a standing rule."""
    return _odds(_models()["said"], sentence)


@lru_cache(maxsize=4096)
def states_rule(sentence: str) -> float:
    """Whether a summary's sentence states a rule, rather than telling what happened."""
    return _odds(_models()["summed up"], sentence)


def likeness(rule: Gist, passage: Gist) -> float:
    """Whether the passage is this rule in other words, rather than one picked at random."""
    model = _models()["alike"]
    return float(model["bias"]) + dot(model["weights"], closeness(rule, passage))


def _odds(model: dict[str, Any], sentence: str) -> float:
    weights: dict[str, int] = model["phrasing"]
    put = sum(value * sum(filter(None, map(weights.get, group))) for value, group in phrasing(sentence))
    return float(model["bias"]) + put / SCALE + dot(model["meaning"], direction(sentence))


@cache
def _models() -> dict[str, Any]:
    models: dict[str, Any] = json.loads(packaged(WEIGHTS_FILE))
    return models
