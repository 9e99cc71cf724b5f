"""The edits that a check may offer. `diagnoser/fixes/audit.py` makes them. After one, the file `promised` must load."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Move:
    path: str
    """A file, or a folder with all that it holds."""
    to: str
    promised: str


@dataclass(frozen=True)
class AddImport:
    path: str
    """It is made if it is missing."""
    promised: str


@dataclass(frozen=True)
class Reword:
    path: str
    line: int
    old: str
    new: str
    promised: str


@dataclass(frozen=True)
class Recode:
    """From UTF-16 or UTF-32, which unlike the older encodings can be told for sure."""

    path: str
    promised: str


Repair = Move | AddImport | Reword | Recode
