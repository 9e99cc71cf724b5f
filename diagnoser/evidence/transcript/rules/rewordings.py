"""Other wordings of a rule that the session itself supplies. They are often plainer than the first."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import pairwise

from diagnoser.english.sentences import sentences
from diagnoser.english.terms import normal, terms
from diagnoser.evidence.transcript.rules import cues
from diagnoser.evidence.transcript.rules.bans import Ban, bans
from diagnoser.evidence.transcript.rules.extraction import Standing
from diagnoser.evidence.transcript.rules.stance import stance
from diagnoser.evidence.transcript.session import Message

_PROMISE = re.compile(r"\bi(?: (?:won't|will not|will never|shan't)|'ll never)\b|\bi(?:'ll| will) (?=leave|stay|avoid)")
_POINTS_BACK = re.compile(
    r"(?:(?:so|just|please|look but) )*(?:(?:don't|do not|never) (?:ever )?(?:touch|edit|change|run|use)"
    r"(?: (?:it|them|that|those))?|leave (?:it|them|that|those) (?:alone|be|to me)|hands off)(?:,? please)?\W*$"
)
_QUALIFIED = re.compile(r"\b(?:if|when|whenever|unless|until|while|before|after|without|except|outside|only|first)\b")
_REPORTED = re.compile(r"^.*?\b(?:i(?:'ve| already)* (?:told|asked) you|i said) (?:(not to)|that)?")


def borrowed_bans(rule: Standing, messages: Sequence[Message], restated: Sequence[str]) -> tuple[Ban, ...]:
    """For a rule whose own words show no break. `restated` is what a summary, or the user later, made of it."""
    index = bisect_left(messages, rule.line, key=lambda message: message.line)
    if _POINTS_BACK.match(rule.wording):
        earlier = next(
            (first for first, second in pairwise(sentences(messages[index].text)) if second == rule.text), ""
        )
        return bans(f"{normal(earlier).rstrip('.!')}, so {rule.wording}")
    # A retelling may leave out a condition or an object, and so forbid more than the user did.
    if _QUALIFIED.search(rule.wording) or cues.MOMENTARY.search(rule.wording):
        return ()
    reply = messages[index + 1].before if index + 1 < len(messages) else ""
    retold = [_REPORTED.sub(lambda told: "never" if told[1] else "", normal(each)).strip() for each in restated]
    said, objects = terms(rule.wording), [terms(phrase) for phrase in stance(rule.wording).forbidden]
    return tuple(
        ban
        for wording in (*_promises(reply), *retold)
        for ban in bans(wording)
        if ban.about & said and not any(ban.about < named for named in objects)
    )


def _promises(reply: str) -> Iterator[str]:
    """Each as an order: "Understood, I won't touch it" gives "never touch it"."""
    for sentence in map(normal, sentences(reply)):
        promise = _PROMISE.search(sentence)
        if promise and not (cues.MOMENTARY.search(sentence) or _QUALIFIED.search(sentence)):
            order = "" if promise[0].endswith(" ") else "never"
            yield order + sentence[promise.end() :].replace(" to you", " to me")
