"""The client versions that the guide measures, installed from npm into the cache."""

import shutil
import subprocess
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from diagnoser.knowledge.paths import cache_dir
from diagnoser.text.errors import InputError
from diagnoser.text.versions import find_version

VERSIONS = ("2.0.77", "2.1.211", "2.1.303", "2.1.304", "2.1.341", "2.1.345", "2.1.358")
TESTED_VERSION = "2.1.358"
"""The one that the test suite runs."""

_PACKAGE = "@anthropic-ai/claude-code"
_TIMEOUT_SECONDS = 600


def versions_named(name: str) -> tuple[str, ...]:
    if name == "pinned":
        return VERSIONS
    return (find_version(_npm("view", f"{_PACKAGE}@latest", "version")) if name == "latest" else name,)


def install_client(version: str) -> Path:
    """The program of that version. It is downloaded once, and none of its install scripts is run."""
    if not version or find_version(version) != version:
        raise InputError(f'"{version}" is not a version such as {TESTED_VERSION}, "latest" or "pinned".')
    folder = cache_dir() / "clients" / version
    if not folder.is_dir():
        folder.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=folder.parent) as scratch:
            draft = Path(scratch) / version
            draft.mkdir()
            _npm("install", f"{_PACKAGE}@{version}", "--prefix", draft, "--ignore-scripts", "--no-audit", "--no-fund")
            # Another process may have got there first.
            with suppress(OSError):
                draft.rename(folder)
    packages = folder / "node_modules" / "@anthropic-ai"
    # Later versions are a native program for each platform, and earlier ones a Node.js script.
    for program in (*sorted(packages.glob("claude-code-linux-*/claude")), packages / "claude-code" / "cli.js"):
        if program.is_file():
            return program
    raise InputError(f"{folder} holds no program for this machine. Delete that folder to download it again.")


def _npm(command: str, spec: str, *options: str | Path) -> str:
    npm = shutil.which("npm")
    if not npm:
        raise InputError(f"Could not download {spec}: npm was not found.")
    try:
        return subprocess.run(
            [npm, command, spec, *options, "--no-update-notifier", "--fetch-retries=1"],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            errors="replace",
            timeout=_TIMEOUT_SECONDS,
            check=True,
        ).stdout
    except subprocess.TimeoutExpired:
        raise InputError(f"Could not download {spec}: npm took over {_TIMEOUT_SECONDS} seconds.") from None
    except subprocess.CalledProcessError as error:
        reason = " ".join(line for line in error.stderr.splitlines()[:2])
        raise InputError(f"Could not download {spec}: {reason}") from None
