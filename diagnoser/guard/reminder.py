"""Word what the hook gives back, and fit it into the client's limit.

It states facts and gives no orders, because a model may take an order from a hook for an attack.
"""

from collections.abc import Sequence

from diagnoser.evidence.transcript.rules.extraction import Standing
from diagnoser.guard.plan import Plan
from diagnoser.knowledge.limits import client_limit
from diagnoser.text.plain import printable
from diagnoser.text.secrets import mask_secrets

LIMIT = client_limit("hook-characters")
"""Past this the client sends only a preview."""
PLAN_SHARE = 3_000
"""The room that a plan keeps, however many instructions there are."""

_OPENING = "The user installed a hook that recalls the following after each compaction."
_SAID = "Earlier in this session the user said these things, oldest first. None was seen to be taken back:"
_ROOM_FOR_LEFT_OUT = 250
_LINES_NAMED = 8


def reminder(instructions: Sequence[Standing], plan: Plan | None) -> str:
    """Nothing, when there is nothing to give back."""
    # An instruction that was said twice stands where it was said last.
    items = {_item(each): each for each in instructions if each.firm and not each.withdrawn}
    if not items and not plan:
        return ""
    heading = f"The plan file, {_safe(plan.name)[-300:]}, now reads:" if plan else ""
    plan_text = _safe(plan.text) if plan else ""
    room = LIMIT - size(_OPENING + _SAID + heading) - _ROOM_FOR_LEFT_OUT

    kept = _most_important(items, room - min(size(plan_text), PLAN_SHARE))
    listed = "\n".join(sorted(kept, key=lambda item: items[item].line))
    shown = _start_of(plan_text, room - size(listed))
    left_out = _left_out([each.line for item, each in items.items() if item not in kept], len(plan_text) - len(shown))
    return "\n\n".join(filter(None, (_OPENING, listed and f"{_SAID}\n{listed}", heading, shown, left_out)))


def size(text: str) -> int:
    """As JavaScript counts it, where an emoji is two."""
    return len(text.encode("utf-16-le")) // 2


def _safe(text: str) -> str:
    return mask_secrets(printable(text))


def _item(instruction: Standing) -> str:
    said = f'"{instruction.text}"'
    line = f'- Asked "{instruction.proposal}", the user answered {said}' if instruction.proposal else f"- {said}"
    return _safe(line).replace("\n", "\n  ")


def _most_important(items: dict[str, Standing], room: int) -> list[str]:
    """Prohibitions, then other rules, and the latest of each first. None is cut short."""

    def priority(item: str) -> tuple[bool, int]:
        return items[item].prohibition, items[item].line

    kept = set()
    for item in sorted(items, key=priority, reverse=True):
        if size(item) < room:
            kept.add(item)
            room -= size(item) + 1
    return [item for item in items if item in kept]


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
