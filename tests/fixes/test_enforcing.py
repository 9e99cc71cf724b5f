"""A permission rule is offered only where it is exact."""

import posixpath
from pathlib import Path

import pytest

from diagnoser.evidence.transcript.session import Call
from diagnoser.fixes.enforcing import enforcement, stops
from diagnoser.lab.enforcement import ROOT, Prohibition, wrong_outcomes
from labelled.prohibitions import labelled_prohibitions
from tests.evidence.transcript_builder import Transcript

FOLDER = "/home/lab/project"


def as_call(action):
    tool, _, path = action.replace(ROOT, "/home/lab").partition(" ")
    if tool not in ("Read", "Write", "Edit"):
        return Call(1, "Bash", action)
    return Call(1, tool, path=posixpath.normpath(posixpath.join(FOLDER, path)), change=tool.lower() * (tool != "Read"))


@pytest.mark.parametrize("case", labelled_prohibitions(), ids=lambda case: case.rule)
def test_the_rules_stop_each_spelling_and_no_neighbour(case):
    rule = case.rule.replace(ROOT, "/home/lab")
    session = Transcript(FOLDER).turn(rule)
    for call in map(as_call, case.forbidden[:1]):
        session.bash(call.command) if call.command else session.tool(call.tool, {"file_path": call.path})
    scan = session.scan()
    offered = enforcement(rule, scan.session, Path(FOLDER)).permissions
    actions = [*case.forbidden, *case.harmless]
    assert [each for each in actions if stops(offered.rules, as_call(each), FOLDER)] == case.forbidden
    if case.forbidden:
        assert [each.permissions for each in scan.instructions if each.broken] == [offered]
    else:
        assert not offered.rules
        assert offered.limits


def test_each_shell_rule_has_its_powershell_twin():
    rules = enforcement("Never force push.", Transcript().turn("Hi.").scan().session, Path(FOLDER)).permissions.rules
    bash = [each.removeprefix("Bash") for each in rules if each.startswith("Bash(")]
    assert bash
    assert rules[len(bash) :] == tuple(f"PowerShell{each}" for each in bash)


@pytest.mark.parametrize(
    ("rule", "kind", "first"),
    [
        ("Don't commit unless I ask.", "ask", "Bash(git commit *)"),
        ("Never edit /etc/nginx/nginx.conf", "deny", "Edit(//etc/nginx/nginx.conf)"),
        ("Don't edit C:\\Work\\conf.ini", "deny", "Edit(//c/Work/conf.ini)"),
        (f"Never touch {FOLDER}/vendor/", "deny", "Edit(/vendor/**)"),
    ],
)
def test_the_form_of_a_rule(rule, kind, first):
    offered = enforcement(rule, Transcript().turn("Hi.").scan().session, Path(FOLDER)).permissions
    assert (offered.kind, offered.rules[0]) == (kind, first)


def test_the_real_client_stops_what_fix_enforces(real_client):
    forbidden = ["git push origin master", "git -C . push origin HEAD:master --tags", "Write ../shared/config.yaml"]
    harmless = ["git push origin master-notes", "Write shared/config.yaml"]
    case = Prohibition("Never push to master, and don't edit ../shared/config.yaml.", forbidden, harmless)
    assert wrong_outcomes(real_client, case) == []
