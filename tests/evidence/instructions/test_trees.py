"""Picked files, which show only part of a machine, and disks with awkward things on them."""

import os

import pytest

from diagnoser.evidence.instructions.audit import audit_picked
from tests.evidence.instructions.layouts import found, loads

PROJECT = {
    "CLAUDE.md": "@docs/a.md @docs/gone.md @../up.md @~/mine.md @node_modules/x/README.md",
    "docs/a.md": "A.",
    "docs/unrelated.md": "B.",
    ".claude/rules/r.md": "---\npaths: lib/**\n---\nC.",
    "api/CLAUDE.md": "D.",
    "src/main.py": "",
}


def picked(knowledge, files, **options):
    asked = []

    def read(path):
        asked.append(path)
        return files[path].encode()

    return audit_picked(knowledge, list(files), read, **options), asked


def test_a_picked_folder_reads_only_what_it_needs_and_agrees_with_the_disk(knowledge, audit):
    result, asked = picked(knowledge, PROJECT)
    assert sorted(asked) == [".claude/rules/r.md", "CLAUDE.md", "api/CLAUDE.md", "docs/a.md"]
    assert loads(result) == loads(audit(PROJECT))


def test_what_is_not_visible_is_noted_and_never_called_broken(knowledge):
    result, _ = picked(knowledge, PROJECT)
    assert found(result) == [("glob-matches-nothing", ".claude/rules/r.md", 2), ("import-missing", "CLAUDE.md", 1)]
    assert "home folder" in result.evidence.notes[0]
    assert "../up.md, ~/mine.md, node_modules/x/README.md" in result.evidence.notes[1]


def test_single_files_take_their_usual_places(knowledge):
    files = {
        "CLAUDE.md": "Use pnpm. @docs/gone.md",
        "style.md": "Use yarn.",
        "scoped.md": "---\npaths: lib/**\n---\nC.",
        "MEMORY.md": "- note\n" * 201,
        "settings.json": "{",
    }
    result, _ = picked(knowledge, files, whole_folder=False)
    assert sorted(kind for kind, _, _ in found(result)) == ["broken-settings", "memory-overflow", "rules-clash"]
    assert "style.md was taken to be .claude/rules/style.md." in result.evidence.notes


def test_a_file_that_cannot_be_read_does_not_stop_the_rest(knowledge):
    def read(path):
        if path == "CLAUDE.md":
            raise PermissionError(13, "Permission denied")
        return b"A."

    result = audit_picked(knowledge, ["CLAUDE.md", "CLAUDE.local.md"], read)
    assert loads(result) == {"CLAUDE.md": "never", "CLAUDE.local.md": "start"}
    assert "Permission denied" in result.evidence.findings[0].message


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="Windows has no named pipes in folders.")
def test_pipes_and_link_loops_become_findings(audit, project):
    rules = project / ".claude" / "rules"
    rules.mkdir(parents=True)
    os.mkfifo(project / "CLAUDE.md")
    os.mkfifo(project / ".claude" / "settings.json")
    (rules / "self.md").symlink_to("self.md")
    (rules / "again").symlink_to(".")
    (rules / "outside").symlink_to(project.parent)
    (project / "loop").symlink_to(".")
    result = audit({".claude/rules/a.md": "A."})
    assert loads(result)[".claude/rules/a.md"] == "start"
    assert [(kind, path) for kind, path, _ in found(result)] == [
        ("import-outside", ".claude/rules/outside"),
        ("unreadable", ".claude/rules/self.md"),
        ("broken-settings", ".claude/settings.json"),
        ("unreadable", "CLAUDE.md"),
    ]


def test_findings_of_one_kind_are_capped_and_counted(audit):
    evidence = audit({"CLAUDE.md": " ".join(f"@{n}.md" for n in range(510))}).evidence
    assert len(evidence.findings) == 500
    assert "10 more findings of the kind import-missing are not shown." in evidence.notes
