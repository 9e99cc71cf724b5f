"""`diagnoser lab`: measure what a real client sends to the model."""

import os
import sys
from pathlib import Path
from typing import Annotated

import typer

from diagnoser.cli._site import expand_home
from diagnoser.text.errors import InputError
from diagnoser.text.plain import printable


def register(app: typer.Typer) -> None:
    app.command()(lab)


def lab(
    client: Annotated[Path | None, typer.Option(metavar="PATH", help="A Claude Code build to measure.")] = None,
    npm: Annotated[
        list[str] | None,
        typer.Option(metavar="VERSION", help='Download and measure a version, "latest", or every "pinned" one.'),
    ] = None,
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder for the results.")] = Path("measured"),
    runs: Annotated[int, typer.Option(min=1, max=100, metavar="N", help="How often to repeat each probe.")] = 3,
    timeout: Annotated[int, typer.Option(min=1, metavar="SECONDS", help="How long to wait for one answer.")] = 60,
    plugin: Annotated[bool, typer.Option("--plugin", help="Measure which parts of the plugin work, instead.")] = False,
) -> None:
    """Measure what survives compaction in a real Claude Code build. Needs Linux, but no account."""
    from diagnoser.knowledge.store import load_knowledge
    from diagnoser.lab.clients import install_client, versions_named
    from diagnoser.lab.isolation import require_isolation
    from diagnoser.lab.measure import Experiment, measure
    from diagnoser.lab.plugin_measure import measure_plugin, plugin_table
    from diagnoser.lab.results import results_table, write_results

    if bool(client) == bool(npm):
        raise InputError("Give either --client PATH or --npm VERSION.")
    require_isolation()
    out = expand_home(out).absolute()
    existing = next(folder for folder in (out, *out.parents) if folder.exists())
    if not existing.is_dir() or not os.access(existing, os.W_OK):
        raise InputError(f"Cannot write the results: {existing} is not a folder that you may write to.")
    knowledge = load_knowledge()
    versions = [version for asked in npm or () for version in versions_named(asked)]
    for program in [expand_home(client)] if client else map(install_client, versions):
        experiment = Experiment(program, runs, timeout, _progress)
        if plugin:
            parts = measure_plugin(experiment, knowledge)
            path, table = write_results(parts, out / "plugin"), plugin_table(parts)
        else:
            measurement = measure(experiment, knowledge)
            path, table = write_results(measurement, out), results_table(measurement)
        print(*table, "", f"Wrote {printable(str(path))}", sep="\n", flush=True)


def _progress(message: str) -> None:
    print(message, file=sys.stderr)
