"""What survives an event: as others say, and as the lab measured."""

from dataclasses import dataclass
from typing import Literal

from diagnoser.knowledge.records.claims import Claim, Record

Outcome = Literal["yes", "partly", "no", "unknown"]

Moment = Literal["start", "compact", "auto-compact", "clear", "resume", "subagent", "explore"]


@dataclass(frozen=True)
class SurvivalClaim(Claim):
    outcome: Outcome = "unknown"
    conditional: bool = False
    """True when it returns only on a condition that the lab leaves unmet, so that a measured "no" agrees with it."""
    our_test: str = ""
    """How the lab's test was set up, where its counts would puzzle a reader who did not know."""


@dataclass(frozen=True)
class SurvivalRow(Record):
    id: str
    place: str
    group: str
    advice: str
    compaction: tuple[SurvivalClaim, ...]
    clear: tuple[SurvivalClaim, ...]
    new_session: tuple[SurvivalClaim, ...]
    subagent: tuple[SurvivalClaim, ...]
    main: bool = False
    """True for the few rows that most readers ask about. The table begins with them."""
    search_terms: tuple[str, ...] = ()
    """Other words by which the table's filter should find the row."""


@dataclass(frozen=True)
class Count(Record):
    """How many runs of a probe saw what it looks for. With no runs it was not measured, and `reason` says why."""

    seen: int = 0
    runs: int = 0
    reason: str = ""


@dataclass(frozen=True)
class MarkerResult(Record):
    survival_row: str
    counts: dict[Moment, Count]
    part: str = ""
    """Which part of the row, when it has several markers."""


@dataclass(frozen=True)
class FixResult(Record):
    probe: str
    digests: tuple[str, ...]
    """Of the code that was tried, so that an edited step does not inherit the result."""
    passed: Count


@dataclass(frozen=True)
class Measurement(Record):
    """What `diagnoser lab` saw on one client version."""

    version: str
    date: str
    platform: str
    markers: tuple[MarkerResult, ...]
    fixes: tuple[FixResult, ...]


@dataclass(frozen=True)
class PartResult(Record):
    id: str
    text: str
    passed: Count


@dataclass(frozen=True)
class PluginMeasurement(Record):
    """What `diagnoser lab --plugin` saw on one client version."""

    version: str
    date: str
    parts: tuple[PartResult, ...]
