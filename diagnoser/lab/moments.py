"""Bring about each event, prove that it happened, and see which markers are in the next request."""

from collections.abc import Callable
from pathlib import Path

from diagnoser.knowledge.records import Moment
from diagnoser.lab.markers import ARRIVES_LATER, FLAGS, HISTORY, MARKERS, NEVER_READ, converse, mark, plant
from diagnoser.lab.model import SUMMARY, Reply, Request, call
from diagnoser.lab.session import NotProvedError, Session, start_session
from diagnoser.lab.workspace import Workspace, workspace

_PROMPT = f"Go on. {mark('prompt')}"
_ERRAND = mark("errand")
# A small window, and then a reply that claims to have nearly filled it.
SMALL_WINDOW = {"CLAUDE_CODE_AUTO_COMPACT_WINDOW": "200000"}
NEARLY_FULL = 175_000


def observe(client: Path, moment: Moment, timeout: float) -> dict[str, bool]:
    """One run: for each marker that was planted with success, whether it reached the model at `moment`."""
    automatic = moment == "auto-compact"
    with workspace() as space:
        plant(space)
        environment = SMALL_WINDOW if automatic else None
        with start_session(client, space, *FLAGS, environment=environment, timeout=timeout) as session:
            session_id = converse(session, space, NEARLY_FULL if automatic else Reply.input_tokens)
            before = session.model.requests[-1].text + mark("last-reply") if session.model.requests else ""
            if moment in _IN_SESSION:
                after = _IN_SESSION[moment](session)
            else:
                session.finish()
        if moment not in _IN_SESSION:
            after = _restart(client, space, session_id if moment == "resume" else "", timeout)
    check_controls(moment, before, after.text)
    return {name: mark(name) in after.text for name in MARKERS if mark(name) in before or name in ARRIVES_LATER}


def check_controls(moment: Moment, before: str, after: str) -> None:
    """Raise unless what must be in the request is there, and what must not be is not."""
    carried = {"compact": SUMMARY, "auto-compact": SUMMARY, "subagent": _ERRAND, "explore": _ERRAND}
    if HISTORY not in before:
        raise NotProvedError("the conversation did not reach the model")
    if carried.get(moment, _PROMPT) not in after:
        raise NotProvedError("the control that must arrive was missing")
    if NEVER_READ in after:
        raise NotProvedError("the control that must not arrive was there")
    if moment == "resume" and HISTORY not in after:
        raise NotProvedError("the conversation was not resumed")
    if moment != "resume" and HISTORY in after:
        raise NotProvedError("the earlier conversation was still there")


def _compact(session: Session) -> Request:
    session.compact()
    return session.send(_PROMPT).first


def _compact_automatically(session: Session) -> Request:
    turn = session.send(_PROMPT)
    if turn.compactions != ["auto"]:
        raise NotProvedError("the client reported no automatic compaction")
    return turn.first


def _clear(session: Session) -> Request:
    session.send("/clear")
    return session.send(_PROMPT).first


def _delegate(session: Session, kind: str) -> Request:
    def start_subagent(request: Request) -> Reply:
        tool = "Agent" if "Agent" in request.tools else "Task"
        return call(tool, description="An errand", prompt=_ERRAND, subagent_type=kind)

    session.send(_PROMPT, start_subagent)
    # Later versions run a subagent in the background, so its request can come after the turn has ended.
    return session.wait_for(lambda request: _ERRAND in request.latest and _PROMPT not in request.text)


def _restart(client: Path, space: Workspace, resumed_id: str, timeout: float) -> Request:
    flags = ("--resume", resumed_id) if resumed_id else ()
    with start_session(client, space, *flags, *FLAGS, timeout=timeout) as session:
        # A resumed client may first take a turn of its own, to report the background command that it lost.
        session.send(_PROMPT)
        return session.wait_for(lambda request: _PROMPT in request.text)


_IN_SESSION: dict[Moment, Callable[[Session], Request]] = {
    "compact": _compact,
    "auto-compact": _compact_automatically,
    "clear": _clear,
    "subagent": lambda session: _delegate(session, "general-purpose"),
    "explore": lambda session: _delegate(session, "Explore"),
}
