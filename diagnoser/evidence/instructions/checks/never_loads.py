"""Files, and parts of files, that do not reach the context window as written."""

import posixpath
import re
from collections.abc import Iterator

from diagnoser.evidence.findings import Finding
from diagnoser.evidence.instructions import memory
from diagnoser.evidence.instructions.files import InstructionFile
from diagnoser.evidence.instructions.survey import Survey
from diagnoser.evidence.instructions.tree import join

CAUSE = "rule-not-loaded"
_FIXES = {
    "excluded": "If it should load, remove or narrow that setting.",
    "unreadable": "Replace it with an ordinary text file that you can read, or delete it.",
    "too-large": "Cut it down to the rules that every task needs. Aim for under 200 lines.",
    "import-too-deep": "Import it straight from CLAUDE.md.",
    "import-file-type": "Give the file a name that ends in .md or .txt, and import that.",
    "import-outside": "Move or copy it into the start folder. Or approve outside imports when Claude Code asks; "
    "it asks once, and never in a headless run.",
}


def check(survey: Survey) -> Iterator[Finding]:
    for problem in survey.settings.problems:
        fix = "Correct the file, then restart Claude Code."
        yield Finding("broken-settings", None, problem.text, fix, problem.path, problem.line)
    for pattern in survey.settings.exclusions:
        if not re.match(r"[/\\{!]|\*\*|[A-Za-z]:", pattern.text):
            message = f'"{pattern.text}" excludes nothing: the pattern is tested against absolute paths.'
            fix = f'Write "**/{re.sub(r"^[.~*]/", "", pattern.text)}".'
            yield Finding("exclusion-matches-nothing", None, message, fix, pattern.path, pattern.line)
    for file in survey.files:
        if file.fault == "agents-hidden":
            yield from _hidden_agents(survey, file)
        elif file.role == "stray":
            yield _stray(survey, file)
        elif file.fault:
            yield from _refused(survey, file)
        elif file.loads != "never":
            yield from _spoiled_in_part(survey, file)


def _refused(survey: Survey, file: InstructionFile) -> Iterator[Finding]:
    name, fix = survey.places.show(file.path), _FIXES[file.fault]
    if file.importer and file.fault != "excluded":
        message = f"The import of {name} does not load: {file.reason}."
        # An approval given on another machine, or under another folder, cannot be seen from here.
        certain = file.fault != "import-outside" or survey.places.personal
        yield Finding(file.fault, CAUSE, message, fix, file.importer, file.import_line, certain)
    else:
        # An exclusion is often meant.
        message = f"This file never loads: {file.reason}."
        yield Finding(file.fault, CAUSE, message, fix, file.path, 1, certain=file.fault != "excluded")


def _stray(survey: Survey, file: InstructionFile) -> Finding:
    proper = survey.proper_paths[file.path]
    taken = survey.tree.kind(proper) == "file"
    name = survey.places.show(proper)
    fix = f"Move its rules into {name}, or import it from there." if taken else f"Rename it to {name}."
    return Finding(file.fault, CAUSE, f"This file never loads: {file.reason}.", fix, file.path, 1, certain=not taken)


def _hidden_agents(survey: Survey, file: InstructionFile) -> Iterator[Finding]:
    # A copy kept for other agents loses nothing, even under another title.
    body = re.sub(r"\A#.*", "", file.text).strip()
    if any(body in other.text for other in survey.loading):
        return
    beside = join(file.folder, "CLAUDE.md")
    verb = "Add the line" if survey.tree.kind(beside) == "file" else "Write the line"
    fix = f"{verb} @{posixpath.relpath(file.path, file.folder)} in {survey.places.show(beside)}."
    yield Finding(file.fault, CAUSE, f"This file never loads: {file.reason}.", fix, file.path, 1)


def _spoiled_in_part(survey: Survey, file: InstructionFile) -> Iterator[Finding]:
    if file.content.garbled:
        message = "This file is saved as UTF-16 or UTF-32. It arrives garbled, and its imports and paths are not seen."
        yield Finding("wrong-encoding", CAUSE, message, "Save it as UTF-8.", file.path, 1)
    elif file.content.bad_line:
        message = "This file is not saved as UTF-8. Its accented and non-Latin characters arrive as \ufffd."
        yield Finding("wrong-encoding", CAUSE, message, "Save it as UTF-8.", file.path, file.content.bad_line)
    whole = file.content.document.text
    if len(file.text) < len(whole):
        total = whole.count("\n") + 1
        lost = whole[len(file.text) :].strip().partition("\n")[0]
        later = file.content.source.split("\n")[file.lines :]
        line = file.lines + 1 + (later.index(lost) if lost in later else 0)
        message = (
            f"Only the first {file.lines} of {total} lines load. "
            f"The index is cut at {memory.MAX_LINES} lines or {memory.MAX_CHARACTERS:,} characters."
        )
        fix = "Keep one short line for each topic, and move the detail into topic files beside it."
        yield Finding("memory-overflow", CAUSE, message, fix, file.path, line)
    if file.role in ("main", "rule") and file.quotable and re.fullmatch(r"[\w./-]{1,200}\.md", file.text):
        target = join(posixpath.dirname(file.path), file.text)
        if survey.tree.kind(target) == "file":
            message = f"This file holds only the name {file.text}. Git does that to a link when links are off."
            yield Finding("link-as-text", CAUSE, message, f"Change the line to @{file.text}.", file.path, 1)
