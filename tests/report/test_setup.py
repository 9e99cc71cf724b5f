import re

import pytest

from diagnoser.report.case import Setup
from diagnoser.report.render.markdown import blocks_markdown
from diagnoser.report.result import Known, cause_result, result_section
from diagnoser.report.setup import fitted, known_bugs, read_setup
from diagnoser.text.errors import InputError
from diagnoser.wizard.screen import screen_html

COMPACTION = "symptom=lost-place&onset=after-compaction&where=task"


def test_a_result_says_what_it_assumes(knowledge):
    assert "assume a current Claude Code, in a terminal" in screen_html(knowledge, COMPACTION)
    assert "assume Claude Code 2.1.300, on the web" in screen_html(
        knowledge, f"{COMPACTION}&version=2.1.300&surface=web"
    )


def test_another_agent_gets_fixes_with_nothing_of_claude_codes(knowledge):
    for agent in knowledge.agents.values():
        if agent.id == "claude-code":
            continue
        theirs = fitted(knowledge, Setup(agent.id))
        for cause in theirs.causes.values():
            text = blocks_markdown([result_section(cause_result(theirs, cause, Known()))])
            assert cause.recover
            assert cause.prevent
            assert not re.search(r"CLAUDE\.md|\.claude|Claude Code", text)
            assert set(re.findall("`(/[a-z]+)", text)) <= {agent.compact, agent.clear, agent.context}, (
                agent.id,
                cause.id,
            )


def test_commands_follow_the_agent(knowledge):
    html = screen_html(knowledge, f"{COMPACTION}&agent=gemini-cli")
    assert "<code>/compress</code>" in html
    assert "These steps are for Gemini CLI" in html


def test_a_surface_shows_its_own_route_and_no_other(knowledge):
    html = screen_html(knowledge, f"{COMPACTION}&surface=ide")
    assert "<strong>IDE extension:</strong>" in html
    assert "<strong>Web:</strong>" not in html


def test_an_old_version_loses_newer_steps_and_hears_of_its_bugs(knowledge):
    old, current = screen_html(knowledge, f"{COMPACTION}&version=2.1.40"), screen_html(knowledge, COMPACTION)
    assert "Summarize from here" in current
    assert "Summarize from here" not in old
    assert "for the steps that are left out" in old
    assert "Known bugs" in old
    assert "Known bugs" not in current


@pytest.mark.parametrize(("version", "has_it"), [("2.1.303", True), ("2.1.304", False), ("", False)])
def test_a_fixed_bug_is_named_only_before_its_fix(knowledge, version, has_it):
    assert (
        "skill-list-dropped" in [bug.id for bug in known_bugs(knowledge, Setup(version=version), ["compaction"])]
    ) == has_it


def test_a_setup_is_read_generously_and_refused_clearly(knowledge):
    assert read_setup(knowledge, version="2.1.304 (Claude Code)") == Setup(version="2.1.304")
    for bad, expected in (({"agent": "vim"}, "claude-code, codex"), ({"version": "new"}, "three numbers")):
        with pytest.raises(InputError, match=expected):
            read_setup(knowledge, **bad)


def test_the_wizard_uses_what_was_measured_on_the_readers_version(knowledge):
    assert "Versions differ in what a compaction brings back. For 2.1.211" in screen_html(
        knowledge, f"{COMPACTION}&version=2.1.211"
    )
    assert "newer than any version measured" in screen_html(knowledge, f"{COMPACTION}&version=9.0.0")
