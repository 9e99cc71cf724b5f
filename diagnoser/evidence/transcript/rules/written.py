"""Read the instruction files that a session loaded, as the audit reads them on disk."""

import re
from functools import lru_cache

from diagnoser.english.cues import cue
from diagnoser.evidence.instructions.content import Content
from diagnoser.evidence.instructions.files import InstructionFile
from diagnoser.evidence.instructions.markdown import read_document
from diagnoser.evidence.instructions.rules.statements import MAX_CHARACTERS, Statement, read_statements
from diagnoser.evidence.transcript.session import LoadedFile

_ORDER = re.compile(
    r"[^\w|`]*(?:(?:important|critical)\W+)?(?:never|always|do not|don['’]t|(?:only |we )?use)\b", re.IGNORECASE
)
_NARROWING = re.compile(r"\b(?:when|if|while|during|for|in|before|after|step|phase|mode|only)\b", re.IGNORECASE)


def written_rules(file: LoadedFile) -> list[str]:
    """The plain orders that hold everywhere: no heading or exception narrows them."""
    found = statements(file.path, file.text, file.on_demand)
    return [
        each.text
        for each in found
        if (_ORDER.match(each.text) or cue("keep off").search(each.text.lower()))
        and not (each.excepted or each.in_block or any(map(_NARROWING.search, each.context[1:])))
    ]


@lru_cache(maxsize=64)
def statements(path: str, text: str, on_demand: bool = False) -> tuple[Statement, ...]:
    document = read_document(text[:MAX_CHARACTERS])
    file = InstructionFile(
        path,
        level="project",
        role="rule" if "/rules/" in path else "main",
        loads="on-demand" if on_demand else "start",
        reason="",
        content=Content(text, document=document),
        text=document.text,
    )
    return tuple(read_statements(file)) if file.is_prose else ()
