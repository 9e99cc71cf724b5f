"""Cut a file into sentences, each with the headings and lead-ins that it stands under."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from diagnoser.english.sentences import SENTENCE_END
from diagnoser.evidence.instructions.files import InstructionFile
from diagnoser.evidence.instructions.markdown import Passage
from diagnoser.evidence.instructions.rules.commands import read_commands

MAX_CHARACTERS = 100_000
"""Of one file. Rules further down are not compared."""
LONGEST_SENTENCE = 400
CODE = re.compile(r"`+([^`]+)`+")
_LINE_THAT_STARTS_A_RULE = re.compile(r"\n(?=\||\*\*|(?:Always|Never|Do|Don't|Use|Run|Prefer|Avoid|ALWAYS|NEVER)\b)")
_EXCEPTION = re.compile(
    r"\b(?:except(?:ion)?s?(?= *:| for| in| when| on| where| is| to th)|(?<=, )except|except the|unless|other than"
    r"|apart from|aside from|only (?:when|if|where)|otherwise|overrid\w+|takes? precedence|but not (?:in|for|when)"
    r"|only(?=\))|either|optional(?:ly)?|fall ?back|previously|used to|for example, if|but (?:in|for|when))\b",
    re.IGNORECASE,
)
_FOLLOWING_EXCEPTION = re.compile(
    r"\W*(?:the (?:only|one) )?(?:except(?:ions?)?\b(?! (?:must|should|are))|unless)", re.I
)
_EXAMPLE = re.compile(r"\W*(?:(?:good|bad) )?(?:examples?|samples?)\b", re.IGNORECASE)


@dataclass(frozen=True, eq=False)
class Statement:
    file: InstructionFile
    line: int
    text: str
    context: tuple[str, ...]
    """The headings and list lead-ins above it, outermost first."""
    opens_item: bool
    """It is the first sentence of a list item, and so may complete a lead-in such as "Never:"."""
    excepted: bool
    """It states an exception or a choice, or the next sentence does."""
    in_block: bool = False
    """It is a command from a code block: what the project does, and no order."""


def read_statements(file: InstructionFile) -> Iterator[Statement]:
    headings: list[Passage] = []
    leads: list[Passage] = []
    loaded_whole = file.text == file.content.document.text
    room = MAX_CHARACTERS
    passages = file.content.document.passages
    for before, passage in zip((None, *passages), passages, strict=False):
        if room <= 0:
            return
        room -= len(passage.text)
        if passage.kind == "heading":
            headings = [*(above for above in headings if above.level < passage.level), passage]
            leads = []
        leads = [lead for lead in leads if lead.level < passage.level]
        if not (loaded_whole or passage.text in file.text):
            continue
        context = tuple(_last_sentence(above.text) for above in headings + leads if above is not passage)
        if passage.kind == "code":
            lead_in = _last_sentence(before.text) if before and before.kind != "code" else ""
            yield from _commands(file, passage, context, lead_in)
            continue
        if not any(map(_EXAMPLE.match, context)):
            sentences = list(_sentences(passage))
            for (line, text), (_, following) in zip(sentences, [*sentences[1:], (0, "")], strict=False):
                excepted = _EXCEPTION.search(CODE.sub("", text)) or _FOLLOWING_EXCEPTION.match(following)
                if len(text) <= LONGEST_SENTENCE and not text.endswith("?"):
                    opens_item = passage.kind == "item" and text is sentences[0][1]
                    yield Statement(file, line, text, context, opens_item, bool(excepted))
        if passage.kind == "item" or re.search(r":\W{0,3}$|^\*\*[^*]+\*\*$", passage.text):
            leads += [passage] if passage.kind != "heading" else []


def without_code(text: str) -> str:
    """The same length, with every code span blotted out."""
    return CODE.sub(lambda code: "x" * len(code[0]), text)


def _commands(file: InstructionFile, block: Passage, context: tuple[str, ...], lead_in: str) -> Iterator[Statement]:
    if any(map(_EXAMPLE.match, context)) or _EXCEPTION.search(lead_in):
        return
    for command in read_commands(block, lead_in):
        labels = (*context, *filter(None, (lead_in if lead_in.endswith(":") else "", command.comment)))
        yield Statement(file, command.line, f"`{command.text}`", labels, False, False, in_block=True)


def _sentences(passage: Passage) -> Iterator[tuple[int, str]]:
    text = passage.text[:20_000]
    masked = without_code(text)
    cuts = {found.end() for mark in (SENTENCE_END, _LINE_THAT_STARTS_A_RULE) for found in mark.finditer(masked)}
    if passage.kind == "html":
        cuts |= {found.end() for found in re.finditer("\n", text)}
    for start, end in pairwise(sorted({0, *cuts, len(text)})):
        if sentence := " ".join(text[start:end].split()):
            yield passage.line + text.count("\n", 0, start), sentence


def _last_sentence(text: str) -> str:
    return SENTENCE_END.split(text[-LONGEST_SENTENCE:])[-1]
