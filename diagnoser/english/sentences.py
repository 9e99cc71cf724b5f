"""Cut a message into the sentences that a person wrote, leaving out what they pasted."""

import re
from collections.abc import Iterator

_LONGEST = 700
_BULLET = re.compile(r"\s*(?:[-*•+]|\d{1,2}[.)]|#{1,6})\s+")
_END = re.compile(r"(?<!\be\.g)(?<!\bi\.e)(?<!\bvs)(?<!\betc)(?<!\.\.)[.!?]+[\"”')]*(?=\s)")
_PASTED = re.compile(
    r"""^\s*(?:[>$❯⏺⎿●|{}\[<@]|//|/\*|at\ \S+[(:]|File\ "|Traceback|(?:npm\ )?(?:ERR|WARN|FAIL|INFO|DEBUG|FATAL)
        |(?i:warning|error|hint|fatal|panic|deprecated)(?:\[\w+\]|\ [A-Z]+\d+)?:|[\w.]*(?:Error|Exception|Warning)\b:
        |[A-Z][a-z]+[A-Z]\w+:\ |\S+:\d+[:)]|\d{4}-\d\d-\d\d|===|---\ |\+\+\+|E\ {3})
      | \d\d:\d\d:\d\d | \w=\S+\ \w+=\S+\ \w+= | [{};]\s*$(?<![a-z]{3};) | ":\ ?["{\[]""",
    re.VERBOSE,
)
_PASTE_FOLLOWS = re.compile(
    r"\b(?:error|warning|output|log|logs|trace|traceback|says|said|prints|printed|shows|reads|wrote|message|console"
    r"|e-?mail|comment|review|ticket|text|copy|wording|get this|got this|getting this|see this)\b[^.:]{0,25}:\s*$",
    re.IGNORECASE,
)
_NOT_A_PASTE = re.compile(r"\b(?:I|we) (?:said|wrote)|\brules?\b|\bconventions?\b", re.IGNORECASE)
_QUOTED = re.compile(r'"[^"\n]{0,400}"|“[^”\n]{0,400}”|(?<!\w)\'[^\'\n]{12,400}\'(?!\w)')


def sentences(text: str) -> Iterator[str]:
    """Each is a verbatim slice of `text`."""
    fenced = pasting = pasted_some = False
    for row in text.split("\n"):
        if row.count("```") % 2:
            fenced = not fenced
        elif not row.strip():
            pasting &= not pasted_some
        elif pasting:
            pasted_some = True
        elif not fenced and not _PASTED.search(row[:_LONGEST]):
            bullet = _BULLET.match(row)
            if bullet or not row.startswith(("    ", "\t")):
                yield from (each for each in split_row(row[bullet.end() if bullet else 0 :]) if len(each) <= _LONGEST)
            pasting, pasted_some = bool(_PASTE_FOLLOWS.search(row[-80:]) and not _NOT_A_PASTE.search(row)), False


def split_row(row: str) -> Iterator[str]:
    # A full stop inside a quotation does not end the sentence that holds it.
    masked = _QUOTED.sub(lambda quote: "x" * (len(quote[0]) - 2) + quote[0][-2:], row)
    start = 0
    for end in [*(match.end() for match in _END.finditer(masked)), len(row)]:
        if sentence := row[start:end].strip():
            yield sentence
        start = end


def without_quotations(sentence: str) -> str:
    """Somebody else's words are not the user's rule. A quoted name or command stays."""
    return _QUOTED.sub(lambda quote: "that" if quote[0].count(" ") > 2 else quote[0][1:-1], sentence)
