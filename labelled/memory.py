"""The patterns and queries of the memory benchmarks, and how a way of searching is scored on them."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import yaml

from diagnoser.memory.pattern import Pattern
from diagnoser.memory.store import Store

_FOLDER = Path(__file__).parent / "cases" / "memory"
HALVES = ("tuning", "held-out")
Search = Callable[[str], list[str]]
"""From a query to the names of the patterns found, best first."""


@dataclass(frozen=True)
class Query:
    text: str
    kind: str
    answer: str | None

    def is_met_by(self, names: list[str]) -> bool:
        return self.answer in names[:3] if self.answer else not names


def _read(name: str):
    return yaml.safe_load((_FOLDER / f"{name}.yaml").read_text(encoding="utf-8"))


def load_patterns() -> dict[str, Pattern]:
    return {name: Pattern.model_validate(fields) for name, fields in _read("patterns").items()}


def load_queries(half: str) -> list[Query]:
    cases = _read(half)
    related = [Query(text, kind, name) for name, texts in cases["related"].items() for kind, text in texts.items()]
    return related + [Query(text, kind, None) for kind, texts in cases["unrelated"].items() for text in texts]


def fill(store: Store, patterns: dict[str, Pattern]) -> Search:
    """Add the patterns, and return the shipped search."""
    names = {outcome.id: name for name, outcome in zip(patterns, store.add([*patterns.values()]), strict=True)}
    return lambda text: [names.get(found["id"], found["id"]) for found in store.search(text, 3)]


def score(search: Search, queries: list[Query]) -> dict[str, tuple[int, int]]:
    """How many were right, and of how many: for related and unrelated queries, then for each kind."""
    groups: dict[str, list[bool]] = {"related": [], "unrelated": []}
    for query in queries:
        right = query.is_met_by(search(query.text))
        groups["related" if query.answer else "unrelated"].append(right)
        groups.setdefault(query.kind, []).append(right)
    return {group: (sum(results), len(results)) for group, results in groups.items() if results}


def score_line(title: str, scores: dict[str, tuple[int, int]]) -> str:
    totals = [f"{group} {right}/{count} ({right / count:.0%})" for group, (right, count) in [*scores.items()][:2]]
    kinds = [f"{kind} {right}/{count}" for kind, (right, count) in [*scores.items()][2:]]
    return f"{title:<28}{', '.join(totals)}  [{', '.join(kinds)}]"
