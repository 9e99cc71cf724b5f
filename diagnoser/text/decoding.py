"""Read Unicode text with the standard library alone, as the hooks and the browser must.

What people write by hand may be in an older encoding. `saved.py` reads that.
"""

import json
from pathlib import Path

from diagnoser.text.errors import InputError


def decode(data: bytes, name: str = "The file", encoding: str = "") -> str:
    """Return the text with Unix line ends and no byte-order mark. Refuse a binary file."""
    text = data.decode(encoding or json.detect_encoding(data), errors="replace").rstrip("\0\x1a")
    if "\0" in text:
        raise InputError(f"{name} is binary, not text.")
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def read_text(path: Path, limit: int) -> str:
    return decode(read_bytes(path, limit), str(path))


def read_bytes(path: Path, limit: int) -> bytes:
    """Read a file of at most `limit` bytes."""
    if path.is_dir():
        raise InputError(f"{path} is a folder, not a file.")
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from None
    if len(data) > limit:
        raise InputError(f"{path} is larger than the limit of {limit:,} bytes.")
    return data
