"""Score a complaint's wording with linear models over TF-IDF features. `make wording` trains them."""

import json
from array import array
from binascii import a2b_base64
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from math import exp, hypot, log
from pathlib import Path

OFF_TOPIC = "off-topic"
GROUP_WEIGHTS = {"stems": 1.0, "pairs": 0.7, "pieces": 1.0, "shapes": 1.0, "orders": 1.0}

Feature = tuple[str, str]
"""A group and a term."""
Counts = Mapping[str, Counter[str]]
"""How often a text holds each term, by group."""


@dataclass(frozen=True)
class Scorer:
    examples: int
    labels: dict[str, list[str]]
    """For each thing that it predicts, the possible answers."""
    bias: list[float]
    """One for each label, in that order. So are a term's weights."""
    scale: float
    terms: dict[str, dict[str, str]]
    """By group and term: the number of examples that hold it, a space, and its weights as signed bytes in Base64."""


@dataclass(frozen=True)
class Model:
    words: dict[str, int]
    """How often each word occurs in the examples, for correcting typos."""
    frame: dict[str, str]
    """The words that give a complaint its shape, each with the word that stands for it."""
    complaints: Scorer
    """For any text: its `cause` (or OFF_TOPIC) and its `symptom`."""
    incidents: Scorer
    """For a line about one moment of trouble: its `cause` (or OFF_TOPIC, when it does not say what went wrong)."""


def load_model(path: Path) -> Model:
    saved = json.loads(path.read_bytes())
    return Model(saved["words"], saved["frame"], Scorer(**saved["complaints"]), Scorer(**saved["incidents"]))


def tf_idf(counts: Counts, holders: Mapping[Feature, int], examples: int) -> dict[Feature, float]:
    """Unknown terms count towards a group's length, so text in another language or on another subject scores low."""
    vector: dict[Feature, float] = {}
    for group, terms in counts.items():
        values = {
            (group, term): (1 + log(count)) * (1 + log((1 + examples) / (1 + holders.get((group, term), 0))))
            for term, count in terms.items()
        }
        length = hypot(*values.values())
        vector |= {key: GROUP_WEIGHTS[group] * value / length for key, value in values.items() if key in holders}
    return vector


def chances(scorer: Scorer, counts: Counts) -> dict[str, dict[str, float]]:
    """For each thing that the scorer predicts, the chance of each answer."""
    entries = {
        (group, term): known[term].split()
        for group, known in scorer.terms.items()
        for term in counts[group]
        if term in known
    }
    scores = scorer.bias
    for key, value in tf_idf(counts, {key: int(entry[0]) for key, entry in entries.items()}, scorer.examples).items():
        weights = array("b", a2b_base64(entries[key][1]))
        scores = [score + value * scorer.scale * weight for score, weight in zip(scores, weights, strict=True)]
    in_order = iter(scores)
    return {name: _softmax({label: next(in_order) for label in labels}) for name, labels in scorer.labels.items()}


def _softmax(scores: dict[str, float]) -> dict[str, float]:
    best = max(scores.values())
    raised = {label: exp(score - best) for label, score in scores.items()}
    return {label: value / sum(raised.values()) for label, value in raised.items()}
