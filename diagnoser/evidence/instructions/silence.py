"""Silence one finding with a comment: <!-- diagnoser-ignore: import-missing -->."""

import re

_MARK = re.compile(r"diagnoser-ignore:?[ \t]+([a-z][a-z, \t-]*)")


def silenced(finding_id: str, source: str, line: int | None) -> bool:
    """Whether `source` names the finding on that line, or in a comment just above it. With no line, anywhere."""
    if "diagnoser-ignore" not in source:
        return False
    if line:
        lines = source.split("\n")[:line]
        above = next((text for text in reversed(lines[:-1]) if text.strip()), "")
        source = "\n".join([above if above.lstrip().startswith("<!--") else "", *lines[-1:]])
    return any(finding_id in re.findall(r"[a-z]+(?:-[a-z]+)*", mark) for mark in _MARK.findall(source))
