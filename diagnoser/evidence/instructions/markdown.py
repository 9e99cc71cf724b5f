"""The structure of an instruction file: its passages, and the imports that the client finds in them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import islice
from typing import TYPE_CHECKING, Any, Literal

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

_COMMENT = re.compile(r"<!--.*?(?:-->|\Z)", re.DOTALL)
_IMPORT = re.compile(r"(?<!\S)@((?:[^\s\\]|\\ )+)")
_PATH_START = re.compile(r"[A-Za-z0-9._-]|~/|/.")
_PUNCTUATION = ".,;:!?)]}"
# Parsing is slow. Past this many characters, passages with an @ are searched as they stand.
_INLINE_BUDGET = 40_000
# Past this many, the rest of a file is parsed only as far as its last @ or comment.
_ALWAYS_PARSED = 300_000
MAX_IMPORTS = 2000
"""In one file. Later ones are not followed."""


@dataclass(frozen=True)
class Passage:
    kind: Literal["heading", "paragraph", "item", "html", "code"]
    line: int
    text: str
    level: int = 0
    """Of a heading, or how many lists the passage is in."""
    language: str = ""
    """Of fenced code."""


@dataclass(frozen=True)
class Import:
    path: str
    line: int


@dataclass(frozen=True)
class Document:
    text: str = ""
    """What the client sends, without block comments."""
    passages: tuple[Passage, ...] = ()
    imports: tuple[Import, ...] = ()


def read_document(text: str) -> Document:
    references: dict[str, Any] = {}
    lines: list[str | None] = list(text.split("\n"))
    passages: list[Passage] = []
    imports: list[Import] = []
    parents: list[Any] = []
    budget = _INLINE_BUDGET
    needed = text.find("\n", max(_ALWAYS_PARSED, text.rfind("@"), text.rfind("-->"))) + 1 or len(text)
    for token in _parser(inline=False).parse(text[:needed], references):
        if token.nesting:
            parents = [*parents, token] if token.nesting > 0 else parents[:-1]
            continue
        if not token.map or not token.content:
            continue
        first, end = token.map
        content, searched = token.content, []
        depth = sum(parent.type == "list_item_open" for parent in parents)
        if token.type == "inline":
            if parents[-1].type == "heading_open":
                passage = Passage("heading", first + 1, content, int(parents[-1].tag[1]))
            else:
                in_item = len(parents) > 1 and parents[-2].type == "list_item_open"
                passage = Passage("item" if in_item else "paragraph", first + 1, content, depth)
            # In a list item the client searches the raw text too, code spans and all.
            if "@" in content:
                budget -= len(content)
                searched = [content] * (passage.kind == "item" or budget < 0)
                searched += _text_runs(content, references) if budget >= 0 else ()
        elif token.type == "html_block" and content.lstrip().startswith("<!--") and "-->" in content:
            content = _COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), content)
            passage, searched = Passage("paragraph", first + 1, content, depth), [content]
            if not parents:
                lines[first:end] = [content.strip() or None] + [None] * (end - first - 1)
        else:
            kind: Literal["html", "code"] = "html" if token.type == "html_block" else "code"
            passage = Passage(kind, first + 1 + (token.type == "fence"), content, depth, token.info.strip().lower())
        passages += [passage] if content.strip() else []
        imports += islice(_imports(passage, searched), MAX_IMPORTS - len(imports))
    kept = "\n".join(line for line in lines if line is not None).strip()
    return Document(kept, tuple(passages), tuple(dict.fromkeys(imports)))


def _imports(passage: Passage, runs: list[str]) -> Iterator[Import]:
    for written in dict.fromkeys(found[1] for run in runs for found in _IMPORT.finditer(run)):
        path = written.partition("#")[0].replace("\\ ", " ")
        # Punctuation is forgiven only after an extension: "@a.md." works and "@README." does not.
        if re.search(r"[^/]\.[A-Za-z0-9]+$", bare := path.rstrip(_PUNCTUATION)):
            path = bare
        if _PATH_START.match(path):
            yield Import(path, passage.line + passage.text.count("\n", 0, max(passage.text.find(f"@{written}"), 0)))


def _text_runs(source: str, references: dict[str, Any]) -> Iterator[str]:
    """The stretches of plain text. Any markup or escape ends one."""
    run = ""
    for token in _parser(inline=True).parseInline(source, references)[0].children or ():
        # A backslash before a space or a letter escapes nothing, and stays in the text.
        if token.type == "text" or (token.type == "text_special" and token.content == token.markup):
            run += token.content
        else:
            yield run
            run = ""
    yield run


@cache
def _parser(inline: bool) -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt("commonmark").disable(["text_join", "entity"] if inline else ["text_join", "inline"])
