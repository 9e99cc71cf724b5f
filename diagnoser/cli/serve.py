"""`diagnoser serve`: read the guide on this computer."""

import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from diagnoser.cli._site import PyodideOption, use_pyodide
from diagnoser.cli._team import TeamOption, knowledge_for


def register(app: typer.Typer) -> None:
    app.command()(serve)


def serve(
    port: Annotated[int, typer.Option(metavar="N", min=0, max=65535, help="0 picks a free port.")] = 8000,
    open_browser: Annotated[bool, typer.Option("--open", help="Open the site in your browser.")] = False,
    team: TeamOption = None,
    pyodide: PyodideOption = None,
) -> None:
    """Build the guide and serve it to this computer alone."""
    from tempfile import TemporaryDirectory

    from diagnoser.site.build import build_site, project_inputs
    from diagnoser.site.publish.serve import SiteServer

    use_pyodide(pyodide)
    knowledge = knowledge_for(team)
    with (
        suppress(KeyboardInterrupt),
        TemporaryDirectory(prefix="diagnoser-serve-") as folder,
        SiteServer(Path(folder), port) as server,
    ):
        print("Building the site. The first build downloads Pyodide.", file=sys.stderr)
        build_site(project_inputs(server.url, knowledge), server.folder)
        print(f"Serving the guide at {server.url} (Ctrl-C stops it)", flush=True)
        if open_browser:
            _open(server.url)
        server.serve_forever()


def _open(url: str) -> None:
    import threading
    import webbrowser

    # With no screen, Python would start a text browser that takes over the terminal.
    if sys.platform in ("win32", "darwin") or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"))):
        threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
