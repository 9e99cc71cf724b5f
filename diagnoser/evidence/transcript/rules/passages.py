"""Cut a summary or a file into passages, and find those that share words with a rule."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from math import inf

from diagnoser.english.terms import near_spellings, normal, terms
from diagnoser.evidence.transcript.rules.learned.meaning import Gist, gist
from diagnoser.evidence.transcript.rules.learned.models import states_rule

_END = re.compile(r"\n|(?<=[^\n]{8}[.!?])(?<!e\.g\.)(?<!i\.e\.) (?=[A-Z])")
_CLAUSE_END = re.compile(r"; |: |, (?:and|but|while) | and (?=wants|prefers|has asked|insists|expects)")
_BOILERPLATE = re.compile(
    r"this session is being continued|the summary (?:below|was written)|if you need specific details|<tools-used"
    r"|the messages after this|continue the conversation|continue with the last task|resume directly"
    r"|system-reminder>|^(?:summary|analysis):$"
)
_HEADING = re.compile(r"(?:\d+\.|#+) \W*([a-z ]{4,40})(?::\W*|$)")
_ABOUT_WANTS = re.compile("intent|request|constraint|preference|convention|rule|instruction|decision")
_BULLET = re.compile(r"^[\s*•-]+")
_ELSEWHERE = -1.5
"""The log odds that a sentence loses under any other heading."""
_BINDING = re.compile(
    r"\b(?:must|should|never|always|only|not?|without|instead|rather|every|each|all|any|prefer\w*|avoid\w*|wants?"
    r"|requir\w+|conventions?|rules?|polic\w+|stays?|throughout|(?:is|are|has|have|needs?) to|(?:is|are) \w+(?:ed"
    r"|pt|en))\b"
    r"|n't\b"
)
_A_NOTE = -2.5
_LONGEST = 600


@dataclass(frozen=True)
class Clause:
    text: str
    gist: Gist
    force: float
    """The log odds that it states a rule."""


@dataclass(frozen=True)
class Passage:
    text: str
    lean: float

    @cached_property
    def clauses(self) -> tuple[Clause, ...]:
        """The whole of it first. One sentence may hold several rules."""
        wording = normal(_BULLET.sub("", self.text[:_LONGEST]))
        whole = states_rule(wording)
        parts = [part for part in _CLAUSE_END.split(wording) if part != wording and terms(part)]
        forces = [(wording, whole), *((part, max(own := states_rule(part), (own + whole) / 2)) for part in parts)]
        # The model takes a bare note, such as "templates in web/", for a terse rule.
        most = _A_NOTE if self.lean and not _BINDING.search(wording) else inf
        return tuple(Clause(part, gist(part), min(force + self.lean, most)) for part, force in forces)

    @property
    def force(self) -> float:
        return max(clause.force for clause in self.clauses)


class Passages:
    def __init__(self, texts: Iterable[str]) -> None:
        self.all = [passage for text in texts for passage in _passages(text)]
        self._holding: defaultdict[str, list[int]] = defaultdict(list)
        for index, passage in enumerate(self.all):
            for term in terms(passage.text):
                self._holding[term].append(index)

    def sharing(self, wanted: frozenset[str], most: int) -> list[tuple[Passage, int]]:
        """The passages with most of these terms, and how many each has. A rare term breaks a tie."""
        counts: Counter[int] = Counter()
        for term in sorted(near_spellings(wanted, self._holding.keys()), key=self._by_rarity):
            counts.update(self._holding.get(term, ()))
        return [(self.all[index], count) for index, count in counts.most_common(most)]

    def _by_rarity(self, term: str) -> tuple[int, str]:
        return len(self._holding.get(term, ())), term


def _passages(text: str) -> Iterator[Passage]:
    lean = 0.0
    for piece in _END.split(text):
        piece = piece.lower().replace("’", "'")
        if heading := _HEADING.match(piece):
            lean, piece = 0.0 if _ABOUT_WANTS.search(heading[1]) else _ELSEWHERE, piece[heading.end() :]
        if piece.strip() and not _BOILERPLATE.search(piece):
            yield Passage(piece, lean)
