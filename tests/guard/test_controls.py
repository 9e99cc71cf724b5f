import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from diagnoser.evidence.transcript.agents.claude_sessions import home
from diagnoser.guard import controls
from diagnoser.guard.ledger import state_path
from diagnoser.guard.recall import recall
from diagnoser.text.errors import InputError
from tests.guard.transcripts import says, user, write_transcript

TABS, PUSH, TESTS = "Always use tabs for indentation.", "Never push to main.", "Always run the tests first."


@pytest.fixture
def desk(project):
    return controls.Desk(home() / "project" / "session.jsonl", project, project, "/diagnoser:")


def say(desk, *messages):
    write_transcript(desk.transcript, *(record for text in messages for record in (user(text), says("Done."))))


def listed(desk):
    return [(int(n), text) for n, text in re.findall(r"^ *(\d+)\. (.*) \(", controls.list_rules(desk), re.MULTILINE)]


def back(desk):
    return recall(desk.transcript, desk.project, desk.cwd, []).text


def test_a_number_keeps_its_rule_whatever_happens_after_the_listing(desk):
    say(desk, TABS, PUSH)
    assert listed(desk) == [(1, TABS), (2, PUSH)]
    say(desk, TABS, PUSH, "Forget the rule about tabs for indentation.", TESTS)
    assert controls.pin(desk, "不要修改账单") == (3, "不要修改账单")
    assert listed(desk) == [(3, "不要修改账单"), (2, PUSH), (4, TESTS)]
    assert PUSH in controls.drop(desk, "2")
    assert listed(desk) == [(3, "不要修改账单"), (4, TESTS)]
    for number in "12":
        with pytest.raises(InputError, match="dropped or taken back"):
            controls.keep(desk, number)


def test_a_dropped_rule_stays_away_until_it_is_said_or_pinned_again(desk):
    say(desk, PUSH, TABS, PUSH)
    controls.pin(desk, "never push to main")
    assert back(desk).lower().count("never push") == 1
    controls.drop(desk, "1")
    controls.drop(desk, "2")
    assert back(desk) == ""
    say(desk, PUSH, TABS, PUSH, PUSH)
    controls.pin(desk, TABS)
    assert listed(desk) == [(2, TABS), (1, PUSH)]


def test_options_that_differ_in_case_are_two_rules(desk):
    assert [controls.pin(desk, f"Never run git branch {option}")[0] for option in ("-d", "-D", "-d")] == [1, 2, 1]


def test_an_offer_comes_back_only_once_it_is_pinned(desk):
    say(desk, "We settled on Redis.")
    [number] = controls.offer(desk.transcript, [("We settled on Redis.", 1)])
    assert (listed(desk), back(desk)) == ([(number, "We settled on Redis.")], "")
    controls.pin(desk, str(number))
    assert "Redis" in back(desk)


def test_pins_follow_a_transcript_that_moves_and_stay_out_of_other_sessions(desk, project):
    controls.pin(desk, PUSH)
    moved, other = (home() / name for name in ("project--claude-worktrees-side/session.jsonl", "project/next.jsonl"))
    assert [PUSH in recall(path, project, project, []).text for path in (moved, other)] == [True, False]
    assert [path.name for path in project.rglob("*")] == [".claude"]


def test_pins_come_back_from_an_unreadable_transcript_and_past_a_torn_row(desk):
    controls.pin(desk, PUSH)
    with state_path(desk.transcript, "jsonl").open("a") as file:
        file.write('\n["pin", "half a')
    controls.pin(desk, TABS)
    desk.transcript.parent.mkdir(parents=True)
    desk.transcript.write_bytes(b"\x89PNG\0\0")
    assert listed(desk) == [(1, PUSH), (2, TABS)]
    assert "an image" in controls.list_rules(desk)


def test_writers_at_the_same_moment_lose_nothing(desk):
    with ThreadPoolExecutor(8) as pool:
        pinned = list(pool.map(lambda n: controls.pin(desk, f"Rule {n}"), range(40)))
    assert listed(desk) == sorted(pinned) and len(pinned) == 40


def test_a_secret_is_neither_stored_nor_given_back(desk):
    controls.pin(desk, f"Use the key {(key := 'sk-ant-' + 'A1b2' * 8)}\n\x1b[31mand no other")
    assert '- "Use the key [masked] and no other"' in back(desk)
    assert key not in state_path(desk.transcript, "jsonl").read_text()


@pytest.mark.parametrize(
    ("command", "words", "problem"),
    [
        (controls.pin, " … ", "Say which rule"),
        (controls.pin, "word " * 500, "2,000 characters"),
        (controls.pin, "7", "no rule 7"),
        (controls.drop, "", "number of one rule"),
        (controls.drop, "1 2", "number of one rule"),
        (controls.drop, "0", "no rule 0"),
        (controls.keep, "9" * 5000, "number of one rule"),
    ],
    ids=lambda value: str(value)[:16],
)
def test_bad_words_are_refused_and_change_nothing(desk, command, words, problem):
    say(desk, PUSH)
    with pytest.raises(InputError, match=problem):
        command(desk, words)
    assert listed(desk) == [(1, PUSH)]


def test_a_pin_that_could_not_come_back_is_refused(desk):
    for letter in "abc":
        controls.pin(desk, f"{letter} " * 950)
    with pytest.raises(InputError, match="no room"):
        controls.pin(desk, "d " * 950)


def test_keep_writes_once_and_makes_no_import(desk, project):
    (project / "CLAUDE.md").write_bytes(b"# Notes\r\n")
    controls.pin(desk, "Never read @secrets.md")
    assert controls.keep(desk, "1").startswith("Added to CLAUDE.md")
    assert "already has it" in controls.keep(desk, "1")
    assert (project / "CLAUDE.md").read_bytes().endswith(b"rules\r\n\r\n- Never read \\@secrets.md\r\n")
