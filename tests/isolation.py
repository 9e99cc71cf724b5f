"""Keep tests and benchmarks away from the real home folder and from any agent's settings."""

import os
import shutil
import sys
from pathlib import Path

import playwright
from platformdirs import user_cache_path

from diagnoser.knowledge.paths import cache_dir


def keep_tool_settings():
    """Name the caches and package settings outright, so that they are still found once the home folder moves."""
    home = Path.home()
    settings = {"DIAGNOSER_CACHE": cache_dir().absolute(), "NPM_CONFIG_USERCONFIG": home / ".npmrc"}
    # Windows keeps the rest under APPDATA and LOCALAPPDATA, which do not move.
    if sys.platform != "win32":
        settings |= {
            "PLAYWRIGHT_BROWSERS_PATH": user_cache_path("ms-playwright"),
            "PIP_CACHE_DIR": user_cache_path("pip"),
        }
        for folder in ("Library/Application Support/pip", ".config/pip", ".pip"):
            if (home / folder / "pip.conf").is_file():
                settings.setdefault("PIP_CONFIG_FILE", home / folder / "pip.conf")
    for name, path in settings.items():
        os.environ.setdefault(name, str(path))
    # The build is tested with Node and without. Playwright brings one for a machine that has none.
    if not shutil.which("node"):
        os.environ["PATH"] += f"{os.pathsep}{Path(playwright.__file__).parent / 'driver'}"


def scratch_home(folder):
    """Make an empty home and an empty managed folder inside `folder`, and return the variables that point at them."""
    home, managed = folder / "home", folder / "managed"
    home.mkdir()
    managed.mkdir()
    return {
        "HOME": str(home),
        "USERPROFILE": str(home),
        "CLAUDE_CONFIG_DIR": str(home / ".claude"),
        "CODEX_HOME": str(home / ".codex"),
        "DIAGNOSER_MEMORY_DIR": str(folder / "memory"),
        "DIAGNOSER_STATE_DIR": str(folder / "state"),
        "DIAGNOSER_MANAGED_DIR": str(managed),
    }
