"""Word what the hook gives back, and fit it into the client's limit.

It states facts and gives no orders, because a model may take an order from a hook for an attack.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from diagnoser.guard.plan import Plan
from diagnoser.guard.rules import Rule
from diagnoser.knowledge.limits import client_limit
from diagnoser.text.plain import printable
from diagnoser.text.secrets import mask_secrets

LIMIT = client_limit("hook-characters")
"""Past this the client sends only a preview."""
PLAN_SHARE = 3_000
"""The room that a plan keeps, however many instructions there are."""
PINS_SHARE = 6_000
"""With the plan's share it is within the limit, so that every pin always comes back."""

_OPENING = "The user installed a hook that recalls the following after each compaction."
_PINNED = "The user pinned these rules for this session:"
_SAID = "Earlier in this session the user said these things, oldest first. None was seen to be taken back:"
_ROOM_FOR_LEFT_OUT = 250
_LINES_NAMED = 8


@dataclass(frozen=True)
class Reminder:
    text: str
    """Empty when there is nothing to give back."""
    rules: Sequence[Rule]
    given: Sequence[Rule]
    """Those of the rules that there was room for."""
    plan: str
    """The name of its file."""


def reminder(rules: Sequence[Rule], plan: Plan | None) -> Reminder:
    if not rules and not plan:
        return Reminder("", (), (), "")
    name = _safe(plan.name)[-300:] if plan else ""
    heading = f"The plan file, {name}, now reads:" if plan else ""
    plan_text = _safe(plan.text) if plan else ""
    room = LIMIT - size(_OPENING + _PINNED + _SAID + heading) - _ROOM_FOR_LEFT_OUT

    kept = _most_important(rules, room - min(size(plan_text), PLAN_SHARE))
    given = [rule for rule in rules if rule in kept]
    pins, said = ("\n".join(_item(rule) for rule in given if rule.pinned == pinned) for pinned in (True, False))
    shown = _start_of(plan_text, room - size(pins + said))
    left_out = _left_out([rule.line for rule in rules if rule not in kept], len(plan_text) - len(shown))
    parts = (_OPENING, pins and f"{_PINNED}\n{pins}", said and f"{_SAID}\n{said}", heading, shown, left_out)
    return Reminder("\n\n".join(filter(None, parts)), rules, given, name)


def pins_fit(pins: Sequence[Rule]) -> bool:
    return sum(size(_item(each)) + 1 for each in pins) <= PINS_SHARE


def size(text: str) -> int:
    """As JavaScript counts it, where an emoji is two."""
    return len(text.encode("utf-16-le")) // 2


def _safe(text: str) -> str:
    return mask_secrets(printable(text))


def _item(rule: Rule) -> str:
    return f"- {rule.exchange}" if rule.exchange else f'- "{rule.text}"'


def _most_important(rules: Sequence[Rule], room: int) -> set[Rule]:
    """Pins, then prohibitions, then other rules, and the latest of each first. None is cut short."""
    kept = set()
    for rule in sorted(rules, key=lambda rule: (rule.pinned, rule.prohibition, rule.line), reverse=True):
        if (needed := size(_item(rule)) + 1) <= room:
            kept.add(rule)
            room -= needed
    return kept


def _start_of(text: str, room: int) -> str:
    """As much as fits, ending at a line's end where that loses little."""
    if size(text) <= room:
        return text
    start = text.encode("utf-16-le")[: 2 * room].decode("utf-16-le", errors="ignore")
    line_end = start.rfind("\n")
    return start[:line_end] if line_end > len(start) / 2 else start


def _left_out(lines: list[int], plan_characters: int) -> str:
    parts = []
    if lines:
        places = sorted(set(lines))
        named = ", ".join(map(str, places[:_LINES_NAMED])) + (" and later" if len(places) > _LINES_NAMED else "")
        parts.append(f"{len(lines):,} of the user's instructions (transcript line{'s' * (len(places) > 1)} {named})")
    if plan_characters:
        parts.append(f"the last {plan_characters:,} characters of the plan file")
    return f"Left out for lack of room: {', and '.join(parts)}." if parts else ""
