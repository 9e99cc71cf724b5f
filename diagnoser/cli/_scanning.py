"""The work of `diagnoser scan`: open the file, and put the report where it was asked for."""

import sys
from datetime import datetime
from pathlib import Path

from diagnoser.cli._output import print_json
from diagnoser.evidence.transcript.agents.finding import project_sessions
from diagnoser.evidence.transcript.scan import Scan
from diagnoser.knowledge.paths import project_root
from diagnoser.knowledge.store import load_knowledge
from diagnoser.report import scan_blocks as words
from diagnoser.report.blocks import Block, Section
from diagnoser.report.case import diagnose_case
from diagnoser.report.chart import chart_table
from diagnoser.report.recovery import RecoveryItem, recovery_items, recovery_text
from diagnoser.report.render.page import scan_page
from diagnoser.report.scan import scan_case, scan_document, shareable
from diagnoser.text.atomic import write_atomically
from diagnoser.text.errors import InputError
from diagnoser.text.excerpts import excerpt
from diagnoser.text.plain import printable

_STYLES = ("tokens.css", "components.css")


def print_sessions(as_json: bool) -> None:
    found = [
        (path, datetime.fromtimestamp(path.stat().st_mtime).astimezone(), path.stat().st_size)
        for path in project_sessions(Path.cwd())
    ]
    if as_json:
        rows = [
            {"path": str(path), "changed": when.isoformat(timespec="seconds"), "bytes": size}
            for path, when, size in found
        ]
        print_json({"sessions": rows})
        return
    for path, when, size in found:
        print(f"{when:%Y-%m-%d %H:%M}  {size / 1000:>9,.0f} kB  {printable(str(path))}")


def ticked(scan: Scan, leave_out: list[str]) -> tuple[RecoveryItem, ...]:
    items = recovery_items(scan)
    numbers = {number.strip() for given in leave_out for number in given.split(",")}
    if unknown := numbers - {str(item.number) for item in items}:
        raise InputError(
            f'"{min(unknown)}" is not an item of the recovery prompt. --prompt lists its {len(items)} items.'
        )
    return tuple(item for item in items if str(item.number) not in numbers)


def report(
    scan: Scan, items: tuple[RecoveryItem, ...], html: Path | None, private: bool, only_prompt: bool, as_json: bool
) -> None:
    knowledge = load_knowledge()
    diagnosis = diagnose_case(knowledge, scan_case(scan))
    if html:
        styles = "".join((project_root() / "docs/assets/styles" / name).read_text("utf-8") for name in _STYLES)
        _write(html, scan_page(knowledge, scan, diagnosis, items, styles, private), scan)
    if as_json:
        document = scan_document(knowledge, scan, diagnosis, items)
        print_json(shareable(document) if private else document)
    elif only_prompt:
        _print_prompt(scan, items)
    else:
        from diagnoser.report.render.terminal import print_blocks
        from diagnoser.report.result import recap

        recovery = [] if private else words.recovery_blocks(items)
        blocks: list[Block] = [
            words.session_line(scan, private),
            words.verdict_section(knowledge, scan, diagnosis, recovery, private),
        ]
        if not scan.healthy:
            blocks += [
                Section("The session in order", [chart_table(scan, private)]),
                words.filling_section(scan, private),
            ]
        print_blocks([*blocks, *words.notes_blocks(scan)], recap(knowledge, diagnosis))


def _print_prompt(scan: Scan, items: tuple[RecoveryItem, ...]) -> None:
    """The prompt alone goes to standard output, so that it can be piped to the clipboard."""
    print(f"Read {printable(scan.name)}. To leave an item out, add --leave-out N.", file=sys.stderr)
    for item in items:
        print(f"{item.number:>3}  {item.kind}: {excerpt(item.text, 90)}", file=sys.stderr)
    print(printable(recovery_text(items)))


def _write(path: Path, page: str, scan: Scan) -> None:
    if path.suffix in (".jsonl", ".gz") or (path.exists() and Path(scan.name).exists() and path.samefile(scan.name)):
        raise InputError(f"--html would write over {path}, which looks like a transcript. Give it a new .html file.")
    write_atomically(path, page.encode())
    print(f"Wrote {printable(str(path))}", file=sys.stderr)
