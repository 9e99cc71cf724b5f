"""A forbidden command: read from the words that name it, with the other ways to spell it."""

import re
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import cache
from itertools import permutations, product

from diagnoser.english.lists import read_lists

LISTS = read_lists(__name__, "commands.txt")
PROGRAM = rf"(?:{'|'.join(LISTS['program'])}|\./[\w./-]+|[\w./-]+\.(?:sh|ps1))(?![\w/-])"
_SUBCOMMAND = re.compile(rf"\S+ (?:\S+ )*?(?:{'|'.join(LISTS['subcommand'])}|\w+:\S+)(?: |$)")
_PLAIN = re.compile(r"[\w./][\w ./:=@+,~-]*")
_PLACEHOLDERS = re.compile(r"(?: (?:<[\w -]+>|\.\.\.|…|\*))+$")
_SCRIPT = re.compile(r"(?:(?:bash|sh|python3?|node) )?(?:\./)?(\S+\.(sh|py|js)|(?<=\./)\S+)(.*)")
_RUN_BY = {"py": ("python", "python3", "uv run"), "js": ("node",)}
_JOINED = re.compile("-[A-Za-z]{2,3}")
_OPTIONS_START = re.compile(r" (?=-|\.(?: |$)|(?<=chmod )\d)")


@dataclass(frozen=True)
class Command:
    words: str
    """How it starts, such as "git push". A star is any program."""
    having: tuple[str, ...] = ()
    """Shell patterns for whole arguments. If there are any, it is forbidden only with one of them."""
    sparing: tuple[str, ...] = ()
    """An argument that matches one of these makes it harmless."""

    def arguments(self, step: str) -> str | None:
        """What follows the command in `step`, when `step` is a forbidden use of it."""
        starts = spellings(self.words) if self.words != "*" else (step.partition(" ")[0],)
        rest = next((step[len(start) :] for start in starts if f"{step} ".startswith(f"{start} ")), None)
        if rest is None or any(fnmatchcase(each, pattern) for each in rest.split() for pattern in self.sparing):
            return None
        wanted = (fnmatchcase(f"{rest} ", f"* {each} *") if each else not rest for each in self.having)
        return rest if any(wanted) or not self.having else None


def is_command(text: str, verb: str, quoted: bool) -> bool:
    """`verb` is "run", "use" or nothing. "Make assumptions" and "git history" start with a program's name by chance."""
    text = _PLACEHOLDERS.sub("", text)
    words, known = text.split(), re.match(PROGRAM, text)
    if not _PLAIN.fullmatch(text):
        return False
    if quoted:
        return bool(known) or verb == "run" or (verb == "use" and len(words) > 1 and " -" in text)
    if len(words) > 6 or not set(words).isdisjoint(LISTS["prose"]):
        return False
    if not known:
        return verb == "run" and bool(_SCRIPT.fullmatch(text) or re.match(r"\S+(?: \S+)? -", text))
    alone = verb == "use" and len(words) == 1 and text not in LISTS["also a word"]
    return verb == "run" or alone or " -" in text or bool(_SUBCOMMAND.match(text))


def read_command(typed: str) -> Command:
    """Its options may come in any order, and anywhere after its opening words."""
    words, *options = _OPTIONS_START.split(_PLACEHOLDERS.sub("", typed).replace(" -- .", " ."))
    if words in ("python", "python3") and options and options[0].startswith("-m "):
        words = options.pop(0)[3:]
    if len(options) > 2 or (options[1:] and any(map(_JOINED.fullmatch, options))):
        return Command(words, (" ".join(options),))
    spelt = product(*(_options(words, each) for each in options))
    return Command(words, tuple(" ".join(order) for each in spelt for order in permutations(each) if order))


@cache
def spellings(words: str) -> tuple[str, ...]:
    """The usual ways to start the same command."""
    if script := _SCRIPT.fullmatch(words):
        path, kind, rest = script.groups()
        here = [path] if path[0] == "/" else [path, f"./{path}"]
        if kind in _RUN_BY:
            found = [f"{launcher} {path}" for launcher in _RUN_BY[kind]] + here[-1:]
        else:
            found = [*here, *(f"{shell} {each}" for shell in ("bash", "sh") for each in here)]
        return tuple(dict.fromkeys((words, *(each + rest for each in found))))
    found = [words]
    for same in (entry.split(" = ") for entry in LISTS["same command"]):
        for start, spelt in product(same, [*found]):
            found += [each + spelt[len(start) :] for each in same if f"{spelt} ".startswith(f"{start} ")]
    for launchers, tools in (entry.split(": ") for entry in LISTS["launched"]):
        starts = ["", *(f"{launcher} " for launcher in launchers.split(" = "))]
        bare = next(words.removeprefix(start) for start in reversed(starts) if words.startswith(start))
        found += [start + bare for start in starts if bare.partition(" ")[0] in tools.split()]
    if task := re.fullmatch(r"(pnpm|yarn|bun) (?:run (\S+)|(\S+:\S+|dev|build|start|deploy))", words):
        found += [f"{task[1]} {run}{task[2] or task[3]}" for run in ("", "run ")]
    return tuple(dict.fromkeys(found))


def _options(words: str, option: str) -> list[str]:
    """A short option may have others joined to it, as -a has in -am."""
    if _JOINED.fullmatch(option) and words.split()[0] in ("git", "rm", "docker"):
        apart = " ".join(f"-{letter}" for letter in option[1:])
        return [*(f"-{''.join(order)}*" for order in permutations(option[1:])), apart]
    entries = (entry.split(": ") for entry in LISTS["same option"])
    alike = (names.split(" = ") for start, names in entries if start in spellings(words))
    same = next((names for names in alike if option in names), [option])
    same += [re.sub("[ =]", sign, option) for sign in " =" if re.fullmatch(r"--[\w-]+[ =]\S+", option)]
    return list(dict.fromkeys(f"{each}*" if re.fullmatch("-[A-Za-z]", each) else each for each in same))
