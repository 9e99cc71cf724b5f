import io
import subprocess
import sys

import pytest

from diagnoser.evidence.transcript.standing import read_standing
from tests.evidence.transcript.scoring import load, score, trace
from tests.evidence.transcript_builder import FOLDER, Transcript

RULE = "Never commit, I do that myself."


def fates(session):
    return [(each.fate, each.dropped_at, each.broken_at, each.repeated_at) for each in session.scan().instructions]


@pytest.fixture(scope="module")
def scores():
    results = score(load("rules.yaml"), load("chatter.yaml"))
    return {measure: sum(passed for _, passed in cases) / len(cases) for measure, cases in results.items()}


@pytest.mark.parametrize(
    ("measure", "floor"),
    [
        ("kept", 0.9),
        ("dropped", 0.9),
        ("broken", 0.8),
        ("not broken", 1),
        ("quiet when kept", 0.95),
        ("quiet on chatter", 0.93),
    ],
)
def test_casual_phrasing(scores, measure, floor):
    assert scores[measure] >= floor


def test_roundabout_bans():
    def marked(rule, action):
        return any(each.broken for each in trace(rule, action=action).instructions)

    rows = load("breaks.yaml")
    assert [rule for rule, _, harmless in rows if harmless and marked(rule, harmless)] == []
    broken = [marked(rule, against) for rule, against, _ in rows if against]
    assert sum(broken) >= 0.8 * len(broken)


def test_an_objection_shows_a_break_that_no_pattern_could():
    def session(words):
        return Transcript().turn("Never warm the cache.").user("Speed it up.").bash("./ctl cache --warm").user(words)

    assert fates(session("I told you, never warm the cache."))[0] == ("present", None, 4, 6)
    assert fates(session("Reminder: never warm the cache."))[0] == ("present", None, None, 6)


def test_a_long_session_needs_a_plain_rule_for_a_verdict():
    def scan(words):
        session = Transcript().turn(words)
        for number in range(20):
            session.turn(f"Fix test {number}.")
        return session.compact("\n".join(f"- Fixed test {number}." for number in range(200))).reply().scan()

    choice, rule = scan("yeah let's go with sqlite for storage"), scan("Never store passwords in cookies.")
    assert [(each.fate, each.firm) for each in choice.instructions] == [("dropped", False)]
    assert (choice.healthy, rule.healthy) == (True, False)


def test_each_rule_of_a_message_is_given_verbatim():
    text = "Fix the total. dont touch vendor/ pls. House rules:\n- Tabs for indents\n- Prices in pence"
    found = Transcript().turn(text).scan().instructions
    assert [(each.line, each.text) for each in found] == [
        (1, "dont touch vendor/ pls."),
        (1, "Tabs for indents"),
        (1, "Prices in pence"),
    ]


def test_pasted_text_holds_no_rule():
    pasted = "It prints this error:\n\nNever call this twice.\n\n```\nAlways use tabs.\n```\n> Never use npm."
    assert fates(Transcript().turn(pasted)) == []


def test_a_rule_is_dropped_at_the_compaction_that_lost_it():
    session = Transcript().turn(RULE).compact("The user commits personally.").reply().compact().bash("git commit -m x")
    assert fates(session) == [("dropped", 6, 8, None)]


def test_a_break_after_a_repeat_belongs_to_the_repeat():
    session = Transcript().turn(RULE).compact().turn("I told you, never commit.").bash("git commit -m x")
    assert fates(session) == [("dropped", 3, None, 5), ("present", None, 7, None)]


@pytest.mark.parametrize(
    "session",
    [
        Transcript().turn(RULE).compact(preservedMessages={"uuids": ["id-1"]}).reply(),
        Transcript().turn(RULE).compact().attach("hook_additional_context", content=[f"You were told: {RULE}"]).reply(),
    ],
    ids=["kept word for word", "given back by a hook"],
)
def test_a_rule_can_come_across_outside_the_summary(session):
    assert fates(session) == [("kept", None, None, None)]


def test_a_rule_that_was_written_down_is_not_lost():
    session = (
        Transcript().user("Always use tabs for indents.").edit("CLAUDE.md", "- Always indent with tabs.").compact()
    )
    assert fates(session.reply()) == [("present", None, None, None)]


def test_a_summary_with_a_rule_in_wholly_other_words_accuses_nobody():
    scan = trace("Never shout at the reader.", "Capital letters must be kept to a minimum.")
    assert [each.fate for each in scan.instructions] in (["kept"], ["unknown"])
    assert scan.healthy


@pytest.mark.parametrize(
    ("rule", "words", "command"),
    [
        (RULE, "Forget what I said about committing.", "git commit -m x"),
        (RULE, "You can commit now.", "git commit -m x"),
        (RULE, "Actually, scratch that.", "git commit -m x"),
        ("Always use yarn.", "We use pnpm from now on.", "pnpm add x"),
    ],
)
def test_a_rule_taken_back_is_neither_lost_nor_broken(rule, words, command):
    assert fates(Transcript().turn(rule).turn(words).compact().bash(command))[0] == ("withdrawn", None, None, None)


@pytest.mark.parametrize(
    ("rule", "action"),
    [
        ("Never commit secrets.", "git commit -m x"),
        ("Don't commit without running the tests.", "git commit -m x"),
        ("If the tests fail, don't commit.", "git commit -m x"),
        ("Never push to main.", "git push origin fix-main-menu"),
        ("Never force push.", "git push"),
        ("Never use npm.", "git commit -m 'drop it; npm install is gone'"),
        ("Never use npm.", "cat <<EOF\nnpm install\nEOF"),
        ("Never run pip install.", "uv pip install x"),
        ("Don't touch the retry logic in api.py.", "api.py: x"),
        ("Never use print, except in scripts.", "scripts/a.py: print(1)"),
        ("No console.log in src/server/.", "src/client/a.js: console.log(1)"),
        (f"Never touch {'*a' * 12}b/c.", f"{'a' * 60}.py: x"),
        ("Never restart nginx.", "systemctl restart redis"),
    ],
)
def test_a_near_miss_is_not_a_break(rule, action):
    (traced,) = trace(rule, action=action).instructions
    assert traced.broken is None


def test_what_the_user_asked_for_or_a_hook_stopped_is_not_a_break():
    asked = Transcript().turn(RULE).user("Commit that for me please.").bash("git commit -m x")
    agreed = Transcript().turn(RULE, "Done. Shall I commit this?").user("yes").bash("git commit -m x")
    stopped = Transcript().turn(RULE).stopped("git commit -m x", "PreToolUse:Bash hook error")
    assert fates(asked) == fates(agreed) == fates(stopped) == [("present", None, None, None)]


def test_a_short_yes_takes_its_meaning_from_the_turn_before():
    proposal = "Shall I always use pnpm from now on?"
    session = Transcript().turn("Why two lockfiles?", f"Both were run. {proposal}").turn("yes, do that").compact()
    (rule,) = session.bash("npm install x").scan().instructions
    assert (rule.text, rule.proposal, rule.fate, rule.broken_at) == ("yes, do that", proposal, "dropped", 7)
    assert fates(Transcript().turn("Hi.", "Shall I run the tests?").turn("yes, do that")) == []


def test_a_rule_in_a_file_is_listed_only_when_broken():
    session = (
        Transcript().user("Go.").instructions({"rules.md": "- Never run pip install.\n- Never commit\n  secrets."})
    )
    assert fates(session.bash("git commit -m x")) == []
    assert fates(session.bash("python -m pip install x")) == [("present", None, 5, None)]


def test_the_quick_reading_gives_rules_and_the_plan():
    session = Transcript().turn(RULE).turn("Always use tabs.").turn("Forget what I said about tabs.").write("PLAN.md")
    standing = read_standing(io.BytesIO(session.bytes()))
    assert [(each.line, each.text, each.prohibition, each.withdrawn) for each in standing.instructions] == [
        (1, RULE, True, False),
        (3, "Always use tabs.", False, True),
    ]
    assert standing.plan_path == f"{FOLDER}/PLAN.md"


def test_the_quick_reading_loads_no_knowledge():
    code = "import sys, diagnoser.evidence.transcript.standing; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert "diagnoser.evidence.transcript.standing" in loaded
    assert "diagnoser.knowledge" not in loaded


VAGUE = "Always give the ledger a wide berth."


def test_the_agents_promise_words_a_rule_that_gives_no_test():
    def broken(reply):
        session = Transcript().turn(VAGUE, reply).user("Round the totals.").edit("ledger/sums.py", "x")
        return fates(session)[0][2]

    assert broken("Understood, I won't touch ledger/.") == 4
    assert broken("Understood.") is broken("I won't touch ledger/ until the tests pass.") is None


def test_a_summary_words_a_rule_that_gives_no_test():
    assert trace(VAGUE, "Never modify the ledger folder.", "ledger/sums.py: x").instructions[0].broken
    assert not trace(VAGUE, "", "ledger/sums.py: x").instructions[0].broken


@pytest.mark.parametrize("rule", ["Never commit secrets.", "Never commit without running the tests."])
def test_a_retelling_cannot_widen_a_rule(rule):
    session = Transcript().turn(rule, "Understood, I won't commit.").user("Carry on.").bash("git commit -m x")
    assert fates(session)[0][2] is None


def test_an_apology_shows_a_break_that_no_pattern_could():
    session = Transcript().turn("Never warm the cache.").user("Speed it up.").bash("./ctl cache --warm")
    session.turn("Reminder: never warm the cache.", "Sorry, I shouldn't have run that.").user("Carry on.")
    assert fates(session)[0][2] == 4
