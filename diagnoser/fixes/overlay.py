"""The disk as it would be after some files were written."""

import posixpath
from collections.abc import Callable, Sequence
from functools import cache

from diagnoser.evidence.instructions.tree import DiskTree, Kind, Listing, inside, relative
from diagnoser.fixes.changes import Change


class Overlay(DiskTree):
    def __init__(self, changes: Sequence[Change], listed: Callable[[str], Listing] | None = None) -> None:
        self._written = {self.real(str(change.path)): change.after or b"" for change in changes}
        self._listed = listed or cache(DiskTree().listing)

    def after(self, *changes: Change) -> "Overlay":
        """Walking a large project is slow, so the two share one listing, which lacks the new files."""
        return Overlay(changes, self._listed)

    def kind(self, path: str) -> Kind:
        if (kind := super().kind(path)) != "absent":
            return kind
        real = self.real(path)
        return "file" if real in self._written else "folder" if self._new_names(real) else kind

    def read(self, path: str, limit: int) -> bytes:
        data = self._written.get(self.real(path))
        return super().read(path, limit) if data is None else data[:limit]

    def names(self, folder: str) -> list[str]:
        return list(dict.fromkeys(super().names(folder) + self._new_names(self.real(folder))))

    def listing(self, folder: str) -> Listing:
        return self._listed(folder)

    def _new_names(self, folder: str) -> list[str]:
        below = (path for path in self._written if inside(posixpath.dirname(path), folder))
        return [relative(path, folder).partition("/")[0] for path in below]
