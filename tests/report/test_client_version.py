import pytest

from tests.guard.transcripts import compaction, says, user, uses, write_transcript


def scan(run_cli, tmp_path, version, *records):
    path = write_transcript(tmp_path / "session.jsonl", *({"version": version, "cwd": "/app", **r} for r in records))
    return run_cli("scan", path, "--full").stdout


@pytest.mark.parametrize(("version", "noted"), [("2.1.211", False), ("9.0.0", True)])
def test_scan_says_when_a_healthy_session_is_newer_than_any_measured(run_cli, tmp_path, version, noted):
    shown = scan(run_cli, tmp_path, version, user("Add a login page."), says("Done."))
    assert "We found no harm" in shown
    assert shown.count("newer than any version measured") == noted


@pytest.mark.parametrize(("version", "skills"), [("2.1.211", "lost"), ("2.1.358", "kept"), ("9.0.0", "kept")])
def test_scan_says_what_a_compaction_does_on_the_version_of_the_transcript(run_cli, tmp_path, version, skills):
    rule = {"type": "nested_memory", "path": "/app/api/CLAUDE.md", "content": {"content": "Never edit money.py."}}
    edit = uses("Edit", "Done.", file_path="/app/api/money.py", old_string="1", new_string="2")
    start = (user("Fix the totals."), says("Looking."), {"type": "attachment", "attachment": rule})
    shown = scan(run_cli, tmp_path, version, *start, *compaction(), *edit)
    assert f"#skill-list): {skills}." in shown or f"The list of skills: {skills}." in shown
    assert shown.count("newer than any version measured") == (version == "9.0.0")
