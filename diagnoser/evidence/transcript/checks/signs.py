"""What a check gives back."""

from dataclasses import dataclass, field

from diagnoser.evidence.findings import Finding


@dataclass(frozen=True)
class Sign:
    finding: Finding
    facts: dict[str, str] = field(default_factory=dict)
    """What it shows, by fact. They count only if the finding is certain."""
