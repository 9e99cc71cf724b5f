"""What the user has pinned and dropped in one session. The plugin, the hook and the terminal all read this file.

Lines are only ever added, so that two writers lose nothing and a rule's number never changes.
"""

import json
import os
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from diagnoser.evidence.transcript.agents.claude_sessions import home
from diagnoser.text.decoding import read_bytes
from diagnoser.text.errors import InputError

MAX_BYTES = 20_000_000

Deed = Literal["list", "offer", "pin", "drop"]
"""`list` only gives a rule its number. `offer` is for one that comes back only if the user pins it."""


@dataclass(frozen=True)
class Entry:
    number: int
    text: str
    pinned: bool = False
    offered_at: int = 0
    dropped_through: int = 0
    """The line of its last saying when it was dropped. A later saying brings it back."""


def state_path(transcript: Path, suffix: str) -> Path:
    """A file of this session's. It lies apart from the transcript, which moves when the agent enters a worktree."""
    projects = transcript.absolute().parent.parent
    config = (projects if projects.name == "projects" else home()).parent
    return config / "diagnoser" / f"{transcript.stem}.{suffix}"


def rule_key(text: str) -> str:
    """Case is kept, since -d and -D are different options. Only the first letter's is not."""
    words = " ".join(text.split()).rstrip(".!。")
    return words[:1].lower() + words[1:]


def read_ledger(transcript: Path) -> dict[str, Entry]:
    path = state_path(transcript, "jsonl")
    entries: dict[str, Entry] = {}
    for row in read_bytes(path, MAX_BYTES).splitlines() if path.exists() else ():
        match _parsed(row):
            case [str(deed), str(text), int(line)]:
                key = rule_key(text)
                entries[key] = _after(entries.get(key) or Entry(len(entries) + 1, text), deed, text, line)
    return entries


def record(transcript: Path, deed: Deed, rules: Iterable[tuple[str, int]]) -> dict[str, Entry]:
    """Add each text with its line in the transcript, and return the ledger as it then is."""
    path = state_path(transcript, "jsonl")
    # A row starts with a line end, so that it stands clear of one that a full disk cut short.
    if rows := "".join("\n" + json.dumps([deed, text, line]) for text, line in rules):
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with open(path, "ab", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
                file.write(rows.encode())
        except OSError as error:
            raise InputError(f"Cannot write {path}: {error.strerror}.") from None
    return read_ledger(transcript)


def _parsed(row: bytes) -> object:
    try:
        return json.loads(row)
    except ValueError:
        return None


def _after(entry: Entry, deed: str, text: str, line: int) -> Entry:
    match deed:
        case "pin":
            return replace(entry, text=text, pinned=True)
        case "drop":
            return replace(entry, pinned=False, offered_at=0, dropped_through=line)
        case "offer":
            return replace(entry, offered_at=line)
    return entry
