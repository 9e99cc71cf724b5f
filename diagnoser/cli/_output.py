"""What the commands share: a few options, and how results reach standard output."""

import json
from collections.abc import Mapping
from typing import Annotated

import typer

SCHEMA = 1

JsonFlag = Annotated[bool, typer.Option("--json", help="Print one JSON document, and never prompt.")]
Answers = Annotated[
    list[str] | None,
    typer.Option("--answer", metavar="QUESTION=OPTION[,OPTION]", help="Answer a question ahead. May be repeated."),
]
FullFlag = Annotated[bool, typer.Option("--full", help="Print all of the result, not only the short answer.")]


def print_json(document: Mapping[str, object]) -> None:
    print(json.dumps({"schema": SCHEMA, **document}, indent=2))
