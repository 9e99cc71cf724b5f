"""Walk the wizard as the writers of the reports in cases/ would, and score the results."""

import json
from dataclasses import dataclass
from pathlib import Path

from diagnoser.engine.diagnosis import Diagnosis, diagnose
from diagnoser.engine.observations import Observation
from diagnoser.knowledge.records import Knowledge

REWORDED = "reports.jsonl"
AS_WRITTEN = "reports-as-written.jsonl"


@dataclass(frozen=True)
class Report:
    text: str
    cause: str
    acceptable: frozenset[str]
    held_out: bool
    answers: dict[str, list[str]]


@dataclass(frozen=True)
class Score:
    total: int
    first: int
    among_three: int
    verdicts: int
    wrong_verdicts: int

    def __str__(self) -> str:
        counts = (
            ("first", self.first),
            ("among three", self.among_three),
            ("given a verdict", self.verdicts),
            ("wrong verdict", self.wrong_verdicts),
        )
        return ", ".join(f"{name} {count} of {self.total} ({count / self.total:.0%})" for name, count in counts)


def load_reports(name: str = REWORDED) -> list[Report]:
    rows = map(json.loads, (Path(__file__).parent / "cases" / name).read_text(encoding="utf-8").splitlines())
    return [
        Report(r["text"], r["cause"], frozenset([r["cause"], *r["also"]]), r["held_out"], r["answers"]) for r in rows
    ]


def walk(knowledge: Knowledge, answers: dict[str, list[str]]) -> tuple[Diagnosis, list[str]]:
    """The result, and the questions asked on the way."""
    given: list[Observation] = []
    while question := (diagnosis := diagnose(knowledge, given)).next_question:
        given.append(Observation(question.id, tuple(answers.get(question.id, ()))))
    return diagnosis, [seen.fact for seen in given]


def score(results: list[tuple[Report, Diagnosis]]) -> Score:
    def among(best: int) -> int:
        return sum(any(cause.id in report.acceptable for cause in found.causes[:best]) for report, found in results)

    verdicts = [found.verdict in report.acceptable for report, found in results if found.verdict]
    return Score(len(results), among(1), among(3), len(verdicts), verdicts.count(False))
