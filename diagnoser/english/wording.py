"""Score a complaint's wording with a linear model over TF-IDF features. `make wording` trains it."""

import json
from array import array
from binascii import a2b_base64
from collections.abc import Mapping
from dataclasses import dataclass
from math import exp, hypot, log
from pathlib import Path

from diagnoser.english.words import features

OFF_TOPIC = "off-topic"
GROUP_WEIGHTS = {"stems": 1.0, "pairs": 0.7, "pieces": 1.0}

Feature = tuple[str, str]
"""A group and a term."""


@dataclass(frozen=True)
class Model:
    examples: int
    words: dict[str, int]
    """How often each word occurs in the examples, for correcting typos."""
    causes: list[str]
    symptoms: list[str]
    bias: list[float]
    """For each cause, then each symptom. So are a term's weights."""
    scale: float
    terms: dict[str, dict[str, str]]
    """By group and term: the number of examples that hold it, a space, and its weights as signed bytes in Base64."""


def load_model(path: Path) -> Model:
    return Model(**json.loads(path.read_bytes()))


def tf_idf(words: list[str], holders: Mapping[Feature, int], examples: int) -> dict[Feature, float]:
    """Unknown terms count towards a group's length, so text in another language or on another subject scores low."""
    vector: dict[Feature, float] = {}
    for group, counts in features(words).items():
        values = {
            (group, term): (1 + log(count)) * (1 + log((1 + examples) / (1 + holders.get((group, term), 0))))
            for term, count in counts.items()
        }
        length = hypot(*values.values())
        vector |= {key: GROUP_WEIGHTS[group] * value / length for key, value in values.items() if key in holders}
    return vector


def chances(model: Model, words: list[str]) -> tuple[dict[str, float], dict[str, float]]:
    """The chance of each cause (and of OFF_TOPIC), and of each symptom."""
    entries = {
        (group, term): model.terms[group][term].split()
        for group, counts in features(words).items()
        for term in counts
        if term in model.terms[group]
    }
    scores = model.bias
    for key, value in tf_idf(words, {key: int(entry[0]) for key, entry in entries.items()}, model.examples).items():
        weights = array("b", a2b_base64(entries[key][1]))
        scores = [score + value * model.scale * weight for score, weight in zip(scores, weights, strict=True)]
    return _softmax(model.causes, scores[: len(model.causes)]), _softmax(model.symptoms, scores[len(model.causes) :])


def _softmax(labels: list[str], scores: list[float]) -> dict[str, float]:
    raised = [exp(score - max(scores)) for score in scores]
    return {label: value / sum(raised) for label, value in zip(labels, raised, strict=True)}
