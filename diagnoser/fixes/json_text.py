"""Add a value to JSON text, or take one out, and leave every other character as it was. The text must be valid."""

import json
import re
from dataclasses import dataclass

Place = tuple[str | int, ...]
"""The keys and indexes that lead to a value."""

_GAP = re.compile(r"[\ufeff \t\r\n,:]*")
_value_at = json.JSONDecoder().raw_decode


@dataclass(frozen=True)
class _Member:
    key: str | int
    start: int
    value_start: int
    end: int


def append(text: str, place: Place, value: object, key: str = "") -> str:
    """Add `value` at the end of the array at `place`, or under `key` in the object there."""
    opening, members, closing = _container(text, place)
    newline = "\r\n" if "\r\n" in text else "\n"
    indented = re.search(r"\n([ \t]+)\S", text)
    unit = indented[1] if indented else "  "
    outer = re.match(r"[ \t]*", text[text.rfind("\n", 0, opening) + 1 :])
    margin = newline + (outer[0] if outer else "")
    if members:
        gap = text[opening + 1 : members[0].start]
        gap = newline + gap.rpartition("\n")[2] if "\n" in gap else gap
    else:
        gap = margin + unit if indented or not place else ""
    added = json.dumps(value, indent=unit if "\n" in gap else None).replace("\n", gap)
    added = f"{json.dumps(key)}: {added}" if key else added
    if members:
        return f"{text[: members[-1].end]},{gap}{added}{text[members[-1].end :]}"
    return f"{text[: opening + 1]}{gap}{added}{gap and margin}{text[closing:]}"


def remove(text: str, place: Place) -> str:
    opening, members, closing = _container(text, place[:-1])
    index = _index(members, place[-1])
    if len(members) == 1:
        return text[: opening + 1] + text[closing:]
    if index:
        return text[: members[index - 1].end] + text[members[index].end :]
    return text[: members[0].start] + text[members[1].start :]


def replace(text: str, place: Place, value: object) -> str:
    members = _container(text, place[:-1])[1]
    member = members[_index(members, place[-1])]
    return text[: member.value_start] + json.dumps(value) + text[member.end :]


def _container(text: str, place: Place) -> tuple[int, list[_Member], int]:
    """Where the brackets are, and what lies between them."""
    opening = _skip(text, 0)
    for key in place:
        members = _members(text, opening)
        opening = members[_index(members, key)].value_start
    return opening, _members(text, opening), _value_at(text, opening)[1] - 1


def _members(text: str, opening: int) -> list[_Member]:
    members: list[_Member] = []
    start = _skip(text, opening + 1)
    while text[start] not in "]}":
        key, after_key = _value_at(text, start) if text[opening] == "{" else (len(members), start)
        value_start = _skip(text, after_key)
        members.append(_Member(key, start, value_start, _value_at(text, value_start)[1]))
        start = _skip(text, members[-1].end)
    return members


def _index(members: list[_Member], key: str | int) -> int:
    """Of two members with one key, the last counts."""
    return max(index for index, member in enumerate(members) if member.key == key)


def _skip(text: str, position: int) -> int:
    gap = _GAP.match(text, position)
    return gap.end() if gap else position
