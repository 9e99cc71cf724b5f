"""Read a team file, a memory file or a paste, however an editor or a shell saved it."""

import logging
import re
from pathlib import Path

import chardet

from diagnoser.text.decoding import decode, read_bytes
from diagnoser.text.errors import InputError
from diagnoser.text.plain import printable

# A few accents cannot tell one older encoding from another. Given Windows-1251 too, chardet reads "£5" as Cyrillic.
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be", "cp1252")
# How another alphabet looks in Windows-1252, and how a file that is partly UTF-8 does. No Western word looks so.
_MISREAD = re.compile("[À-ÿ]{5,}|Ã[¡-¿]|â€.")


def decode_saved(data: bytes, name: str = "The file") -> str:
    """Unicode is read in silence. Windows-1252 is only a guess, so standard error shows what it gave."""
    # chardet takes a terminal's colours and an old editor's Ctrl-Z for signs of a binary file.
    sample = data.replace(b"\x1b", b" ").replace(b"\x1a", b" ")
    found = chardet.detect(sample, max_bytes=len(data) + 1, include_encodings=_ENCODINGS)
    encoding = found["encoding"] or "utf-8"
    text = decode(data, name, encoding)
    if not encoding.lower().startswith("utf") and (first := re.search(r"[^\0-\x7f]+", text)):
        if word := _MISREAD.search(text):
            raise InputError(f"{name} is not UTF-8, and Windows-1252 gives {_place(word)}. Save it as UTF-8.")
        logging.getLogger(__name__).warning(
            "%s was read as Windows-1252. If %s is not what you wrote, save it as UTF-8.",
            printable(name),
            _place(first),
        )
    return text


def read_saved(path: Path, limit: int) -> str:
    return decode_saved(read_bytes(path, limit), str(path))


def _place(found: re.Match[str]) -> str:
    """The characters and their line. What stands around them could be a secret."""
    line = found.string.count("\n", 0, found.start()) + 1
    return f'"{printable(found[0][:20])}" on line {line}'
