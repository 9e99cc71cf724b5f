"""Whatever the documents tell a reader to run or open exists. The tests of each command run its page's examples."""

import re
from pathlib import Path

import pytest
from typer.main import get_command

from diagnoser.cli import make_app

ROOT = Path(__file__).parent.parent
DOCUMENTS = [
    *ROOT.glob("*.md"),
    *ROOT.glob("docs/**/*.md"),
    *ROOT.glob("data/**/*.yaml"),
    *ROOT.glob("diagnoser/site/templates/*.jinja"),
]
APP = get_command(make_app())


def mentions(pattern, documents=DOCUMENTS):
    found = {each for path in documents for each in re.findall(pattern, path.read_text(encoding="utf-8"), re.MULTILINE)}
    assert found
    return sorted(found)


@pytest.mark.parametrize("line", mentions(r"(?:^|`|\$ |bin/|Scripts\\)diagnoser ([a-z][^`\n|<]*)"))
def test_each_command_and_option_exists(line):
    command, words = APP, line.split()
    while hasattr(command, "commands") and words:
        command = command.commands[words.pop(0)]
    options = {name for parameter in command.params for name in (*parameter.opts, *parameter.secondary_opts)}
    assert set(re.findall(r"--[a-z-]+", line)) <= options | {"--help"}


def test_each_make_target_exists():
    targets = mentions(r"^([a-z-]+):", [ROOT / "Makefile", *ROOT.glob("make/*.mk")])
    assert set(mentions(r"(?:^|`)make ([a-z-]+)")) <= set(targets)


def test_the_readme_lists_every_command_but_the_maintainers():
    assert set(mentions(r"\[`diagnoser (\w+)`\]", [ROOT / "README.md"])) == set(APP.commands) - {"lab", "stale"}


def test_each_file_that_is_named_exists():
    top = [*ROOT.glob("*.md")]
    linked = mentions(r"(?:\]\(|src=\")([\w.][\w./-]+)[)\"]", top)
    named = mentions(r"`((?:diagnoser|data|tests|benchmarks|training)/[\w./-]*)`", [*top, *ROOT.glob("docs/**/*.md")])
    assert [path for path in (*linked, *named) if not (ROOT / path).exists()] == []
