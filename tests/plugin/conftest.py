import json
import os
import subprocess
import sys
from dataclasses import replace

import pytest

from diagnoser.evidence.transcript.agents.claude_sessions import home
from diagnoser.fixes.changes import apply
from diagnoser.knowledge.records import Team
from diagnoser.plugin.installation import building


@pytest.fixture(scope="session")
def built(knowledge, tmp_path_factory):
    """The plugin's folder. Its data folder is beside it, and shared, so that the code is compiled once."""
    out = tmp_path_factory.mktemp("it's built") / "market"
    apply(building(replace(knowledge, team=Team("Payments", house_rules=("One ticket a session.",))), out), out)
    return out / "diagnoser"


@pytest.fixture
def project(tmp_path):
    (folder := tmp_path / "my $project").mkdir()
    return folder


@pytest.fixture
def transcript():
    return home() / "project" / "session.jsonl"


@pytest.fixture
def fire(built, project, transcript):
    """Run a hook as the client does, with nothing on PATH but sh. Returns its JSON, or else its text."""
    if sys.platform == "win32":
        pytest.skip("The launcher needs sh.")

    def run(event, data=None, env=None, **fields):
        [entry] = json.loads((built / "hooks/hooks.json").read_text())["hooks"][event]
        given = {"session_id": "session", "transcript_path": str(transcript), "cwd": str(project), **fields}
        done = subprocess.run(
            f"/bin/{entry['hooks'][0]['command']}",
            shell=True,
            input=json.dumps(given).encode() if data is None else data,
            cwd=project,
            env={
                **{name: os.environ[name] for name in ("HOME", "CLAUDE_CONFIG_DIR", "DIAGNOSER_MANAGED_DIR")},
                "PATH": "/nowhere",
                "DIAGNOSER_PYTHON": sys.executable,
                "CLAUDE_PLUGIN_ROOT": str(built),
                "CLAUDE_PLUGIN_DATA": str(built.parents[1] / "data"),
                **(env or {}),
            },
            capture_output=True,
        )
        assert (done.returncode, done.stderr) == (0, b"")
        return json.loads(done.stdout) if done.stdout.startswith(b"{") else done.stdout.decode()

    return run


@pytest.fixture
def command(fire):
    """What the user is shown. It fails if the command would go on to the model."""

    def run(name, words="", **more):
        reply = fire("UserPromptExpansion", command_name=f"diagnoser:{name}", command_args=words, **more)
        assert reply.get("decision") == "block" or reply["continue"] is False
        return reply.get("reason") or reply["stopReason"]

    return run
