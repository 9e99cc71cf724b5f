"""Turn a trace into observations for the engine. Their weights are in data/facts/trace.yaml."""

from collections.abc import Iterator

from diagnoser.engine.observations import Observation
from diagnoser.evidence.transcript.incidents.cues import cues_in
from diagnoser.evidence.transcript.incidents.moments import own_words, signs
from diagnoser.evidence.transcript.incidents.records import Trace
from diagnoser.evidence.transcript.session import Message, Session

_BESIDE_A_DESCRIPTION = 0.4
"""The strength of what was said then, when the person has also described it."""
_ALREADY_WEIGHED = 0.01
"""These answer the wizard's questions and join causes in a chain. The trace's own facts carry their weight."""
_FAILURES = {"still", "fails"}
_LOOKED_BACK = 3


def trace_observations(session: Session, trace: Trace, reaction: Message | None) -> Iterator[Observation]:
    moment = trace.act.line if trace.act else trace.line
    compactions = [each.line for each in session.compactions if each.line < moment and not each.rewound]
    compacted = bool(compactions) or session.starts_midway
    yield Observation("traced", ("compacted" if compacted else "whole",), "transcript")
    if compactions or not compacted:
        line = compactions[-1] if compactions else None
        yield Observation("compacted", ("yes" if compacted else "never",), "transcript", _ALREADY_WEIGHED, line)
    if said := _said(trace, session.starts_midway):
        option, line = said
        yield Observation("said", (option,), "transcript", 1.0, line)
        if option in ("dropped", "broken-after-drop"):
            yield Observation("where", ("chat",), "transcript", _ALREADY_WEIGHED, line)
    if reaction and (pushback := _pushback(session, reaction)):
        strength = _BESIDE_A_DESCRIPTION if trace.about else 1.0
        yield Observation("pushback", pushback, "transcript", strength, reaction.line)


def _said(trace: Trace, starts_midway: bool) -> tuple[str, int | None] | None:
    matching = [place for place in trace.said if place.matches]
    if not matching:
        return None if starts_midway or not trace.understood else ("nowhere", None)
    # What was in context in any one place was not lost.
    present = [place for place in matching if place.standing in ("in-view", "kept")]
    place = matching[0] if trace.broke_rule else max(present or matching, key=lambda each: each.is_rule)
    spoken = place.kind in ("chat", "paste")
    if spoken and trace.act and trace.act.subagent:
        return "broken-by-subagent" if trace.broke_rule else "subagent", place.line
    if place.standing == "unknown":
        return None
    if place.standing == "dropped" and trace.broke_rule:
        return "broken-after-drop" if spoken else "broken-not-reloaded", place.line
    if place.standing == "dropped":
        return "dropped" if spoken else "not-reloaded", place.line
    if place.standing == "not-loaded":
        return "not-loaded", None
    return "broken-in-view" if trace.broke_rule else "rule-in-view" if place.is_rule else "in-view", place.line


def _pushback(session: Session, message: Message) -> tuple[str, ...]:
    shown = {cue.shows for cue in signs(session, message) if cue.shows}
    earlier = [each for each in session.messages if each.line < message.line][-_LOOKED_BACK:]
    if shown & _FAILURES and any(
        cue.shows in _FAILURES for each in earlier for cue in cues_in("person", own_words(each))
    ):
        shown.add("again")
    return tuple(sorted(shown | ({"stopped"} if message.interrupted else set())))
