import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from diagnoser.evidence.instructions.audit import audit_picked
from labelled.clashes import CASES, PLANTED, clashes_of, findings_of, real_clashes


def clashes(knowledge, files):
    return audit_picked(knowledge, list(files), lambda path: files[path].encode()).clashes


def pair(first, second):
    return {"CLAUDE.md": first, ".claude/rules/b.md": second}


def test_nearly_all_planted_clashes_are_found(knowledge):
    missed = [rules for rules in PLANTED["clashes"] if not clashes(knowledge, pair(*rules))]
    assert len(missed) <= 1, missed


@pytest.mark.parametrize("rules", PLANTED["agreements"], ids=lambda rules: rules[1][:40])
def test_rules_that_can_both_be_obeyed_do_not_clash(knowledge, rules):
    assert clashes(knowledge, pair(*rules)) == ()


def test_files_with_different_scopes_do_not_clash(knowledge):
    def rule(paths, text):
        return f"---\npaths: {paths}\n---\n{text}"

    files = {
        "CLAUDE.md": "Use pnpm.",
        "web/CLAUDE.md": "Use yarn.",
        ".claude/rules/a.md": rule("a/**", "Use npm."),
        ".claude/rules/b.md": rule("b/**", "Use bun."),
    }
    assert clashes(knowledge, files) == ()
    (clash,) = clashes(knowledge, {**files, ".claude/rules/b.md": rule("a/**", "Use bun.")})
    assert (clash.first.text, clash.second.text, clash.second.line) == ("Use npm.", "Use bun.", 4)


def test_unknown_headings_in_one_file_make_a_clash_uncertain(knowledge):
    (clash,) = clashes(knowledge, {"CLAUDE.md": "## Orion\n\nUse pnpm.\n\n## Vega\n\nUse yarn."})
    assert not clash.certain
    assert clashes(knowledge, {"CLAUDE.md": "## Orion\n\nUse pnpm.\n\n## Vega\n\nUse yarn.", "vega/a.js": ""}) == ()


def test_a_personal_rule_clashes_with_the_project(audit):
    (clash,) = audit({"~/.claude/CLAUDE.md": "Indent with tabs.", "CLAUDE.md": "Indent with 2 spaces."}).clashes
    assert clash.certain


def test_real_projects_have_no_false_clash(knowledge, shared_cases):
    projects = sorted((shared_cases / "public" / "instructions").iterdir())
    assert projects
    for folder in projects:
        assert real_clashes(knowledge, folder) == (), folder.name


@pytest.mark.parametrize("case", CASES["clashes"], ids=lambda case: case["name"])
def test_a_clash_is_found_in_a_whole_project(knowledge, case):
    assert clashes_of(knowledge, case)


@pytest.mark.parametrize("case", CASES["compatible"], ids=lambda case: case["name"])
def test_a_compatible_pair_is_not_reported_in_a_whole_project(knowledge, case):
    assert clashes_of(knowledge, case) == []


@pytest.mark.parametrize("name", CASES["projects"])
def test_a_healthy_project_has_no_finding(knowledge, name):
    assert findings_of(knowledge, {"project": name}) == ()


def test_a_firm_rule_for_everywhere_is_worth_checking_against_one_under_a_broad_heading(knowledge):
    scoped = "## Frontend\n\nUse yarn."
    (clash,) = clashes(knowledge, pair(scoped, "Always use pnpm."))
    assert not clash.certain
    assert clashes(knowledge, pair(scoped, "Use pnpm.")) == ()
    assert clashes(knowledge, pair("Use yarn for the frontend.", "Always use pnpm.")) == ()
    assert clashes(knowledge, {"CLAUDE.md": f"Always use pnpm.\n\n{scoped}"}) == ()


def test_a_command_in_a_block_is_quoted_with_its_line(knowledge):
    (clash,) = clashes(knowledge, pair("Use pnpm.", "# Setup\n\n```sh\nnvm use\n$ npm ci  # install\n```"))
    assert (clash.second.text, clash.second.line, clash.certain) == ("`npm ci`", 5, True)


@pytest.mark.parametrize(
    "block",
    [
        "```sh\ncd docs\nnpm install\n```",
        "```sh\nnpm install our-library\n```",
        "```sh\nnpm install\npnpm install\n```",
        "For the mobile app:\n\n```sh\nyarn install\n```",
        "## Docs site\n\n```sh\nnpm install\n```",
        "Node is installed with nvm, and npm comes with it.",
        "Do not run:\n\n```sh\nnpm install\n```",
        "## Example\n\n```sh\nnpm install\n```",
    ],
)
def test_a_mention_that_is_not_the_projects_way_does_not_clash(knowledge, block):
    assert clashes(knowledge, pair("Use pnpm.", block)) == ()


@pytest.mark.parametrize("command", ["npm run test:e2e", "npx jest src/a.test.ts"])
def test_a_command_for_some_tests_is_not_the_test_command(knowledge, command):
    assert clashes(knowledge, pair("Run tests with `npm test`.", f"```sh\n{command}\n```")) == ()


PIECES = (
    "never always use not no , ; : . ` `npm` `npm test` pnpm tabs 2 spaces in for before - # | ( ) @a.md <!-- --> ---"
)


@settings(max_examples=200)
@given(st.lists(st.sampled_from([*PIECES.split(), "\n", "\n\n", "instead of", "edit", "must", "paths:"]), max_size=25))
def test_any_wording_gives_findings_on_real_lines(knowledge, pieces):
    text = " ".join(pieces)
    files = {"CLAUDE.md": text, "a/CLAUDE.md": text, ".claude/rules/b.md": text}
    result = audit_picked(knowledge, list(files), lambda path: files[path].encode())
    assert all(1 <= finding.line <= text.count("\n") + 1 for finding in result.evidence.findings)
