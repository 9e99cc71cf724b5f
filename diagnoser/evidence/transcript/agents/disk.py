"""Open a transcript that lies on a disk."""

import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from io import BufferedIOBase
from pathlib import Path

from diagnoser.evidence.transcript.agents.fields import record_of
from diagnoser.evidence.transcript.agents.lines import Record
from diagnoser.text.errors import InputError

_FIRST_LINES = 40
_LONGEST_LINE = 2**22


@contextmanager
def opened(path: Path) -> Iterator[BufferedIOBase]:
    """Codex can pack its older rollouts with Zstandard."""
    if path.suffix != ".zst":
        with path.open("rb") as stream:
            yield stream
        return
    if sys.version_info >= (3, 14):
        from compression import zstd
    else:
        from backports import zstd
    try:
        with zstd.open(path) as unpacked:
            yield unpacked
    except (zstd.ZstdError, EOFError):
        raise InputError(f"{path} is cut short or damaged, and cannot be unpacked.") from None


def opening_records(path: Path) -> Iterator[Record]:
    """Enough to tell whose session a file is. One that cannot be read gives none."""
    with suppress(OSError, InputError), opened(path) as file:
        for _ in range(_FIRST_LINES):
            with suppress(ValueError, RecursionError):
                yield record_of(json.loads(file.readline(_LONGEST_LINE)))
