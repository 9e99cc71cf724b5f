"""What a rule plainly forbids, as commands, paths and code. A rule with a condition or an exception forbids nothing."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from pkgutil import get_data
from typing import NamedTuple

from diagnoser.english.negation import FORBIDDING, is_negative
from diagnoser.english.sentences import without_quotations
from diagnoser.english.terms import normal
from diagnoser.evidence.transcript.rules.cues import ANY, LISTS, clauses, cue

_FORBIDDEN = re.compile(
    rf"(?:(?:(?:you|we) )?(?!skip|omit|no (?:just|{ANY['order']})|stop (?!\w+ing)){FORBIDDING}"
    rf"|{ANY['wishing against']} )(?:(?:try to|attempt to|go(?= \w+ing)) )?(.+)"
)
_UNASKED = re.compile(
    r" (?:unless|until|without) (?:i|me|my|asking|checking|being|(?:the )?user|explicit\w*|asked)\b.*"
)
_EDITING = re.compile(r"(?:touch|edit|modif|chang|alter)\w* (?:or \w+ )?(?:(?:files?|code) )?(?:(?:in|inside|under) )?")
_USING = re.compile(r"(?:us(?:e|ing)|run(?:ning)?|call(?:ing)?|do(?:ing)?) ")
_PATH = re.compile(
    r"(?<![\w.*/~@:-])@?(?:([\w.*~-]*/[\w.*/-]*|[\w*-]*\.[a-z][\w.]*|(?:make|docker)file)(?<!\.)"
    r"|([\w.-]+)(?= (?:folder|directory)\b))"
)
_PART_OF = re.compile(rf"(?:\b(?!{ANY['whole']})\w+ (?:in|of|from|to|under)|use|edit|change|update|see)(?: the)? `?$")
_IS_SUBJECT = re.compile(rf"`?(?: folder| directory| file)?(?:\W*$|,| {ANY['after a path']})")
_COMMAND_FIRST = re.compile(rf"`?({ANY['program']}(?: [\w:.-]+){{1,3}}?)`? (?:is|has|\w+s) ")
_RIVALS = {tool: entry.split() for entry in LISTS["rivals"] for tool in entry.split()}
_TOOL = rf"\b({'|'.join(_RIVALS)})\b"
_CHOOSING = re.compile(rf"{ANY['choosing']} `?{_TOOL}(?! (?:run|test|build|exec))|^{_TOOL} {ANY['chosen']}")
_LONGEST = 400
_MOST_DENY_RULES = 4


@dataclass(frozen=True)
class Command:
    words: str
    """How it starts, such as "git push"."""
    having: tuple[str, ...] = ()
    """Shell patterns. If there are any, it is forbidden only with an argument that matches one."""
    sparing: tuple[str, ...] = ()
    """An argument that matches one of these makes it harmless."""


@dataclass(frozen=True)
class Ban:
    asked: str
    """A pattern for the words with which the user would ask for it after all."""
    commands: tuple[Command, ...] = ()
    paths: tuple[str, ...] = ()
    """Shell patterns for a file or a folder, at any depth."""
    code: tuple[str, ...] = ()
    """Patterns for an added line."""
    new_files: bool = False
    """A new file under `paths` is forbidden too."""


class _Known(NamedTuple):
    """Something that people commonly forbid, from actions.json."""

    ban: Ban
    said: str
    """A pattern for the whole of what follows "never"."""
    mine: str
    """How it is named in a clause that keeps it for the user."""
    implied: str
    """Words that forbid it wherever they stand."""


@lru_cache(maxsize=4096)
def bans(sentence: str) -> tuple[Ban, ...]:
    wording = _UNASKED.sub("", normal(without_quotations(sentence))) if len(sentence) <= _LONGEST else ""
    parts = clauses(wording)
    limited = [part for part in parts if cue("condition").search(cue("wishing against").sub("", part))]
    if any(cue("condition").match(part) or not part.startswith(("i ", "i'")) for part in limited):
        return ()
    parts = [part for part in parts if part not in limited]
    found = [ban for phrase in _phrases(parts) if (ban := _ban(phrase, sentence))]
    found += [each.ban for each in _known() if re.search(each.implied, wording)]
    chosen = chosen_tools(wording)
    rivals = [_tool(rival) for tool in chosen for rival in _RIVALS[tool] if rival not in chosen]
    # "We use pnpm, never npm" has said which rival it means.
    found += rivals if set(found).isdisjoint(rivals) else []
    return tuple(dict.fromkeys(found or _roundabout(wording, parts, sentence)))


def chosen_tools(sentence: str) -> list[str]:
    """Each tool that it names as the one to use for everything, as in "we're a pnpm shop"."""
    wording = normal(sentence)
    parts = clauses(wording) if cue("for everything").search(wording) else ()
    choices = (each for part in parts for each in _CHOOSING.finditer(part) if not is_negative(part[: each.end()]))
    return list(dict.fromkeys(each[1] or each[2] for each in choices))


def deny_rules(forbidden: tuple[Ban, ...]) -> list[str]:
    """Claude Code's permission rules, or none when a few cannot stop all of it."""
    rules = []
    for ban in forbidden:
        for command in ban.commands:
            endings = [f"{each}*" if each[0] == "*" else f"* {each}*" for each in command.having] or [" *"]
            rules += [f"Bash({command.words}{ending})" for ending in endings]
        rules += [f"Edit({'/' * (path[0] == '/')}{path}{'**' * (path[-1] == '/')})" for path in ban.paths]
    plain = not any(ban.code for ban in forbidden) and not any("[" in rule or ".." in rule for rule in rules)
    return list(dict.fromkeys(rules)) if plain and len(rules) <= _MOST_DENY_RULES else []


def _phrases(parts: list[str]) -> Iterator[str]:
    """What is ruled out in so many words, without those words."""
    for part in parts:
        if forbidden := _FORBIDDEN.match(part):
            first, *others = re.split(r" n?or (?!\w+ (?:the|any)\b)", forbidden[1])
            yield from (first, *(f"edit {other}" if _EDITING.match(first) else other for other in others))
            # "Use date-fns, not moment."
            if part.startswith("not ") and parts[0].startswith(("use ", "we use ")):
                yield f"use {first}"
        elif rejected := re.match(r"(?:we |always )?use .+ (?:instead of|rather than) (.+)", part):
            yield f"use {rejected[1]}"
        elif keep_off := cue("keep off").search(part):
            thing = re.sub(r"^leave | (?:is|are) .*", "", part[: keep_off.start()]) or part[keep_off.end() :]
            yield from (f"edit {thing}", f"use {thing}")


def _roundabout(wording: str, parts: list[str], sentence: str) -> Iterator[Ban]:
    """The sentence names one thing, and says elsewhere that it is not the agent's to touch."""
    # In "commit it and I'll test it myself", the commit is not what the user keeps.
    keeping = [each for part in parts for each in re.split(r"(?<!something) (?=i\b)", part) if cue("mine").search(each)]
    if not (keeping or cue("keep off").search(wording)):
        return
    paths = list(_PATH.finditer(wording))
    if command := _COMMAND_FIRST.match(wording):
        yield from filter(None, [_ban(f"run {command[1]}", sentence)])
    elif len(paths) == 1 and _IS_SUBJECT.match(wording, paths[0].end()):
        yield from filter(None, [] if _PART_OF.search(wording[: paths[0].start()]) else [_place(paths[0], sentence)])
    else:
        yield from (each.ban for each in _known() if any(re.search(each.mine, part) for part in keeping))


def _ban(phrase: str, sentence: str) -> Ban | None:
    phrase = " ".join(cue("padding").sub("", cue("house").sub("", phrase.replace("`", ""))).split())
    editing, using = _EDITING.match(phrase), _USING.match(phrase)
    thing = phrase[verb.end() :] if (verb := editing or using) else phrase
    for known in _known():
        if re.fullmatch(known.said, f"edit {thing}" if editing else thing) or re.fullmatch(known.said, phrase):
            return known.ban
    if editing:
        path = _PATH.match(thing)
        return (
            _place(path, sentence) if path and thing[path.end() :] in ("", " file", " folder", " directory") else None
        )
    if thing in _RIVALS:
        return _tool(thing)
    if call := re.fullmatch(r"([a-z_][\w.]*)\(\)(?: calls?)?", thing):
        return Ban(re.escape(call[1]), code=(rf"\b{re.escape(_as_typed(call[1], sentence))}\(",))
    if _is_command(thing, bool(using), f"`{thing}`" in sentence.lower()):
        words, dash, flags = _as_typed(thing, sentence).partition(" -")
        command = Command(words, (f"-{flags}",)) if dash and " " not in flags else Command(words + dash + flags)
        return Ban(re.escape(thing.split()[-1].lstrip("-")), commands=(command,))
    if task := phrase.startswith("run") and re.fullmatch(r"([a-z][\w:-]{2,})(?: script| suite)?", thing):
        names = (task[1], f"*:{task[1]}", f"{task[1]}.*", f"*/{task[1]}.*")
        return Ban(task[1], tuple(Command(words, names) for words in LISTS["running"]))
    if phrase.startswith("us") and re.fullmatch(r"[a-z][\w-]{3,}", thing):
        installs = tuple(Command(words, (thing,)) for words in LISTS["installing"])
        imports = rf"^[ \t]*(?:import|from) {thing}\b(?! from)|(?:from |require\()['\"]{thing}['\"/]"
        return Ban(thing, installs, code=(imports,))
    return None


def _place(found: re.Match[str], sentence: str) -> Ban | None:
    path = f"{found[2]}/" if found[2] else found[1].removeprefix("./").removesuffix("**")
    name = path.strip("/*.").rpartition("/")[2]
    return Ban(re.escape(name), paths=(_as_typed(path, sentence),), new_files=True) if name else None


def _is_command(thing: str, using: bool, quoted: bool) -> bool:
    """As in "git reset --hard". "Make assumptions" and "git history" start with a program's name by chance."""
    if not cue("program").match(thing):
        return using and quoted and bool(re.fullmatch(r"[a-z][\w-]*(?: [\w:=./-]+)+|\./\S+", thing))
    return quoted or (len(thing.split()) <= 4 and (using or " -" in thing))


def _as_typed(words: str, sentence: str) -> str:
    at = sentence.lower().find(words)
    return sentence[at : at + len(words)] if at >= 0 else words


def _tool(name: str) -> Ban:
    return Ban(name, commands=(Command(name, sparing=tuple(LISTS["harmless"])),))


@cache
def _known() -> list[_Known]:
    known = []
    for row in json.loads(get_data(__name__, "actions.json") or b""):
        commands = tuple(
            Command(each["words"], tuple(each.get("having", ())), tuple(each.get("sparing", ())))
            for each in row.get("commands", ())
        )
        ban = Ban(row["asked"], commands, tuple(row.get("paths", ())), tuple(row.get("code", ())))
        known.append(_Known(ban, *(row.get(key, "(?!)") for key in ("said", "mine", "implied"))))
    return known
