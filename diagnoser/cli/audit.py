"""`diagnoser audit`: what a session loads, and what is wrong with it."""

import os
from pathlib import Path
from typing import Annotated

import typer

from diagnoser.cli._output import JsonFlag, print_json
from diagnoser.text.errors import InputError

Folder = Annotated[Path, typer.Argument(metavar="[DIR]", help="The folder that you start Claude Code in.")]
Target = Annotated[Path | None, typer.Option("--for", metavar="PATH", help="Show what applies when PATH is edited.")]
NoUser = Annotated[bool, typer.Option("--no-user", help="Leave out the user folder, auto memory and local files.")]
Version = Annotated[str, typer.Option("--client-version", metavar="VERSION", help="Default: the newest Claude Code.")]
Fail = Annotated[bool, typer.Option("--fail-on-findings", help="Exit with 1 when a finding is certain.")]
GitHub = Annotated[bool, typer.Option("--github", help="Print the findings as GitHub Actions annotations.")]


def register(app: typer.Typer) -> None:
    app.command()(audit)


def audit(
    folder: Folder = Path(),
    target: Target = None,
    no_user: NoUser = False,
    client_version: Version = "",
    fail_on_findings: Fail = False,
    github: GitHub = False,
    as_json: JsonFlag = False,
) -> None:
    """Show which instruction files load, and what is wrong with them."""
    from diagnoser.evidence.instructions.audit import audit_folder
    from diagnoser.knowledge.store import load_knowledge
    from diagnoser.report.audit import audit_blocks, audit_document
    from diagnoser.text.versions import find_version

    version = find_version(client_version)
    if client_version and not version:
        raise InputError(f'"{client_version}" is not a version such as 2.1.358. claude --version prints yours.')
    if github and as_json:
        raise InputError("Choose one of --github and --json.")
    knowledge = load_knowledge()
    result = audit_folder(knowledge, folder, not no_user, version, target)
    if as_json:
        print_json(audit_document(knowledge, result))
    elif github:
        from diagnoser.report.render.annotations import annotation

        workspace = Path(os.environ.get("GITHUB_WORKSPACE") or result.places.project).resolve().as_posix()
        for finding in result.evidence.findings:
            print(annotation(finding, workspace))
        print(f"Instruction files: {len(result.files)}. Findings: {len(result.evidence.findings)}.")
    else:
        from diagnoser.report.render.terminal import print_blocks

        print_blocks(audit_blocks(knowledge, result))
    if fail_on_findings and any(finding.certain for finding in result.evidence.findings):
        raise typer.Exit(1)
