"""Train the wording model and write it to data/. Run it with `make wording`."""

import json
from base64 import b64encode
from collections import Counter
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from random import Random

import numpy as np
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from diagnoser.english.language import is_english
from diagnoser.english.wording import OFF_TOPIC, Counts, Model, Scorer, tf_idf
from diagnoser.english.words import features, incident_features, plain_words
from diagnoser.evidence.complaint.boilerplate import own_text
from diagnoser.knowledge.paths import wording_path
from labelled.reports import AS_WRITTEN, REWORDED, load_reports

HERE = Path(__file__).parent
NO_SYMPTOM = "-"
# The inverse strength of regularisation.
LOOSENESS = 12.0
RANTS = 600


@dataclass(frozen=True)
class Example:
    cause: str
    symptom: str
    text: str


def written_examples(folder: str) -> list[Example]:
    return [
        Example(path.stem, *line.split("\t"))
        for path in sorted((HERE / folder).glob("*.tsv"))
        for line in path.read_text(encoding="utf-8").splitlines()
    ]


def open_reports() -> list[Example]:
    """The real reports that are in English and not held out, without their forms."""
    reports = [each for name in (REWORDED, AS_WRITTEN) for each in load_reports(name) if not each.held_out]
    examples = [Example(r.cause, r.answers.get("symptom", [NO_SYMPTOM])[0], own_text(r.text)) for r in reports]
    return [each for each in examples if is_english(each.text)]


def rants(examples: list[Example]) -> list[Example]:
    """Complaints among remarks that name no cause, so that the model learns to read past those."""
    asides = (HERE / "asides.txt").read_text(encoding="utf-8").splitlines()
    random, made = Random(0), []
    for example in random.sample([each for each in examples if each.cause != OFF_TOPIC], RANTS):
        parts = [example.text, *random.sample(asides, random.randint(1, 4))]
        made.append(replace(example, text="\n\n".join(random.sample(parts, len(parts)))))
    return made


def frame_words() -> dict[str, str]:
    rows = [line.split() for line in (HERE / "frame-words.txt").read_text(encoding="utf-8").splitlines()]
    return {word: row[0] for row in rows if row[0] != "#" for word in row}


def fit(texts: list[Counts], answers: dict[str, list[str]]) -> Scorer:
    """How many examples an answer has is taken out of its bias, since that says nothing about how common it is."""
    held = Counter((group, term) for counts in texts for group, terms in counts.items() for term in terms)
    holders = {key: count for key, count in held.items() if count > 1}
    vectoriser = DictVectorizer()
    matrix = vectoriser.fit_transform(tf_idf(counts, holders, len(texts)) for counts in texts)
    matrix.indices, matrix.indptr = matrix.indices.astype(np.int32), matrix.indptr.astype(np.int32)
    fitted = {name: LogisticRegression(C=LOOSENESS, max_iter=1000).fit(matrix, each) for name, each in answers.items()}

    bias = [each.intercept_ - np.log(np.unique(answers[name], return_counts=True)[1]) for name, each in fitted.items()]
    weights = np.vstack([each.coef_ for each in fitted.values()])
    scale = float(np.abs(weights).max() / 127)
    terms: dict[str, dict[str, str]] = {group: {} for group in texts[0]}
    for key, column in zip(vectoriser.feature_names_, np.rint(weights.T / scale).astype(np.int8), strict=True):
        terms[key[0]][key[1]] = f"{holders[key]} {b64encode(column.tobytes()).decode()}"
    return Scorer(
        examples=len(texts),
        labels={name: each.classes_.tolist() for name, each in fitted.items()},
        bias=np.concatenate(bias).round(3).tolist(),
        scale=round(scale, 5),
        terms=terms,
    )


def train() -> Model:
    incidents, frame = written_examples("incidents"), frame_words()
    complaints = written_examples("complaints") + open_reports()
    everything = complaints + rants(complaints) + incidents
    words = {example: plain_words(example.text) for example in everything}
    return Model(
        words=dict(sorted(Counter(word for each in words.values() for word in each if word.isalpha()).items())),
        frame=frame,
        complaints=fit(
            [features(words[each]) for each in everything],
            {"cause": [each.cause for each in everything], "symptom": [each.symptom for each in everything]},
        ),
        incidents=fit(
            [incident_features(words[each], frame) for each in incidents],
            {"cause": [each.cause for each in incidents]},
        ),
    )


if __name__ == "__main__":
    target = wording_path()
    target.write_text(json.dumps(asdict(train()), separators=(",", ":")) + "\n")
    print(f"Wrote {target.stat().st_size:,} bytes to data/{target.name}")
