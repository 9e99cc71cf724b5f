"""Read and write a project's local settings without changing how they were saved."""

import codecs
import json
import os
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NoReturn

from diagnoser.text.atomic import write_atomically
from diagnoser.text.errors import InputError

MAX_SETTINGS_BYTES = 2_000_000
_UNTOUCHED = "It was left as it is."


@dataclass(frozen=True)
class SettingsFile:
    path: Path
    text: str | None
    """With its byte-order mark and its line ends. None when there is no file."""
    encoding: str = "utf-8"


def read_settings(project: Path) -> SettingsFile:
    if not project.is_dir():
        raise InputError(f"{project} is not a folder.")
    file = _read(project / ".claude" / "settings.local.json")
    try:
        settings = parse(file.text)
    except (ValueError, RecursionError) as error:
        where = f"line {error.lineno}: {error.msg}" if isinstance(error, json.JSONDecodeError) else error
        raise InputError(f"{file.path} is not valid JSON ({where}). {_UNTOUCHED}") from None
    hooks = settings.get("hooks", {}) if isinstance(settings, dict) else None
    if not isinstance(hooks, dict) or not isinstance(hooks.get("SessionStart", []), list):
        shape = '{"hooks": {"SessionStart": […]}}'
        raise InputError(f"{file.path} does not have the shape of a settings file, {shape}. {_UNTOUCHED}")
    return file


def parse(text: str | None) -> Any:
    def refuse(name: str) -> NoReturn:
        raise ValueError(f"it holds {name}")

    content = (text or "").lstrip("\ufeff")
    return json.loads(content, parse_constant=refuse) if content.strip() else {}


def write_settings(file: SettingsFile, text: str | None) -> None:
    """Put `text` in the place of `file` in one step, or delete it for None. A link is followed and kept."""
    if _read(file.path) != file:
        raise InputError(f"{file.path} changed while you were deciding. {_UNTOUCHED} Run the command again.")
    if text is not None:
        file.path.resolve().parent.mkdir(exist_ok=True)
        write_atomically(file.path, text.encode(file.encoding, errors="surrogateescape"))
    elif os.access(file.path, os.W_OK):
        file.path.unlink()
    else:
        raise InputError(f"{file.path} is read-only. {_UNTOUCHED}")


def _read(path: Path) -> SettingsFile:
    if not path.exists():
        return SettingsFile(path, None)
    if not path.is_file() or path.stat().st_size > MAX_SETTINGS_BYTES:
        raise InputError(f"{path} is not a file of at most {MAX_SETTINGS_BYTES:,} bytes. {_UNTOUCHED}")
    data = path.read_bytes()
    # These codecs keep a byte-order mark as a character, so the same bytes are written back.
    encoding = json.detect_encoding(data).removesuffix("-sig")
    if encoding in ("utf-16", "utf-32"):
        encoding += "-le" if data.startswith(codecs.BOM_UTF16_LE) else "-be"
    try:
        return SettingsFile(
            path, data.decode(encoding, errors="surrogateescape" if encoding == "utf-8" else "strict"), encoding
        )
    except UnicodeDecodeError:
        raise InputError(f"{path} is not valid {encoding.upper()} text. {_UNTOUCHED}") from None
