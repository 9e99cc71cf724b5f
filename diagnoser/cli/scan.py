"""`diagnoser scan`: diagnose from a session's transcript."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from diagnoser.cli._output import JsonFlag
from diagnoser.text.errors import InputError

File = Annotated[
    Path | None,
    typer.Argument(help="A transcript, plain or gzipped, or - for standard input. Default: this project's latest."),
]
ListFlag = Annotated[bool, typer.Option("--list", help="List this project's sessions, the latest first.")]
HtmlFile = Annotated[Path | None, typer.Option("--html", metavar="FILE", help="Write a self-contained report.")]
ShareFlag = Annotated[
    bool, typer.Option("--share", help="Leave out all message text and paths, on screen and in the --html report.")
]
PromptFlag = Annotated[bool, typer.Option("--prompt", help="Print only the recovery prompt, and number its items.")]
LeaveOut = Annotated[
    list[str] | None, typer.Option("--leave-out", metavar="N[,N]", help="Leave these items out of the recovery prompt.")
]
FailFlag = Annotated[bool, typer.Option("--fail-on-findings", help="Exit with 1 when a finding is certain.")]


def register(app: typer.Typer) -> None:
    app.command()(scan)


def scan(
    file: File = None,
    list_sessions: ListFlag = False,
    html: HtmlFile = None,
    share: ShareFlag = False,
    prompt: PromptFlag = False,
    leave_out: LeaveOut = None,
    fail_on_findings: FailFlag = False,
    as_json: JsonFlag = False,
) -> None:
    """Find the cause in a transcript, and get a prompt to paste."""
    from diagnoser.cli import _scanning
    from diagnoser.evidence.transcript.on_disk import scan_file, scan_latest, scan_stream

    if share and (prompt or list_sessions):
        raise InputError("--share cannot go with --prompt or --list, which are made of your own words and paths.")
    if list_sessions:
        _scanning.print_sessions(as_json)
        return
    if str(file) == "-":
        found = scan_stream(sys.stdin.buffer, "standard input", [])
    else:
        found = scan_file(file) if file else scan_latest(Path.cwd())
    _scanning.report(found, _scanning.ticked(found, leave_out or []), html, share, prompt, as_json)
    if fail_on_findings and found.faulty:
        raise typer.Exit(1)
