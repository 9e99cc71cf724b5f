"""Audit the instruction files of a folder on disk, or of what a reader picked in a browser."""

import os
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from diagnoser.engine.observations import Observation
from diagnoser.evidence.findings import Evidence, Finding
from diagnoser.evidence.instructions.checks import defaults, imports, never_loads, prohibitions, scopes, size
from diagnoser.evidence.instructions.checks.clashes import Clash, clash_finding, find_clashes
from diagnoser.evidence.instructions.files import InstructionFile
from diagnoser.evidence.instructions.markdown import MAX_IMPORTS
from diagnoser.evidence.instructions.places import Places, disk_places
from diagnoser.evidence.instructions.rules.orders import read_orders
from diagnoser.evidence.instructions.rules.statements import MAX_CHARACTERS, read_statements
from diagnoser.evidence.instructions.silence import silenced
from diagnoser.evidence.instructions.strays import usual_place
from diagnoser.evidence.instructions.survey import Survey, applying_to, take_survey
from diagnoser.evidence.instructions.tree import PICKED_ROOT, DiskTree, PickedTree, Tree
from diagnoser.knowledge.records import Knowledge
from diagnoser.knowledge.survival import version_note
from diagnoser.text.secrets import mask_secrets

MAX_OF_A_KIND = 50


@dataclass(frozen=True)
class Audit:
    places: Places
    files: tuple[InstructionFile, ...]
    """In the order that the client comes across them."""
    evidence: Evidence
    clashes: tuple[Clash, ...] = ()
    """The two sides of each rules-clash finding."""
    target: str = ""
    applying: tuple[InstructionFile, ...] = ()
    """What is in force when `target` is edited."""


def audit_folder(
    knowledge: Knowledge, folder: Path, personal: bool = True, version: str = "", target: Path | None = None
) -> Audit:
    """A relative `target` starts from `folder`, unless it names something from the current folder only."""
    tree = DiskTree()
    places = disk_places(tree, folder, os.environ, personal, version)
    if target and not os.path.lexists(folder / target) and os.path.lexists(target):
        target = target.absolute()
    notes = [] if personal else ["Personal files were left out: the user folder, auto memory and local files."]
    return audit_tree(knowledge, tree, places, tree.real(str(folder / target)) if target else "", notes)


def audit_picked(
    knowledge: Knowledge,
    paths: Sequence[str],
    read: Callable[[str], bytes],
    whole_folder: bool = True,
    version: str = "",
) -> Audit:
    """`paths` are relative to the picked folder, or are the names of single files.

    `read` is called only for the files that are needed. It may raise OSError, and may stop after 4 MiB and a byte.
    """
    unseen = "your home folder (your own CLAUDE.md, rules, settings and auto memory), managed files"
    notes = [f"Not visible from here: {unseen} and the folders above this one."]
    places = Places(PICKED_ROOT, PICKED_ROOT, version=version)
    if whole_folder:
        return audit_tree(knowledge, PickedTree(paths, read), places, notes=notes)
    placed = {usual_place(name): name for name in paths}
    notes = [f"Only the files that you picked were read. Not visible: the rest of the project, {unseen}."]
    notes += [f"{name} was taken to be {path}." for path, name in placed.items() if path != name]
    tree = PickedTree(placed, lambda path: read(placed[path]), whole_folder=False)
    return audit_tree(knowledge, tree, replace(places, memory_index=f"{PICKED_ROOT}/MEMORY.md"), notes=notes)


def audit_tree(knowledge: Knowledge, tree: Tree, places: Places, target: str = "", notes: Sequence[str] = ()) -> Audit:
    survey = take_survey(tree, places)
    statements = (each for file in survey.loading if file.is_prose for each in read_statements(file))
    orders = [order for statement in statements for order in read_orders(statement)]
    folders = survey.listing.files.keys() - {places.start}
    clashes = {clash_finding(survey, clash): clash for clash in find_clashes(orders, folders)}
    found = [
        *(finding for family in (never_loads, imports, scopes, size) for finding in family.check(survey)),
        *clashes,
        *defaults.check(survey, orders, knowledge.defaults),
        *prohibitions.check(survey, orders, knowledge),
    ]
    sources = {file.path: file.content.source for file in survey.files}
    heard = [f for f in found if not silenced(f, sources.get(f.path or "", ""), f.line or 1)]
    for finding, clash in clashes.items():
        if finding in heard and silenced(finding, clash.first.file.content.source, clash.first.line):
            heard.remove(finding)
    findings, left_out = _tidied(heard)
    notes = [*notes, *_notes(survey), version_note(knowledge, places.version)]
    notes += [f"Findings silenced by a diagnoser-ignore comment: {len(found) - len(heard)}."] * (found != heard)
    notes += [f"{count:,} more findings of the kind {kind} are not shown." for kind, count in left_out.items()]
    evidence = Evidence(tuple(_observations(findings)), findings, tuple(filter(None, notes)))
    shown = tuple(clash for finding, clash in clashes.items() if finding in heard)[:MAX_OF_A_KIND]
    return Audit(places, survey.files, evidence, shown, target, tuple(applying_to(survey, target)) if target else ())


def _tidied(findings: Sequence[Finding]) -> tuple[tuple[Finding, ...], Counter[str]]:
    """Certain ones first, then by place. Also count those left out, by kind."""
    seen: Counter[str] = Counter()
    kept = []
    for finding in sorted(dict.fromkeys(findings), key=lambda f: (not f.certain, f.path or "", f.line or 0)):
        seen[finding.id] += 1
        if seen[finding.id] <= MAX_OF_A_KIND:
            kept.append(replace(finding, message=mask_secrets(finding.message), fix=mask_secrets(finding.fix)))
    return tuple(kept), seen - Counter(finding.id for finding in kept)


def _notes(survey: Survey) -> Iterator[str]:
    places = survey.places
    if places.home and (gaps := survey.listing.gaps):
        more = f" and {len(gaps) - 3:,} more" if len(gaps) > 3 else ""
        yield f"Folders that could not be listed: {', '.join(map(places.show, gaps[:3]))}{more}."
    for file in survey.loading:
        if file.is_prose and len(file.text) > MAX_CHARACTERS:
            yield f"Rules after the first {MAX_CHARACTERS:,} characters of {places.show(file.path)} were not compared."
        if len(file.content.document.imports) == MAX_IMPORTS:
            yield f"Imports after the first {MAX_IMPORTS:,} in {places.show(file.path)} were not followed."
    unseen = [
        each.path
        for file in survey.loading
        if file.quotable
        for each in file.content.document.imports
        if "." in each.path.rpartition("/")[2]
        and (
            not (path := places.resolve(each.path, file.path.rpartition("/")[0]))
            or survey.tree.kind(path) == "not-visible"
        )
    ]
    if unseen:
        yield f"Imports that could not be checked: {', '.join(list(dict.fromkeys(unseen))[:10])}."


def _observations(findings: Sequence[Finding]) -> Iterator[Observation]:
    """A fault somewhere in a project need not be behind this reader's trouble, so none counts in full."""
    certain = [finding for finding in findings if finding.certain]
    kinds = {finding.id for finding in certain}
    if "too-much-at-start" in kinds:
        yield Observation("startup", ("long-files",), "files", 0.8)
    if "rules-clash" in kinds:
        yield Observation("clash", ("own-file",), "files", 0.6)
    elif "opposes-default" in kinds:
        yield Observation("clash", ("built-in",), "files", 0.4)
    if any(finding.cause == "rule-not-loaded" for finding in certain):
        yield Observation("unloaded-file", ("found",), "files", 0.7)
