"""The words that forbid or demand. The patterns read lower case."""

import re

FORBIDDING = (
    r"(?:never(?: ever)?|do(?: not|n't)(?: ever)?|(?:must|should|shall|may|will)(?: not| never|n't)|cannot|can't|avoid"
    r"|not|no|stop|refrain from|under no circumstances(?: should you)?|omit|skip)\b,? "
)
"""Opens a clause, and what is forbidden follows."""
DEMANDING = (
    r"(?:(?:always|must|should|shall|need to|have to|(?:make|be) sure (?:to|you|that you)|remember to"
    r"|ensure you|feel free to|do(?! not)) )+"
)
_NEGATIVE = re.compile(
    r"\b(?:never|not|no|nothing|none|cannot|avoid\w*|stop|without|refrain|out of|away from|clear of|hands off"
    r"|off.limits|forbid\w*|banned|prohibit\w*|ruled out|read-only|frozen|alone"
    r"|un(?:touched|changed|modified))\b|n't\b"
)


def is_negative(text: str) -> bool:
    return bool(_NEGATIVE.search(text))
