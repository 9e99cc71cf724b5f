"""`diagnoser audit` and its manual page."""

import json
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from diagnoser.evidence.instructions.checks.registry import CHECKS
from tests.evidence.instructions.layouts import write

ROOT = Path(__file__).resolve().parents[2]
MANUAL = (ROOT / "docs/manual/audit.md").read_text(encoding="utf-8")
CONTRIBUTING = (ROOT / "CONTRIBUTING.md").read_text(encoding="utf-8")
COMMANDS = sorted(set(re.findall(r"(?:^|`)diagnoser (audit(?!.*--yes)[^`\n]*)", MANUAL, re.MULTILINE)))


def shown(language):
    return re.findall(rf"```{language}\n(.*?)```", MANUAL, re.DOTALL)


@pytest.fixture
def project(tmp_path):
    files = {
        "CLAUDE.md": "Use pnpm.\nThe plan: @docs/plan.md",
        "docs/plan.md": "Ship on Friday",
        "AGENTS.md": "Write short commits",
    }
    write(tmp_path.resolve() / "app", files)
    return tmp_path.resolve() / "app"


@pytest.mark.parametrize("command", COMMANDS)
def test_the_manuals_commands_run_and_change_nothing(run_cli, project, command):
    before = {path: path.stat().st_mtime_ns for path in project.rglob("*")}
    done = run_cli(*shlex.split(command), cwd=project)
    assert (done.returncode, done.stderr) == (int("--fail-on-findings" in command), "")
    assert "agents-hidden" in done.stdout
    assert {path: path.stat().st_mtime_ns for path in project.rglob("*")} == before


def test_the_manual_shows_the_real_trees(run_cli, project):
    output = run_cli("audit", project).stdout
    assert [tree in output for tree in shown("text")] == [True, True]


def test_the_manuals_table_is_that_of_the_records():
    table = "\n".join(
        ["| Id | What is wrong |", "|---|---|", *(f"| `{c.id}` | {c.when} |" for c in CHECKS.values()), "", ""]
    )
    assert table in MANUAL, f"It should read:\n{table}"


def test_the_recipe_for_a_new_check_works(project):
    (recipe,) = (
        code for code in re.findall(r"```python\n(.*?)```", CONTRIBUTING, re.DOTALL) if "EMPTY_HEADING" in code
    )
    # What registry.py would hold after the recipe's one registration.
    registered = """
from diagnoser.cli import main
from diagnoser.evidence.instructions.checks.registry import CHECKS
CHECKS[EMPTY_HEADING.id] = EMPTY_HEADING
main()
"""
    write(project, {"AGENTS.md": "", "CLAUDE.md": "# Style\n\nShort.\n\n## Tests\n"})
    command = [sys.executable, "-X", "utf8", "-c", recipe + registered, "audit", project, "--fail-on-findings"]
    done = subprocess.run(command, capture_output=True, encoding="utf-8")
    assert done.returncode == 1
    assert "(empty-heading)\n\n- CLAUDE.md, line 5: Nothing stands under this heading." in done.stdout


def test_like_findings_are_grouped_and_the_rest_wait_for_full(run_cli, project):
    write(project, {f"{name}/AGENTS.md": f"For {name}." for name in ("api", "web")})
    write(project, {"CLAUDE.md": "@AGENTS.md\n" + "".join(f"- See `docs/part{n}.md`.\n" for n in range(12))})
    output = run_cli("audit", project).stdout
    assert "- api/AGENTS.md; web/AGENTS.md: Claude Code never loads this: hidden by CLAUDE.md." in output
    assert (output.count("is not in the project"), output.count("name that it has now")) == (10, 1)
    assert "And 2 more" in output
    assert run_cli("audit", project, "--full").stdout.count("is not in the project") == 12


def test_the_manuals_workflow_fails_a_build_on_a_stale_name(run_cli, tmp_path):
    (workflow,) = (each for each in map(yaml.safe_load, shown("yaml")) if "jobs" in each)
    command = shlex.split(workflow["jobs"]["audit"]["steps"][-1]["run"])
    write(tmp_path, {"CLAUDE.md": "Run `make check`.", "Makefile": "test:\n"})
    done = run_cli(*command[1:], cwd=tmp_path)
    assert done.returncode == 1
    assert done.stdout.startswith("::warning file=CLAUDE.md,line=1,title=stale-reference::")


def test_fix_asks_then_changes_once_and_is_undone(run_cli, project):
    before = (project / "CLAUDE.md").read_bytes()
    assert "+@AGENTS.md" in run_cli("audit", "--fix", cwd=project).stdout
    assert (project / "CLAUDE.md").read_bytes() == before
    done = run_cli("audit", "--fix", "--yes", "--json", "--fail-on-findings", cwd=project)
    assert (done.returncode, json.loads(done.stdout)["findings"]) == (0, [])
    assert "Start-up grows by about" in done.stderr
    assert "Nothing to change" in run_cli("audit", "--fix", "--yes", cwd=project).stdout
    assert run_cli("fix", "--undo", "--yes", cwd=project).returncode == 0
    assert (project / "CLAUDE.md").read_bytes() == before


def test_the_pre_commit_hook_passes_once_the_finding_is_silenced(run_cli, tmp_path):
    (hook,) = yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_text(encoding="utf-8"))
    assert yaml.safe_load(shown("yaml")[-1])["repos"][0]["hooks"] == [{"id": hook["id"]}]
    silenced = shown("markdown")[0]
    for text, status in ((silenced.partition("\n")[2], 1), (silenced, 0)):
        write(tmp_path, {"CLAUDE.md": text})
        assert run_cli(*shlex.split(hook["entry"])[1:], cwd=tmp_path).returncode == status


def test_json_for_one_file(run_cli, project):
    write(project, {"src/CLAUDE.md": "A.", "web/CLAUDE.md": "B."})
    document = json.loads(run_cli("audit", project, "--for", "src/a.ts", "--json").stdout)
    assert [(Path(file["path"]), file["loads"], file["lines"]) for file in document["files"]] == [
        (project / "CLAUDE.md", "start", 2),
        (project / "docs/plan.md", "start", 1),
        (project / "src/CLAUDE.md", "on-demand", 1),
    ]
    assert [file["after_compaction"] == "yes" for file in document["files"]] == [True, True, False]
    assert document["findings"][0].keys() >= {"id", "cause", "message", "path", "line", "fix"}


def test_a_clash_quotes_both_rules_once_as_plain_text(run_cli, project):
    write(project, {"CLAUDE.local.md": "Use yarn \x1b[2J."})
    output = run_cli("audit", project).stdout
    assert "This one says “Use yarn .” CLAUDE.md, line 1, says “Use pnpm.”" in output
    assert output.count("Use yarn") == 1
    assert "\x1b" not in output


def test_annotations_escape_the_path(run_cli, tmp_path):
    write(tmp_path, {"a,b%/CLAUDE.md": "\n@gone.md"})
    first, last = run_cli("audit", tmp_path, "--github", env={"GITHUB_WORKSPACE": tmp_path}).stdout.splitlines()
    assert first.startswith("::warning file=a%2Cb%25/CLAUDE.md,line=2,title=import-missing::")
    assert last == "Instruction files: 1. Findings: 1."


def test_no_files_is_said_plainly(run_cli, tmp_path):
    output = run_cli("audit", tmp_path).stdout
    assert "No instruction files were found" in output
    assert "Findings" not in output


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--yes"], "Give both"),
        (["--fix", "--json"], "Add --yes"),
        (["gone"], "does not exist"),
        (["CLAUDE.md"], "not a folder"),
        (["--client-version", "new"], "not a version"),
    ],
)
def test_bad_usage_is_named(run_cli, project, arguments, message):
    done = run_cli("audit", *arguments, cwd=project)
    assert (done.returncode, done.stdout) == (2, "")
    assert message in done.stderr


def test_a_finding_that_is_only_worth_checking_does_not_fail_a_build(run_cli, tmp_path):
    write(tmp_path, {"CLAUDE.md": "## Orion\n\nUse pnpm.\n\n## Vega\n\nUse yarn."})
    done = run_cli("audit", tmp_path, "--fail-on-findings")
    assert (done.returncode, "Worth checking" in done.stdout) == (0, True)
