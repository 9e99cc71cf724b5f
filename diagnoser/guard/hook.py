"""What runs after a compaction. It uses only the standard library, and no fault stops it."""

import sys

from diagnoser.guard.event import noting, project_folder, read_event
from diagnoser.guard.note import leave_note

TRIAL = "diagnoser_trial"
"""A field that `status` adds to the event, so that its own run leaves no trace."""


def main() -> None:
    faults: list[str] = []
    event = None
    with noting(faults):
        event = read_event(sys.stdin.buffer.read())
    project = event.project if event else project_folder()
    trial = event and event.fields.get(TRIAL)
    with noting(faults):
        # Imported here, so that even a broken installation leaves a note.
        from diagnoser.guard.handover import claimed
        from diagnoser.guard.recall import recall

        if event and not trial and claimed(event.transcript):
            return
        transcript, cwd = (event.transcript, event.cwd) if event else (None, project)
        if text := recall(transcript, project, cwd, faults).text:
            sys.stdout.buffer.write(text.encode() + b"\n")
            sys.stdout.flush()
    if faults and not trial:
        leave_note(project, " ".join(faults))
    for fault in faults:
        print(fault, file=sys.stderr)
