"""Fetch a package with the user's own npm, which knows their registry, proxy and certificates."""

import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from diagnoser.text.errors import InputError

TIMEOUT_SECONDS = 300
# npm's own retries keep an offline user waiting for over a minute.
_OPTIONS = ("--ignore-scripts", "--no-update-notifier", "--fetch-retries=1", "--fetch-retry-mintimeout=1000")


def find_npm() -> str | None:
    """The full path, because Windows cannot start npm.cmd by its bare name."""
    return shutil.which("npm")


def pack(npm: str, spec: str) -> bytes:
    """The tarball of `spec`, which is name@version."""
    with TemporaryDirectory(prefix="diagnoser-npm-") as folder:
        try:
            done = subprocess.run(
                [npm, "pack", spec, *_OPTIONS],
                cwd=folder,
                stdin=subprocess.DEVNULL,
                capture_output=True,
                encoding="utf-8",
                errors="replace",
                timeout=TIMEOUT_SECONDS,
            )
        except subprocess.TimeoutExpired:
            raise InputError(f"Could not download {spec}: npm took over {TIMEOUT_SECONDS} seconds.") from None
        except OSError as error:
            raise InputError(f"Could not download {spec}: {npm} did not start ({error.strerror}).") from None
        tarball = next(Path(folder).glob("*.tgz"), None)
        if done.returncode or not tarball:
            reason = next((line.strip() for line in done.stderr.splitlines() if "err" in line.lower()), "")
            raise InputError(f"Could not download {spec}: {reason.rstrip('.') or 'npm gave no file'}.")
        return tarball.read_bytes()
