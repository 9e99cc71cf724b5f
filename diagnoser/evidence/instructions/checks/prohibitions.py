"""Prohibitions in files that a compaction drops, and the deny rules that would enforce each."""

import json
import re
from collections.abc import Iterator
from dataclasses import replace

from diagnoser.evidence.instructions.bans.permissions import path_rules, permissions
from diagnoser.evidence.instructions.bans.reading import bans
from diagnoser.evidence.instructions.checks.check import Check, Given, Sign
from diagnoser.evidence.instructions.checks.clashes import quoted
from diagnoser.evidence.instructions.globs import expanded
from diagnoser.evidence.instructions.rules import words
from diagnoser.evidence.instructions.rules.orders import Order
from diagnoser.evidence.instructions.survey import Survey
from diagnoser.evidence.instructions.tree import inside, join, relative
from diagnoser.knowledge.survival import outcome

_EDITING = re.compile(r"(?:manually |directly |hand-)?(?:edit|modify|change|touch|overwrite|write to|delete|alter)\b")
_DESTRUCTIVE = re.compile(
    r"(?:deploy|publish|push|delete `)"
    r"|(?:drop|truncate|delete|reset|wipe) (?:\w+ ){0,2}(?:tables?|databases?|buckets?)\b"
    r"|(?:run|touch|connect|write)\b.* prod(?:uction)?\b(?! code)"
)
_ORDERING = re.compile(
    r"\W*(?:[\w ]{1,30}[:,]\W+)?(?:(?:you|we|please) )?"
    r"(?:never|do not|don['’]t|avoid|must n|should n|always|only|use|forbidden|no )",
    re.IGNORECASE,
)
_HERE = re.compile(r" (?:in|from) this (?:folder|directory|package)$")
_PREFERENCE = re.compile(r"(?!.*\b(?:never|not|n.t)\b).*\b(?:instead of|rather than)\b", re.IGNORECASE)
_THESE = re.compile(r"\b(?:these files|this (?:folder|directory)|(?:files?|anything) here)\b")


def _fragile(given: Given) -> Iterator[Sign]:
    survey, orders, knowledge = given.survey, given.orders, given.knowledge
    forbidding = [order for order in orders if order.wanted is False and not order.statement.excepted]
    # "Use bun instead of node" is a preference.
    forbidding = [order for order in forbidding if not _PREFERENCE.match(order.statement.text)]
    lasting = {(order.action, order.details) for order in forbidding if order.statement.file.loads == "start"}
    present = [_normal(rule) for rule in survey.settings.denied]
    for order in forbidding:
        file = order.statement.file
        returns = outcome(knowledge, file.survival_row, "compaction", survey.places.version).outcome
        if file.loads == "start" or returns == "yes" or not file.quotable or (order.action, order.details) in lasting:
            continue
        rules = _deny_rules(survey, order)
        # One who has denied the common spellings for one shell has seen to it.
        plain = [rule for rule in rules if not (rule.startswith("PowerShell") or " -* " in rule)]
        if not all(_normal(rule).startswith(tuple(present)) for rule in plain):
            fix = (
                f"Add {', '.join(map(json.dumps, rules))} to permissions.deny in .claude/settings.json, which holds "
                "for the whole project. If that is too wide, move the sentence to the root CLAUDE.md."
            )
        elif not rules and _DESTRUCTIVE.match(order.text):
            fix = "Move it to the root CLAUDE.md. To enforce it, add the command that does it to permissions.deny."
        else:
            continue
        place = "a rule with paths" if file.paths else "a file in a subfolder"
        message = f"A compaction can drop this prohibition, because it is in {place}: {quoted(order.statement)}"
        yield Sign(file.path, order.statement.line, message, fix, bool(rules))


def _normal(rule: str) -> str:
    """Without the spellings that differ, so that a wider rule is a prefix of a narrower one."""
    return re.sub(r"\((?:\.?/|\*\*/)?", "(", rule).rstrip(")*:/ ")


def _deny_rules(survey: Survey, order: Order) -> list[str]:
    file, start = order.statement.file, survey.places.start
    folder = relative(file.folder, start) if inside(file.folder, start) else ""
    # Orders are in lower case, but paths and flags are not.
    written = re.search(re.escape(order.text), order.statement.text, re.IGNORECASE)
    # "Unchanged (no commits)" describes, and a list item under "Never:" orders.
    if not (_ORDERING.match(order.statement.text) or (written and not written.start())):
        return []
    sentence = f"Never {_HERE.sub('', written[0] if written else order.text)}"
    found = (replace(ban, paths=tuple(_placed(survey, folder, each) for each in ban.paths)) for ban in bans(sentence))
    offered = permissions(sentence, found, start)
    if offered.kind == "ask" or offered.rules:
        return list(offered.rules) if offered.kind == "deny" else []
    if not _EDITING.match(order.text) or order.time or "without" in order.details:
        return []
    # "Never edit generated files", in a file that speaks for generated/.
    scope = [_in_folder(folder, each) for pattern in file.paths or ["**"] for each in expanded(pattern)]
    named = set(order.action) & words.vocabulary(re.sub(r"\W", " ", " ".join(scope).lower()))
    about_scope = _THESE.search(order.text) or (named and len(order.action) <= 4)
    return path_rules("Edit", scope) if about_scope else []


def _placed(survey: Survey, folder: str, path: str) -> str:
    """A file in a subfolder names paths from there."""
    if not folder or path.startswith((f"{folder}/", "/", "~", "!")) or "/" not in path:
        return path
    at_top = survey.tree.kind(f"{survey.places.start}/{path}") != "absent" and not path.startswith("../")
    return path if at_top else join(survey.places.start, folder, path) + "/" * path.endswith("/")


def _in_folder(folder: str, pattern: str) -> str:
    """As in .gitignore, a pattern with no slash inside holds at any depth."""
    sparing, pattern = "!" * pattern.startswith("!"), pattern.removeprefix("!").removeprefix("./")
    anywhere = "/" not in pattern.rstrip("/") and pattern != "**"
    if anywhere and not folder:
        return sparing + pattern
    return sparing + "/".join(["", *filter(None, (folder, "**" * anywhere, pattern.lstrip("/")))])


FRAGILE = Check(
    "fragile-prohibition",
    "compaction",
    "Prohibitions that a compaction can drop",
    "A prohibition is in a file that a compaction can drop. The fix gives the deny rule, if the sentence names a "
    "command or a path.",
    _fragile,
)
