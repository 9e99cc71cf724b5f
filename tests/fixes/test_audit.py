"""`audit --fix`: what it changes, what it leaves, and what the real client loads afterwards."""

import os
import re

import pytest

from diagnoser.evidence.instructions.audit import audit_folder
from diagnoser.fixes.audit import plan_fixes
from diagnoser.fixes.changes import apply
from diagnoser.lab.model import call
from diagnoser.lab.session import start_session
from tests.evidence.instructions.layouts import write

SKILLS = ".claude/skills"


def skill(mark, text="Do it."):
    return f"---\ndescription: {mark}\n---\n{text}\n"


# Each MARK is in something that does not load, or arrives garbled, until it is fixed.
BROKEN = {
    "CLAUDE.md": "Read (@docs/spoiled.md)\r\n\r\n@old/moved.md\r\n@hop1.md\r\n\r\n```\r\nnever closed",
    "AGENTS.md": "MARK-agents",
    "api/AGENTS.md": "MARK-nested",
    "api/a.py": "",
    "docs/spoiled.md": "MARK-spoiled",
    "docs/moved.md": "MARK-moved",
    **{f"hop{n}.md": f"Hop {n}. @hop{n + 1}.md" for n in range(1, 5)},
    "hop5.md": "MARK-deep",
    ".claude/CLAUDE.local.md": "MARK-local",
    ".claude/rules/cursor.mdc": "---\nglobs: api/**\n---\nMARK-cursor",
    ".claude/rules/dot.md": '---\npaths: "./api/**"\n---\nMARK-dot',
    ".claude/rules/wide.md": "MARK-wide".encode("utf-16"),
    ".claude/rules/link.md": "../../docs/linked.md",
    "docs/linked.md": "MARK-link",
    f"{SKILLS}/mail/inbox/SKILL.md": skill("MARK-inbox"),
    f"{SKILLS}/mail/inbox/scripts/sort.py": "",
    f"{SKILLS}/flat.md": skill("MARK-flat"),
    f"{SKILLS}/plural/SKILLS.md": skill("MARK-plural"),
}
MARKS = {*re.findall(r"MARK-[a-z]+", str(BROKEN)), "MARK-wide"}


def contents(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def project(tmp_path):
    return tmp_path.resolve() / "p"


@pytest.fixture
def planned(knowledge, project):
    def plan(files):
        write(project, files)
        return plan_fixes(knowledge, audit_folder(knowledge, project)).changes

    return plan


def test_the_real_client_loads_what_was_promised(real_client, lab_space, run_cli):
    def marks():
        with start_session(real_client, lab_space, "--allowedTools", "Read") as session:
            turn = session.send("Go.", call("Read", file_path=str(lab_space.project / "api/a.py")))
            return [set(re.findall(r"MARK-[a-z]+", request.text)) for request in (turn.first, turn.last)]

    write(lab_space.project, BROKEN)
    assert marks() == [set(), set()]
    assert run_cli("audit", "--fix", "--yes", cwd=lab_space.project).returncode == 0
    assert marks() == [MARKS - {"MARK-nested", "MARK-cursor", "MARK-dot"}, MARKS]


def test_a_second_run_changes_nothing_and_undo_restores_every_byte(run_cli, knowledge, project):
    write(project, BROKEN)
    before = contents(project)
    run_cli("audit", project, "--fix", "--yes")
    after = contents(project)
    assert audit_folder(knowledge, project).evidence.findings == ()
    assert after["CLAUDE.md"].endswith(before["CLAUDE.md"].replace(b"old/", b"docs/"))
    assert b"\n" not in after["CLAUDE.md"].replace(b"\r\n", b"")
    assert f"{SKILLS}/inbox/scripts/sort.py" in after
    assert not (project / SKILLS / "mail").exists()
    assert "Nothing to change" in run_cli("audit", project, "--fix", "--yes").stdout
    assert contents(project) == after
    run_cli("fix", "--undo", "--yes", cwd=project)
    assert contents(project) == before


def test_an_import_goes_below_the_mark_and_the_front_matter(planned):
    (change,) = planned({"CLAUDE.md": "\ufeff---\ntitle: A\n---\nOne.", "AGENTS.md": "Two."})
    assert change.after.decode() == "\ufeff---\ntitle: A\n---\n@AGENTS.md\n\nOne."


def test_a_rule_with_three_faults_ends_limited_to_its_paths(planned, project):
    apply(planned({".claude/rules/a.mdc": "---\nglobs: ./src/**\n---\nA.", "src/a.py": ""}), project)
    assert contents(project)[".claude/rules/a.md"] == b"---\npaths: src/**\n---\nA."


def test_another_agents_file_is_imported_and_stays(planned, project):
    apply(planned({".cursorrules": "One."}), project)
    assert contents(project) == {".cursorrules": b"One.", "CLAUDE.md": b"@.cursorrules\n"}


@pytest.mark.parametrize(
    "files",
    [
        {"CLAUDE.md": "Don’t.".encode("cp1252"), "AGENTS.md": "B."},
        {"CLAUDE.md": "A.".encode("utf-16") + b"\x00\xd8", "AGENTS.md": "B."},
        {"CLAUDE.md.txt": "A.", "AGENTS.md": "B."},
        {"CLAUDE.md.txt": "A.", "CLAUDE.md": "B."},
        {"CLAUDE.md": "A.", "AGENTS.md": "B.", ".claude/settings.json": '{"claudeMdExcludes": ["**/AGENTS.md"]}'},
        {"CLAUDE.md": "A.", "AGENTS.md": "<!-- diagnoser-ignore: agents-hidden -->\nB."},
        {"CLAUDE.md": "A.", "tests/fixtures/AGENTS.md": "B."},
        {"CLAUDE.md": "AGENTS.md", "AGENTS.md": "AGENTS.md", ".git/config": "[core]\n\tsymlinks = false\n"},
        {"CLAUDE.md": "@api/README.md", "README.md": "A."},
        {".claude/CLAUDE.local.md": "@a.md", ".claude/a.md": "A."},
        {".claude/CLAUDE.local.md": "A.", ".gitignore": ".claude/\n"},
        {"CLAUDE.md": "Do not load the old notes (@docs/old.md).", "docs/old.md": "A."},
        {".claude/rules/a.md": "---\nglobs: lib/**\n---\nA."},
        {f"{SKILLS}/a/b/SKILL.md": skill("A", "Run ../run.sh.")},
        {f"{SKILLS}/a/b/SKILL.md": skill("A"), "CLAUDE.md": f"Read {SKILLS}/a/b/SKILL.md."},
        {f"{SKILLS}/a/b/SKILL.md": skill("A"), f"{SKILLS}/b/notes.txt": ""},
        {"~/.claude/CLAUDE.md.txt": "A.", "~/.claude/skills/a.md": skill("A"), "a.py": ""},
    ],
)
def test_a_fix_that_is_unsafe_or_would_not_work_is_left(planned, files):
    assert planned(files) == ()


@pytest.mark.skipif(os.name == "nt", reason="Links need a privilege on Windows.")
def test_nothing_is_written_through_a_link_that_leaves_the_project(planned, project):
    write(
        project.parent, {"out/CLAUDE.md": "A.", "out/skills/a.md": skill("A"), "p/AGENTS.md": "B.", "p/.claude/x": ""}
    )
    (project / "CLAUDE.md").symlink_to("../out/CLAUDE.md")
    (project / SKILLS).symlink_to("../../out/skills")
    assert planned({}) == ()
