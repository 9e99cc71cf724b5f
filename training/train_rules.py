"""Train the models that find rules and their paraphrases in a transcript. Run it with `make rules`."""

import argparse
import json
import random
from collections import Counter
from pathlib import Path

import numpy as np
from scipy import sparse
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from diagnoser.english.learned import meaning, models
from diagnoser.english.learned.phrasing import phrasing
from diagnoser.english.lists import VOCABULARY
from diagnoser.english.sentences import split_row
from diagnoser.english.terms import normal, stem

EXAMPLES = Path(__file__).parent / "rules"
TARGET = Path(meaning.__file__).parent
COMMON_WORDS = 9000
STEPS = 40
"""The length of the longest vector. Few steps pack well and lose little."""
BORROWED = 0.25
"""How much an example counts when it is made up from others, or is in another voice."""
JOINTS = (", ", ", ", ", so ", " and ", ", and ", ", but ", " because ", "; ", ": ", " - ")
MEANING_WEIGHT = 2.0
SMALLEST_WEIGHT = 7
STRANGERS = 8
"""How many unrelated sentences each rule is set against."""


def rows(pattern: str) -> list[str]:
    files = sorted(EXAMPLES.glob(pattern))
    return [normal(row) for path in files for row in path.read_text(encoding="utf-8").splitlines()]


def complaints() -> list[str]:
    """Longer and untidier talk than the chatter. These kinds of complaint quote no rule."""
    kinds = ("off-topic", "unrelated", "tool-output", "retry-loop", "task-too-large")
    return [
        each for kind in kinds for row in rows(f"../complaints/{kind}.tsv") for each in split_row(row.split("\t")[1])
    ]


def run_on(rules: list[str], others: list[str]) -> tuple[list[str], list[str]]:
    """Most written rules have two clauses and most other examples one, which must not be what tells them apart."""
    chance = random.Random(0)

    def joined(*clauses: str) -> str:
        first, *rest = chance.sample(clauses, len(clauses))
        return first.rstrip(".!?") + "".join(chance.choice(JOINTS) + each.rstrip(".!?") for each in rest)

    return (
        [joined(rule, chance.choice(others)) for rule in rules],
        [joined(each, *chance.sample(others, chance.choice((1, 1, 2)))) for each in others * 2],
    )


def distil_vectors(sentences: list[str]) -> bytes:
    from training.teacher import common_words, embed

    used = Counter(
        word for text in [*sentences, "\n".join(VOCABULARY["concepts"])] for word in sorted(meaning.content_words(text))
    )
    uses: Counter[str] = Counter()
    spellings: dict[str, str] = {}
    for word in [*(word for word, _ in used.most_common()), *common_words(COMMON_WORDS)]:
        spellings.setdefault(stem(word), word)
        uses[stem(word)] += used[word]
    full = embed(list(spellings.values()))
    # The axes are those along which the words of this trade differ most.
    trade = full[[uses[each] > 0 for each in spellings]]
    axes = np.linalg.svd(trade - trade.mean(axis=0), full_matrices=False)[2][: meaning.DIMENSIONS]
    vectors = (full - trade.mean(axis=0)) @ axes.T
    rarity = np.log(len(sentences) / np.array([uses[each] + 4 for each in spellings]))
    vectors *= (STEPS * rarity / rarity.max() / np.linalg.norm(vectors, axis=1))[:, None]
    return " ".join(spellings).encode() + b"\n" + np.rint(vectors).astype(np.int8).tobytes()


def sentence_model(*sources: tuple[float, list[str], list[str]]) -> dict[str, object]:
    """Each source is how much its examples count, its rules and its other sentences."""
    examples = [
        (text, is_rule, weight)
        for weight, rules, others in sources
        for texts, is_rule in ((rules, True), (others, False))
        for text in texts
    ]
    texts, labels, weights = zip(*examples, strict=True)
    features = [{name: value for value, group in phrasing(text) for name in group} for text in texts]
    held = Counter(name for row in features for name in row)
    vectoriser = DictVectorizer()
    put = vectoriser.fit_transform({name: value for name, value in row.items() if held[name] > 2} for row in features)
    matrix = sparse.hstack([put, MEANING_WEIGHT * np.array([meaning.direction(text) for text in texts])]).tocsr()
    fitted = LogisticRegression(max_iter=1000).fit(matrix, labels, weights)
    by_name, by_axis = np.split(fitted.coef_[0], [put.shape[1]])
    whole = zip(vectoriser.feature_names_, np.rint(by_name * models.SCALE).astype(int).tolist(), strict=True)
    return {
        "bias": round(fitted.intercept_[0], 3),
        "meaning": (MEANING_WEIGHT * by_axis).round(3).tolist(),
        "phrasing": {name: weight for name, weight in whole if abs(weight) >= SMALLEST_WEIGHT},
    }


def likeness_model(said: list[str], summed_up: list[str], narrative: list[str]) -> dict[str, object]:
    chance = random.Random(0)
    strangers = [(rule, other) for rule in said for other in chance.sample(summed_up + narrative, STRANGERS)]
    pairs = [*zip(said, summed_up, strict=True), *strangers]
    features = [meaning.closeness(meaning.gist(rule), meaning.gist(passage)) for rule, passage in pairs]
    fitted = LogisticRegression(class_weight="balanced").fit(features, np.arange(len(pairs)) < len(said))
    return {"bias": round(fitted.intercept_[0], 3), "weights": fitted.coef_[0].round(3).tolist()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--keep-vectors", action="store_true", help="do not download the model and distil it again")
    said, summed_up = map(list, zip(*(row.split("\t") for row in rows("pairs*.tsv")), strict=True))
    chatter, narrative = rows("chatter*.txt"), rows("narrative*.txt")
    if not parser.parse_args().keep_vectors:
        (TARGET / meaning.VECTORS_FILE).write_bytes(distil_vectors(said + summed_up + chatter + narrative))
    trained = {
        "said": sentence_model(
            (1, said, chatter),
            (BORROWED, summed_up, narrative + complaints()),
            (BORROWED, *run_on(said, chatter + narrative)),
        ),
        "summed up": sentence_model(
            (1, summed_up, narrative), (BORROWED, said, chatter), (BORROWED, *run_on(summed_up, narrative))
        ),
        "alike": likeness_model(said, summed_up, narrative),
    }
    (TARGET / models.WEIGHTS_FILE).write_text(json.dumps(trained, separators=(",", ":")) + "\n", encoding="utf-8")
    for name in (meaning.VECTORS_FILE, models.WEIGHTS_FILE):
        print(f"{name}: {(TARGET / name).stat().st_size:,} bytes")


if __name__ == "__main__":
    main()
