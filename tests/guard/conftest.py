import json
import os
import subprocess

import pytest


@pytest.fixture
def project(tmp_path):
    folder = tmp_path / "it's my project"
    (folder / ".claude").mkdir(parents=True)
    return folder


@pytest.fixture
def settings(project):
    return project / ".claude" / "settings.local.json"


@pytest.fixture
def run_hook(project, settings):
    """Run the installed hook as the client does. A path is sent as the transcript's, and bytes as they are."""

    def run(given, cwd=project):
        [hook] = json.loads(settings.read_text())["hooks"]["SessionStart"][-1]["hooks"]
        event = {"transcript_path": str(given), "cwd": str(cwd), "source": "compact"}
        done = subprocess.run(
            [hook["command"], *hook["args"]] if "args" in hook else hook["command"],
            shell="args" not in hook,
            input=given if isinstance(given, bytes) else json.dumps(event).encode(),
            cwd=project,
            env={"PATH": "", "CLAUDE_PROJECT_DIR": str(project)}
            | {name: os.environ.get(name, "") for name in ("SYSTEMROOT", "HOME", "CLAUDE_CONFIG_DIR")},
            capture_output=True,
        )
        assert done.returncode == 0, done.stderr
        return done.stdout.decode()

    return run
