"""Cut a line of shell into the simple commands that it runs."""

import re
from collections.abc import Iterator
from functools import lru_cache

from diagnoser.evidence.instructions.bans.commands import LISTS

_HEREDOC = re.compile(r"<<-? ?['\"]?(\w++)['\"]?.*?(?:\n[ \t]*+\1\b|\Z)", re.DOTALL)
_QUOTED = re.compile(r"\"(?:[^\"\\]|\\.)*+\"?|'[^']*+'?")
_REDIRECTED = re.compile(r" \d?>&\d| [\d&]?>>? ?/dev/null")
_SEPARATOR = re.compile(r"&&|\|\|?|[;\n)]|\$\(|&(?= |$)")
_WRAPPER = re.compile(r"[({] ?|\w+=\S* |(?:sudo|time|env|nohup|xargs|then|do|timeout \d+\w?) ")
_LAUNCHER = re.compile(r"(?:npx(?: -y)?|bunx|python3?(?: -m)?|(?:uv|poetry) run|(?:pnpm|bundle) exec) |\S*\bbin/")
_OPTIONS_FIRST = re.compile(
    rf"^({'|'.join(sorted(LISTS['options first'], reverse=True))})"
    r"(?: (?:-[Ccnfp]|--(?:context|namespace|profile|region|project)) \S+| -\S+)+(?= [^-])"
)
_LONGEST = 5000


@lru_cache(maxsize=4096)
def steps(command: str) -> tuple[str, ...]:
    """Each as typed, and then without each wrapper that Claude Code's permission rules also see through."""
    bare = _HEREDOC.sub("", command[:_LONGEST])
    # Quoted text is not a command.
    bare = _QUOTED.sub(lambda text: "''" if re.search(r"[\s|;&()]", text[0]) else text[0][1:-1], bare)
    pieces = _SEPARATOR.split(_REDIRECTED.sub("", bare))
    return tuple(step for piece in pieces for step in _without(_WRAPPER, " ".join(piece.split())) if step)


@lru_cache(maxsize=4096)
def launches(command: str) -> tuple[tuple[str, str], ...]:
    """Each step without the options before its subcommand, and what launched it, such as "uv run "."""
    return tuple(
        (_OPTIONS_FIRST.sub(r"\1", started), step.removesuffix(started))
        for step in steps(command)
        for started in _without(_LAUNCHER, step)
    )


def _without(opening: re.Pattern[str], step: str) -> Iterator[str]:
    yield step
    while found := opening.match(step):
        yield (step := step[found.end() :])
