"""Train the wording model and write it to data/. Run it with `make wording`."""

import json
from base64 import b64encode
from collections import Counter
from dataclasses import asdict, dataclass
from pathlib import Path

import numpy as np
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from diagnoser.english.wording import GROUP_WEIGHTS, Model, tf_idf
from diagnoser.english.words import features, plain_words
from diagnoser.knowledge.paths import wording_path
from labelled.reports import load_reports

HERE = Path(__file__).parent
NO_SYMPTOM = "-"
# The inverse strength of regularisation.
LOOSENESS = 12.0


@dataclass(frozen=True)
class Example:
    cause: str
    symptom: str
    text: str


def written_examples() -> list[Example]:
    return [
        Example(path.stem, *line.split("\t"))
        for path in sorted((HERE / "complaints").glob("*.tsv"))
        for line in path.read_text(encoding="utf-8").splitlines()
    ]


def open_reports() -> list[Example]:
    """The real reports that are not held out."""
    return [
        Example(report.cause, report.answers.get("symptom", [NO_SYMPTOM])[0], report.text)
        for report in load_reports()
        if not report.held_out
    ]


def train(examples: list[Example]) -> Model:
    texts = [plain_words(example.text) for example in examples]
    held = Counter((group, term) for words in texts for group, counts in features(words).items() for term in counts)
    holders = {key: count for key, count in held.items() if count > 1}
    vectoriser = DictVectorizer()
    matrix = vectoriser.fit_transform(tf_idf(words, holders, len(texts)) for words in texts)
    matrix.indices, matrix.indptr = matrix.indices.astype(np.int32), matrix.indptr.astype(np.int32)
    causes, symptoms = (
        LogisticRegression(C=LOOSENESS, max_iter=1000).fit(matrix, [getattr(example, label) for example in examples])
        for label in ("cause", "symptom")
    )

    weights = np.vstack([causes.coef_, symptoms.coef_])
    scale = float(np.abs(weights).max() / 127)
    terms: dict[str, dict[str, str]] = {group: {} for group in GROUP_WEIGHTS}
    for key, column in zip(vectoriser.feature_names_, np.rint(weights.T / scale).astype(np.int8), strict=True):
        terms[key[0]][key[1]] = f"{holders[key]} {b64encode(column.tobytes()).decode()}"
    return Model(
        examples=len(texts),
        words=dict(sorted(Counter(word for words in texts for word in words if word.isalpha()).items())),
        causes=causes.classes_.tolist(),
        symptoms=symptoms.classes_.tolist(),
        bias=np.concatenate([causes.intercept_, symptoms.intercept_]).round(3).tolist(),
        scale=round(scale, 5),
        terms=terms,
    )


if __name__ == "__main__":
    target = wording_path()
    target.write_text(json.dumps(asdict(train(written_examples() + open_reports())), separators=(",", ":")) + "\n")
    print(f"Wrote {target.stat().st_size:,} bytes to data/{target.name}")
