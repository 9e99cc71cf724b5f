"""What a rule plainly forbids, as commands, paths and code. A rule with a condition or an exception forbids nothing."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from diagnoser.english.cues import ANY, clauses, cue
from diagnoser.english.negation import is_negative
from diagnoser.english.terms import normal
from diagnoser.evidence.instructions.bans.commands import Command, is_command
from diagnoser.evidence.instructions.bans.known import Ban, known_bans
from diagnoser.evidence.instructions.bans.paths import PATH, named_paths, pattern
from diagnoser.evidence.instructions.bans.phrases import (
    forbidden_phrases,
    plain_wording,
    unlimited_clauses,
    unpadded,
)
from diagnoser.evidence.instructions.bans.things import RIVALS, is_kept_out, phrase_ban, place_ban, tool_ban

_PART_OF = re.compile(rf"(?:\b(?!{ANY['whole']})\w+ (?:in|of|from|to|under)|use|edit|change|update|see)(?: the)? `?$")
_IS_SUBJECT = re.compile(rf"`?(?: folder| directory| file)?(?:\W*$|,| {ANY['after a path']})")
_TOOL = rf"\b({'|'.join(RIVALS)})\b"
_CHOOSING = re.compile(rf"{ANY['choosing']} `?{_TOOL}(?! (?:run|test|build|exec))|^{_TOOL} {ANY['chosen']}")
_PRONOUN = re.compile(r"\b(?:it|that|them|those)\b")
_LONGEST = 400
_SUBJECT_WORDS = 5


@lru_cache(maxsize=4096)
def bans(sentence: str) -> tuple[Ban, ...]:
    sentence = re.sub(r"(?<=[\w.:])\\(?=[\w.*]|\s|$)", "/", sentence).replace("$HOME/", "~/")
    wording = plain_wording(sentence) if len(sentence) <= _LONGEST else ""
    if not (parts := unlimited_clauses(wording)):
        return ()
    found = [ban for readings in forbidden_phrases(parts) if (ban := _first_ban(readings, sentence))]
    found += [each.ban for each in known_bans() if re.search(each.implied, wording)]
    chosen = chosen_tools(wording)
    rivals = [tool_ban(rival) for tool in chosen for rival in RIVALS[tool] if rival not in chosen]
    # "We use pnpm, never npm" has said which rival it means.
    named = {command.words.split()[0] for ban in found for command in ban.commands}
    found += rivals if named.isdisjoint(rival.asked for rival in rivals) else []
    found = found or list(_roundabout(wording, parts, sentence))
    if "-lease" in wording:
        found = [replace(ban, commands=tuple(map(_sparing_a_lease, ban.commands))) for ban in found]
    if cue("not in tests").search(sentence.lower()):
        found = [replace(ban, commands=(), spares_tests=True) for ban in found if ban.code]
    return tuple(dict.fromkeys(found))


def chosen_tools(sentence: str) -> list[str]:
    """Each tool that it names as the one to use for everything, as in "we're a pnpm shop"."""
    wording = normal(sentence)
    parts = clauses(wording) if cue("for everything").search(wording) else ()
    choices = (each for part in parts for each in _CHOOSING.finditer(part) if not is_negative(part[: each.end()]))
    return list(dict.fromkeys(each[1] or each[2] for each in choices))


def _roundabout(wording: str, parts: list[str], sentence: str) -> Iterator[Ban]:
    """The sentence names one thing, and says elsewhere that it is not the agent's to touch."""
    # In "commit it and I'll test it myself", the commit is not what the user keeps.
    keeping = [each for part in parts for each in re.split(r"(?<!something) (?=i\b)", part) if cue("mine").search(each)]
    ruled_out = cue("keep off").search(wording) or cue("ruled out").search(wording)
    if not (keeping or ruled_out):
        return
    paths = list(PATH.finditer(wording))
    kept = [each.ban for each in known_bans() if any(re.search(each.mine, part) for part in keeping)]
    pointing_back = ruled_out or keeping[0] in parts[0] or _PRONOUN.search(keeping[0])
    if pointing_back and (subject := _subject_ban(parts[0], sentence)):
        yield from dict.fromkeys((subject, *kept))
    elif len(paths) == 1 and _IS_SUBJECT.match(wording, paths[0].end()):
        whole = not _PART_OF.search(wording[: paths[0].start()])
        yield from filter(None, [place_ban((pattern(paths[0]),), sentence, is_kept_out(wording))] * whole)
    elif kept or not (keeping and _PRONOUN.search(keeping[0])) or cue("order").match(parts[0]):
        yield from kept
    elif len(mentioned := [each.ban for each in known_bans() if re.search(each.mine, wording)]) == 1:
        # "Deploys are on Thursdays and I run them."
        yield from mentioned


def _subject_ban(clause: str, sentence: str) -> Ban | None:
    """As in "git stash has eaten my work"."""
    words = clause.split(" ")
    for end in range(1, min(len(words), _SUBJECT_WORDS + 1)):
        if cue("after a subject").match(words[end]):
            subject = unpadded(" ".join(words[:end]))
            named = f"run {subject}" if is_command(subject.strip("`"), "", subject[:1] == "`") else subject
            if " " not in subject and subject in RIVALS and cue("chosen").match(" ".join(words[end:])):
                return None
            if not (named_paths(subject) and not subject.startswith("./")) and (ban := phrase_ban(named, sentence)):
                return ban
    return None


def _first_ban(readings: tuple[str, ...], sentence: str) -> Ban | None:
    return next(filter(None, (phrase_ban(unpadded(each), sentence) for each in readings)), None)


def _sparing_a_lease(command: Command) -> Command:
    """As in "never force push, use --force-with-lease"."""
    return replace(command, having=tuple(each.replace("--force*", "--force") for each in command.having))
