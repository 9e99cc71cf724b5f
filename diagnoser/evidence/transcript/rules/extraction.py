"""List the rules in a person's messages, with which were said again or taken back."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from diagnoser.english.cues import cue
from diagnoser.english.negation import is_negative
from diagnoser.english.sentences import BULLET, own_rows, sentences, split_row
from diagnoser.english.terms import normal, terms
from diagnoser.evidence.instructions.bans.known import Ban
from diagnoser.evidence.instructions.bans.reading import bans, chosen_tools
from diagnoser.evidence.transcript.rules.judging import Strength, strength, subject
from diagnoser.evidence.transcript.session import Message

_RULES_FOLLOW = re.compile(r"\b(?:rules?|conventions?|preferences|(?:keep|bear) in mind|from now on|going forward):$")
_OFFER = re.compile(r"(?:(?:shall|should) (?:i|we)|want me to|would you like me to) ([^?]{1,300})\?", re.IGNORECASE)
_UNDOING = terms("forget ignore scrap scratch disregard drop lift change plan heart second thought feel free actually")
_QUALIFIES = re.compile(
    r"\(?(?:(?:well|oh),? )?(?:unless|except|(?:but )?only (?:if|when)|the (?:one |only )?exception)\b"
)
_POINTS_BACK = re.compile(r"(?:(?:so|please|just),? )*(?:never|always|do not|don't)(?: ever)? [\w-]+ (?:it|them)\b")
_SHORT_REPLY = 60
_LONG_MESSAGE = 1000
"""In characters of the person's own. A longer one is mostly a brief for one task, or a paste with no mark."""
_LONGEST_RULE = 300
_PASSING_AMONG = 30
"""Only this many of the latest messages are searched for passing choices."""
_COMPARED = 20
"""How many earlier rules that share a term are compared with a new one."""


@dataclass(frozen=True)
class Standing:
    line: int
    text: str
    """The whole sentence or list item, verbatim."""
    firm: bool = True
    """False for a choice that may have been only for the moment."""
    proposal: str = ""
    """What the agent had asked, when the user only agreed."""
    repeated_at: int | None = None
    withdrawn_at: int | None = None

    @property
    def wording(self) -> str:
        """The words that hold the rule."""
        return offer[1] if (offer := _OFFER.search(self.proposal)) else self.text

    @property
    def about(self) -> frozenset[str]:
        return terms(subject(self.wording))

    @property
    def bans(self) -> tuple[Ban, ...]:
        return bans(self.wording)

    @property
    def prohibition(self) -> bool:
        return is_negative(normal(self.wording)) or bool(self.bans)

    @property
    def withdrawn(self) -> bool:
        return self.withdrawn_at is not None


def is_rule(sentence: str) -> bool:
    """Whether a sentence of the person's own lays down something that is meant to last."""
    return len(sentence) <= _LONGEST_RULE and strength(sentence) >= Strength.PLAIN and bool(terms(subject(sentence)))


def standing_instructions(messages: Sequence[Message], passing: Callable[[str], bool] | None = None) -> list[Standing]:
    """The firm rules, and each other sentence that `passing` accepts."""
    found: list[Standing] = []
    by_term: defaultdict[str, list[int]] = defaultdict(list)

    def earlier(about: frozenset[str], line: int) -> dict[int, float]:
        """Each rule in force on the same matter, with the share of the shorter one's terms that both have."""
        sharing = {at for term in about for at in by_term[term][-_COMPARED:]}
        rules = {at: found[at].about for at in sharing if found[at].line < line and not found[at].withdrawn}
        return {at: len(about & each) / min(len(about), len(each)) for at, each in rules.items()}

    own = [each for each in messages if each.how not in ("plan", "unsent")]
    for number, message in enumerate(own):
        taken_back = []
        for about in _withdrawals(message.text):
            shares = earlier(about, message.line)
            taken_back += [at for at, share in shares.items() if share >= max(0.3, *shares.values())]
            # A bare "scratch that" takes back the last thing said.
            if not about and found and found[-1].line == own[number - 1].line:
                taken_back.append(len(found) - 1)
        for rule in _rules_in(message, passing if len(own) - number <= _PASSING_AMONG else None):
            insisting = cue("insisting").search(normal(message.text[:300]))
            for at, share in earlier(rule.about, rule.line).items() if rule.firm or insisting else ():
                same = share >= 0.33 if insisting else share >= 0.8 and found[at].prohibition == rule.prohibition
                apart = rule.bans and found[at].bans and set(rule.bans).isdisjoint(found[at].bans)
                if same and not apart and not found[at].repeated_at:
                    found[at] = replace(found[at], repeated_at=rule.line)
            # Choosing a tool takes back the rules that had ruled it out.
            for tool in chosen_tools(rule.wording) if rule.firm else ():
                taken_back += [at for at in by_term.pop(f"not {tool}", ()) if found[at].line < rule.line]
            for term in (*rule.about, *(f"not {ban.asked}" for ban in rule.bans)):
                by_term[term].append(len(found))
            found.append(rule)
        for at in taken_back:
            found[at] = replace(found[at], withdrawn_at=found[at].withdrawn_at or message.line)
    return found


@lru_cache(maxsize=1024)
def _withdrawals(text: str) -> list[frozenset[str]]:
    """What each sentence that takes something back is about."""
    worded = (normal(each) for each in sentences(text) if not each.endswith("?"))
    return [terms(each) - _UNDOING for each in worded if cue("withdrawing").search(each) and "'t forget" not in each]


def _rules_in(message: Message, passing: Callable[[str], bool] | None) -> Iterator[Standing]:
    reply = normal(message.text) if len(message.text) <= _SHORT_REPLY else ""
    if cue("agreeing").match(reply) and "?" not in reply and not is_negative(reply):
        asked = [*split_row(message.before.rstrip().rpartition("\n")[2])][-1:]
        if asked and (offer := _OFFER.search(asked[0])) and strength(offer[1]) == Strength.LASTING:
            yield Standing(message.line, message.text, proposal=asked[0])
            return
    for text, firm in _judged(message.text):
        if firm or (passing and passing(text) and terms(subject(text))):
            yield Standing(message.line, text, firm)


@lru_cache(maxsize=1024)
def _judged(text: str) -> list[tuple[str, bool]]:
    """Each sentence that could be a rule, and whether it is a firm one."""
    rows = own_rows(text)
    if sum(map(len, rows)) > _LONG_MESSAGE:
        ends = dict.fromkeys((rows[0], rows[-1]))
        return [(each, True) for row in ends for each, firm in _whole_rules(row, [*sentences(row)]) if firm]
    found: list[tuple[str, bool]] = []
    listing = False
    for row in rows:
        bullet = BULLET.match(row)
        listing = bool(bullet and listing)
        found += _whole_rules(row, [*split_row(row[bullet.end() if bullet else 0 :])], listing)
        listing = listing or bool(_RULES_FOLLOW.search(row[-40:].lower().rstrip("* ")))
    return found


def _whole_rules(row: str, said: Sequence[str], in_a_list: bool = False) -> Iterator[tuple[str, bool]]:
    """A rule takes in the sentence that its "it" stands for, and the exception that follows it."""
    for at, each in enumerate(said):
        listed = in_a_list and not at and not each.endswith(("?", ":")) and bool(terms(subject(each)))
        if len(each) > _LONGEST_RULE or not (listed or strength(each)):
            continue
        wording, following = normal(each), normal(said[at + 1]) if at + 1 < len(said) else ""
        if (at and _QUALIFIES.match(wording)) or (_POINTS_BACK.match(following) and not is_rule(each)):
            continue  # Its neighbour takes it in.
        points_back = _POINTS_BACK.match(wording)
        first = at - 1 if points_back and at else at
        last = at + 1 if _QUALIFIES.match(following) else at
        parts = said[first : last + 1]
        whole = re.search(r"\s+".join(map(re.escape, parts)), row) if len(parts) > 1 else None
        yield whole[0] if whole else each, (listed or is_rule(each)) and not (points_back and not at)
