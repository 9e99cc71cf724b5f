"""Text that YAML would cut or merge without a word. People who write a team file rarely know its rules."""

import logging
import re
from collections.abc import Iterator

import yaml

from diagnoser.knowledge.yaml_file import LOADER, Problem
from diagnoser.text.plain import printable

_CHANNEL = re.compile(r" *(?<![^ ])(#\w[\w-]*+)")
_LIST_MARK = re.compile(r"\(?\d{1,3}[.)] |[-*+–] |•|-[A-Z]")
_QUOTE_IT = "Put the whole value in quotes."


def lost_text(text: str, name: str) -> Iterator[Problem]:
    """`text` is valid YAML."""
    lines, key = text.split("\n"), ""
    for event in yaml.parse(text, Loader=LOADER):
        if not isinstance(event, yaml.ScalarEvent):
            key = ""
            continue
        first, last = (text.count("\n", 0, mark.index) if mark else 0 for mark in (event.start_mark, event.end_mark))
        if event.tag and event.tag.startswith("!"):
            yield Problem(name, first + 1, "", f'would lose "{event.tag}", since ! starts a tag. {_QUOTE_IT}')
        if not event.style and event.end_mark:
            yield from _cut(name, lines, first, last, text[event.end_mark.index :].partition("\n")[0], event.value)
        # Bare lines under this key are meant as a list too, unless they read as one wrapped sentence.
        bare_rules = key == "house_rules" and not event.style and not lines[first].startswith(key)
        for number in range(first + 1, last + 1) if event.style != "|" else ():
            line = lines[number].strip()
            starts_item = _LIST_MARK.match(line) or (bare_rules and line[:1].isupper())
            # YAML puts a space in the place of a line end that it drops.
            if starts_item and re.search(r"\S " + re.escape(line[:30].rstrip("\"'")), event.value):
                advice = 'Start each item with "- ", indented alike, or put | after the key to keep the lines.'
                yield Problem(name, number + 1, "", f"would be joined to the line before. {advice}")
                break
        key = event.value


def _cut(name: str, lines: list[str], first: int, last: int, rest: str, value: str) -> Iterator[Problem]:
    """A channel such as #help is a comment to YAML, after the value or wrapped onto the next line."""
    following = "".join(lines[last + 1 : last + 2])
    # A comment line stands no deeper than its item, and a key that was switched off has a colon.
    wrapped = value and not rest.strip() and _indent(following) > _indent(lines[first])
    wrapped = wrapped and not re.match(r" *#[\w-]+:", following)
    if cut := _CHANNEL.match(following if wrapped else rest):
        advice = f"{_QUOTE_IT} If it is a comment, put a space after the #."
        problem = Problem(
            name, last + 1 + bool(wrapped), "", f'would lose "{cut[1]}", since # starts a comment. {advice}'
        )
        if wrapped and value.endswith("."):
            # After a whole sentence it may well be a comment, so the file still opens.
            logging.getLogger(__name__).warning("%s", printable(str(problem)))
        else:
            yield problem


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))
