"""Give the readers files that were picked in a browser, which hands them over a slice at a time."""

from collections.abc import Callable, Container, Sequence
from typing import TYPE_CHECKING, Protocol

from diagnoser.knowledge.records import Knowledge
from diagnoser.text.errors import InputError

if TYPE_CHECKING:
    from diagnoser.evidence.instructions.audit import Audit
    from diagnoser.evidence.transcript.scan import Scan


class Slice(Protocol):
    def to_bytes(self) -> bytes: ...


ReadSlice = Callable[[int, int, int], Slice | None]
"""Takes a file's index, a start and an end. It gives None for a file that has changed or gone since it was picked."""


class FilesWanted(Exception):
    """Handing a file to Python holds the page up, so of a whole folder it hands over only these."""

    def __init__(self, indexes: list[int]) -> None:
        self.indexes = indexes


class _SlicedFile:
    def __init__(self, read: ReadSlice, index: int) -> None:
        self._read, self._index, self._position = read, index, 0

    def read(self, size: int, /) -> bytes:
        piece = self._read(self._index, self._position, self._position + size)
        if piece is None:
            raise OSError("it changed after you chose it, or is not an ordinary file")
        data = piece.to_bytes()
        self._position += len(data)
        return data


def picked_transcript(read: ReadSlice, name: str) -> "Scan":
    from diagnoser.evidence.transcript.agents.formats import WHERE
    from diagnoser.evidence.transcript.scan import scan_transcript

    if name.endswith("/"):
        raise InputError(f"{name[:-1]} is a folder. {WHERE}")
    try:
        return scan_transcript(_SlicedFile(read, 0), name)
    except OSError as error:
        advice = "If the agent is still working, press Esc in the session and choose the file again, or choose a copy."
        raise InputError(f"{name} could not be read: {error}. {advice}") from error


def picked_instructions(
    knowledge: Knowledge, read: ReadSlice, paths: Sequence[str], whole_folder: bool, handed: Container[int]
) -> "Audit":
    """`read` works only for the indexes in `handed`. Raises `FilesWanted` until those are enough."""
    from diagnoser.evidence.instructions.audit import audit_picked
    from diagnoser.evidence.instructions.content import MAX_BYTES

    indexes = {path: index for index, path in enumerate(paths)}
    wanted: set[int] = set()

    def content(path: str) -> bytes:
        if indexes[path] in handed:
            return _SlicedFile(read, indexes[path]).read(MAX_BYTES + 1)
        wanted.add(indexes[path])
        return b""

    audit = audit_picked(knowledge, paths, content, whole_folder)
    if wanted:
        raise FilesWanted(sorted(wanted))
    return audit
