"""Answer the client's hooks. Each imports only what it needs, since a person is waiting."""

import json
import sys
from pathlib import Path

from diagnoser.guard.event import Event, noting, read_event
from diagnoser.plugin.replies import shown_to_user

# After /compact the client repeats this to the model, so it is short.
KEEP_THE_RULES = (
    "In the summary, keep word for word each standing rule, prohibition and rejected approach that the user has "
    "given and not taken back, in the user's own language. Add none of your own."
)
_LONGEST_FAULT = 400


def main(moment: str, root: Path, data: Path) -> None:
    """`moment` is the argument in hooks.json, `root` the plugin's folder, and `data` one that it may write to."""
    faults: list[str] = []
    reply: object = None
    if moment == "before":
        print(KEEP_THE_RULES)
    with noting(faults):
        event = read_event(sys.stdin.buffer.read())
        if moment == "command":
            from diagnoser.plugin.commands import answer

            reply = answer(event, root, data)
        elif moment == "before":
            from diagnoser.guard.handover import claim

            claim(event.transcript)
        elif moment == "after":
            reply = _give_back(event)
        elif moment == "reviewed":
            from diagnoser.plugin.review.steps import finish_review

            reply = finish_review(event, root, data)
    if faults and moment == "command":
        reply = shown_to_user(faults[0][:_LONGEST_FAULT])
    elif faults and moment == "after":
        reply = {"systemMessage": f"diagnoser gave nothing back. {faults[0][:_LONGEST_FAULT]}"}
    if reply:
        print(json.dumps(reply))


def _give_back(event: Event) -> dict[str, object]:
    from diagnoser.guard.handover import hook_predates_pins
    from diagnoser.guard.recall import recall
    from diagnoser.guard.reminder import reminder
    from diagnoser.text.counting import counted

    faults: list[str] = []
    back = recall(event.transcript, event.project, event.cwd, faults)
    with noting([]):
        if hook_predates_pins(event.project):
            back = reminder([rule for rule in back.rules if rule.pinned], None)
            faults.append("An older guard gives back the rest, and ignores drops. Run: diagnoser guard uninstall")
    pins = sum(rule.pinned for rule in back.given)
    counts = {"pin": pins, "rule": len(back.given) - pins}
    parts = [*(counted(number, noun) for noun, number in counts.items() if number), *filter(None, [back.plan])]
    listed = " and ".join(filter(None, (", ".join(parts[:-1]), *parts[-1:])))
    left_out = f" {counted(n, 'rule')} did not fit." if (n := len(back.rules) - len(back.given)) else ""
    line = f"diagnoser gave back {listed}.{left_out}" if parts else "diagnoser found no rule or plan to give back."
    hint = "See /diagnoser:rules." if parts else "/diagnoser:pin adds a rule."
    return {
        "systemMessage": f"{line} {' '.join(faults)[:_LONGEST_FAULT] or hint}",
        "hookSpecificOutput": {"hookEventName": "SessionStart", "additionalContext": back.text},
    }
