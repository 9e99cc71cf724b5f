import re

from diagnoser.evidence.context.examine import examine_context
from diagnoser.evidence.instructions.audit import audit_picked
from diagnoser.report.case import Case, diagnose_case
from diagnoser.report.readings import Readings, with_readings
from diagnoser.report.scan import scan_case
from diagnoser.wizard.examination import examination_html
from diagnoser.wizard.link import from_link, to_link
from tests.browser.examine import CONTEXT
from tests.evidence.transcript_builder import Transcript, healthy, lost_rule


def status(knowledge, readings, link=""):
    return diagnose_case(knowledge, with_readings(from_link(knowledge, link).case, readings)).status


def story(knowledge, session):
    html = examination_html(knowledge, Case(), Readings(session.scan()), ())
    steps = re.findall(r"<li.*?</li>", re.search(r'<ol class="story">.*?</ol>', html)[0])
    return [" ".join(re.sub("<[^>]+>", " ", step).split()) for step in steps]


def test_a_transcript_alone_is_the_case_that_the_command_makes():
    for session in (lost_rule(), healthy()):
        assert with_readings(Case(), Readings(session.scan())) == scan_case(session.scan())


def test_only_a_transcript_with_nothing_against_it_is_healthy(knowledge):
    sound = audit_picked(knowledge, ["CLAUDE.md"], lambda path: b"Use pnpm.")
    assert status(knowledge, Readings(healthy().scan(), sound)) == "healthy"
    assert status(knowledge, Readings(files=sound)) == "undecided"
    assert status(knowledge, Readings(healthy().scan(), context=examine_context(CONTEXT))) != "healthy"
    assert status(knowledge, Readings(healthy().scan()), "files.clash=own-file") != "healthy"


def test_a_new_transcript_replaces_what_an_earlier_one_showed(knowledge):
    earlier = to_link(scan_case(lost_rule().scan()))
    assert status(knowledge, Readings(healthy().scan()), earlier) == "healthy"


def test_the_story_follows_the_rule_that_was_broken_among_several_on_a_line(knowledge):
    session = Transcript().turn("Add a basket page. Never force-push. Never use npm.").bash("npm install x").reply()
    said, broken, now = story(knowledge, session)
    assert said == "Line 1 You said Never use npm."
    assert broken == "Line 3 The agent went against it, with the rule still in context. It ran npm install x"
    assert now.startswith("Now Enforce it")


def test_a_finding_about_no_rule_is_told_in_its_own_words(knowledge):
    session = Transcript().turn("Make the build of the shop pass.")
    for _ in range(8):
        session.bash("make", "error: no such target", error=True)
    assert "failed 8 times" in story(knowledge, session)[0]
