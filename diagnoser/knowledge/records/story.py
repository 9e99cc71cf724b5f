"""The invented session on /why/."""

from dataclasses import dataclass
from typing import Literal

from diagnoser.knowledge.records.claims import Claim, Record
from diagnoser.knowledge.records.topics import Passage


@dataclass(frozen=True)
class Line(Record):
    """One line of the session. `tool` is something that the agent did, and `breach` such an act against the rule."""

    who: Literal["you", "agent", "tool", "breach", "summary", "left-out"]
    text: str


@dataclass(frozen=True)
class Layer(Record):
    """One thing in the picture of the window."""

    text: str
    kind: Literal["loaded", "chat", "rule", "output", "summary"]
    size: int = 8
    """Its share of the picture's height, in percent. One line of text needs 8."""


@dataclass(frozen=True)
class Scene(Record):
    id: str
    label: str
    """A word or two, for the row of steps."""
    title: str
    lines: tuple[Line, ...]
    text: str
    adds: tuple[Layer, ...]
    """A summary takes the place of every earlier layer that is not `loaded`."""


@dataclass(frozen=True)
class Home(Record):
    """A place for the rule. The survival data decides whether the rule comes back from it."""

    survival_row: str
    name: str
    """It follows the word "in"."""
    file: str
    """What holds the rule, in the picture. The chat has none."""
    text: str
    unmet: str = ""
    """Why the rule is missing in this session, where the data says that it may come back."""


@dataclass(frozen=True)
class Share(Record):
    percent: int
    text: str
    cause: str


@dataclass(frozen=True, kw_only=True)
class Study(Claim):
    context_loss: int
    """In percent of the episodes."""
    shares: tuple[Share, ...]


@dataclass(frozen=True)
class Story(Record):
    id: str
    rule: str
    scenes: tuple[Scene, ...]
    homes: tuple[Home, ...]
    kept: tuple[Line, ...]
    """How the session ends when the rule comes back. Otherwise it ends as the last scene does."""
    study: Study
    habits: tuple[Passage, ...]
