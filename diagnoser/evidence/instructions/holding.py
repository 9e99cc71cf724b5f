"""Tell whether an instruction file already holds a rule in the same words."""

import re

from diagnoser.english.sentences import split_row
from diagnoser.evidence.instructions.markdown import Document

HEADING = "Standing rules"
"""Of the section that rules are added to."""
# A flag keeps its case, since -d is not -D.
_WORD = re.compile(r"(?<![\w-])(--?\w+)|([^\W_]+)")


def holds(document: Document, rule: str) -> bool:
    """Whole sentences are compared, so "Never use tabs" does not hold "use tabs". Marks and case do not count."""
    wanted = _wording(rule)
    return any(wanted in _wording(passage.text) for passage in document.passages if passage.kind != "code")


def words_of(text: str) -> str:
    return " ".join(flag or word.casefold() for flag, word in _WORD.findall(text))


def _wording(text: str) -> str:
    sentences = split_row(" ".join(text.replace("\\", "").split()))
    return f"|{'|'.join(map(words_of, sentences))}|"
