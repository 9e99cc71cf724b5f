"""What filled the context window, and whether that did harm."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from heapq import merge, nlargest
from itertools import pairwise

from diagnoser.evidence.findings import Finding
from diagnoser.evidence.transcript.checks.signs import Sign
from diagnoser.evidence.transcript.session import Compaction, Request, Result, Session, relative
from diagnoser.knowledge.limits import client_limit
from diagnoser.text.excerpts import excerpt

HEAVY_OUTPUT = 100_000
LONG_FILES = 30_000
"""In characters, all files together."""
HEAVY_START = 50_000
CROWDED_START = 80_000
_HUGE_RESULT = 10_000
_USUAL_WINDOW, _LARGE_WINDOW = client_limit("usual-window"), client_limit("large-window")
_LARGEST_SHOWN = 5
_QUICK_REFILL = 8
"""In requests from one automatic compaction to the next."""


@dataclass(frozen=True)
class LargeResult:
    line: int
    tool: str
    subject: str
    tokens: int


@dataclass(frozen=True)
class Filling:
    """The stretch between compactions that took in most tool output. Its token counts are estimates."""

    peak: Request | None
    by_tool: tuple[tuple[str, int], ...]
    largest: tuple[LargeResult, ...]
    at_start: int | None
    """Tokens in the first request, without the first message."""
    window: int | None
    window_stated: bool

    @property
    def tool_tokens(self) -> int:
        return sum(tokens for _, tokens in self.by_tool)


def measure_filling(session: Session) -> Filling:
    peak, held = max(_stretches(session), key=lambda stretch: sum(tokens for _, tokens in stretch[1]))
    by_tool: Counter[str] = Counter()
    for result, tokens in held:
        by_tool[result.call.tool] += tokens
    largest = tuple(
        LargeResult(result.line, excerpt(result.call.tool), _subject(result, session), tokens)
        for result, tokens in nlargest(_LARGEST_SHOWN, held, key=lambda pair: pair[1])
    )
    at_start = None
    if session.requests and not session.starts_midway:
        first = session.requests[0]
        typed = first.other_size if session.agent == "claude-code" else 0
        at_start = max(first.tokens - typed // 3, 0)
    tools = tuple((excerpt(tool), tokens) for tool, tokens in by_tool.most_common() if tokens)
    return Filling(peak, tools, largest, at_start, session.window or _inferred_window(session), bool(session.window))


def _subject(result: Result, session: Session) -> str:
    return excerpt(result.call.command or relative(result.call.path, session.folder), 80)


def _stretches(session: Session) -> Iterator[tuple[Request | None, list[tuple[Result, int]]]]:
    """Share each measured rise among what came in since the request before, by length."""
    held: list[tuple[Result, int]] = []
    fresh: list[Result] = []
    peak = last = None
    events: Iterator[Result | Request | Compaction] = merge(
        session.results, session.requests, session.compactions, key=lambda event: event.line
    )
    for event in events:
        if isinstance(event, Result):
            fresh.append(event)
        elif isinstance(event, Compaction):
            yield peak, held
            held, fresh, peak, last = [], [], None, None
        else:
            rise = event.tokens - last.tokens if last else 0
            size = sum(result.size for result in fresh) + event.other_size
            # Thinking is not stored but adds to the rise, so no result is taken to be denser than two to a token.
            rate = min(max(rise, 0) / max(size, 1), 0.5)
            held += [(result, round(result.size * rate)) for result in fresh]
            if rise < -_HUGE_RESULT and last:
                # Old results were cleared without a compaction.
                yield peak, held
                held, peak = [(result, tokens * event.tokens // last.tokens) for result, tokens in held], None
            fresh, last = [], event
            peak = event if peak is None or event.tokens > peak.tokens else peak
    yield peak, held


def _inferred_window(session: Session) -> int | None:
    if any(request.tokens > _USUAL_WINDOW for request in session.requests):
        return _LARGE_WINDOW
    sizes = [each.tokens_before or 0 for each in session.compactions if each.trigger == "auto"]
    return _USUAL_WINDOW if sizes and 0.7 * _USUAL_WINDOW < max(sizes) <= _USUAL_WINDOW else None


def output_signs(session: Session, filling: Filling) -> Iterator[Sign]:
    peak, tokens = filling.peak, filling.tool_tokens
    if peak is None or tokens <= HEAVY_OUTPUT or tokens <= peak.tokens / 2:
        return
    top = filling.largest[0]
    compacted = any(each.line > peak.line and each.trigger != "manual" for each in session.compactions)
    roomy = bool(filling.window and peak.tokens < filling.window / 2 and not compacted)
    message = (
        f"Tool results took about {round(min(tokens, peak.tokens), -3):,} of the {peak.tokens:,} tokens in context at "
        f"line "
        f"{peak.line}. The largest was {top.tool}{f' “{top.subject}”' if top.subject else ''}, about "
        f"{round(top.tokens, -2):,}."
    ) + (" The window was still less than half full." if roomy else "")
    fix = "Start afresh with the recovery prompt. Ask for short extracts, and give bulk reading to a subagent."
    facts = {
        "shown": "output-heavy",
        "output": "huge" if top.tokens >= _HUGE_RESULT else "many",
        "onset": "after-output",
    }
    yield Sign(Finding("output-heavy", "tool-output", message, fix, None, top.line, not roomy), facts)


def startup_signs(session: Session, filling: Filling) -> Iterator[Sign]:
    loaded = {file.path: file for file in reversed(session.files) if not file.on_demand}.values()
    size = sum(len(file.text) for file in loaded)
    facts = {"shown": "start-heavy", "onset": "from-start"}
    if size >= LONG_FILES:
        longest = max(loaded, key=lambda file: len(file.text))
        lines = sum(file.text.count("\n") + 1 for file in loaded)
        message = (
            f"Instruction files put {lines:,} lines, about {round(size // 4, -2):,} tokens, into every request. "
            f"The longest is {excerpt(relative(longest.path, session.folder))}."
        )
        fix = "Cut them to the rules that matter in every session, and move the rest to files that load when needed."
        finding = Finding("start-heavy", "long-instructions", message, fix, None, longest.line)
        yield Sign(finding, {**facts, "startup": "long-files"})
    elif filling.at_start and filling.at_start >= HEAVY_START:
        message = f"About {round(filling.at_start, -3):,} tokens were in context before your first message."
        fix = "Run /context in a new session, and turn off the tools, skills and files that you do not need."
        crowded = filling.at_start >= max(CROWDED_START, (filling.window or 0) / 4)
        yield Sign(
            Finding("start-heavy", "long-instructions", message, fix, None, session.requests[0].line, crowded), facts
        )


def thrashing_signs(session: Session) -> Iterator[Sign]:
    automatic = [each for each in session.compactions if each.trigger != "manual" and not each.rewound]
    order = sorted([*(request.line for request in session.requests), *(each.line for each in automatic)])
    place = {line: index for index, line in enumerate(order)}
    quick = [place[later.line] - place[earlier.line] - 1 <= _QUICK_REFILL for earlier, later in pairwise(automatic)]
    start = next((index for index, pair in enumerate(pairwise(quick)) if all(pair)), None)
    if start is None:
        return
    first, second, third = automatic[start : start + 3]
    message = f"It compacted at lines {first.line}, {second.line} and {third.line}, with only a few requests between."
    if (first.tokens_after or 0) > 0.6 * (second.tokens_before or _USUAL_WINDOW):
        fix = "Little room is left after each compaction. Run /context, and cut what loads at the start."
        cause, shown = "long-instructions", "start-heavy"
    else:
        fix = "Something large comes back each time. Ask for it in parts, or give it to a subagent."
        cause, shown = "tool-output", "output-heavy"
    yield Sign(Finding("thrashing", cause, message, fix, None, first.line), {"shown": shown, "symptom": "fills-up"})
