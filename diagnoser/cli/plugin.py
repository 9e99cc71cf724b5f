"""`diagnoser plugin`: build the Claude Code plugin, and put it in a repository."""

import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from diagnoser.cli._changing import YesFlag, confirmed
from diagnoser.cli._site import expand_home
from diagnoser.cli._team import TeamOption, knowledge_for
from diagnoser.text.plain import printable

if TYPE_CHECKING:
    from diagnoser.fixes.changes import Change

Project = Annotated[Path, typer.Option(metavar="DIR", help="The repository, or a folder in it.")]


def register(app: typer.Typer) -> None:
    plugin = typer.Typer(no_args_is_help=True, rich_markup_mode=None)
    for command in (install, build, uninstall):
        plugin.command()(command)
    app.add_typer(plugin, name="plugin", help="Get /diagnoser:why and the guard inside Claude Code.")


def install(project: Project = Path(), team: TeamOption = None, yes: YesFlag = False) -> None:
    """Put the plugin in this repository, and turn it on for everyone who clones it."""
    from diagnoser.plugin.installation import FOLDER, SETTINGS, installing, repository

    root = repository(expand_home(project))
    files, settings = installing(knowledge_for(team), root)
    if not (files or settings):
        print("The plugin is already installed and up to date. Nothing was changed.")
    elif _applied("writes", files, settings, root, yes):
        print(f"Installed. Commit {FOLDER} and {SETTINGS} to share it.")
        print(printable(f"Start Claude Code in {root}, and try /diagnoser:why. If it is not there yet, restart once."))
        if ignored := _ignored_by_git(root, SETTINGS, FOLDER):
            print(f"Git ignores {' and '.join(ignored)}, so add with: git add --force {' '.join(ignored)}")


def build(
    out: Annotated[Path, typer.Option(metavar="DIR", help="A new folder, an empty one or an earlier build.")],
    team: TeamOption = None,
) -> None:
    """Write a marketplace that holds the plugin, in DIR/diagnoser."""
    from diagnoser.fixes.changes import apply
    from diagnoser.plugin.installation import building

    out = expand_home(out).resolve()
    apply(building(knowledge_for(team), out), out)
    print(printable(f"Built the plugin in {out}. To install it for yourself, type in Claude Code:"))
    print(printable(f"/plugin marketplace add {out}\n/plugin install diagnoser@diagnoser"))


def uninstall(project: Project = Path(), yes: YesFlag = False) -> None:
    """Remove what install added, and nothing else."""
    from diagnoser.fixes.changes import remove_empty
    from diagnoser.plugin.installation import repository, uninstalling

    root = repository(expand_home(project))
    files, settings = uninstalling(knowledge_for(None), root)
    if not (files or settings):
        print("The plugin is not installed in this repository. Nothing was changed.")
    elif _applied("deletes", files, settings, root, yes):
        remove_empty(sorted({above for file in files for above in file.path.parents if root in above.parents})[::-1])
        print("Removed.")


def _applied(verb: str, files: list["Change"], settings: "Change | None", root: Path, yes: bool) -> bool:
    from diagnoser.fixes.changes import apply, preview
    from diagnoser.plugin.installation import FOLDER
    from diagnoser.text.counting import counted

    if files:
        size = sum(len(file.after or file.before or b"") for file in files) / 1e6
        print(printable(f"This {verb} {counted(len(files), 'file')} ({size:.1f} MB) in {root / FOLDER}."), end="\n\n")
    if settings:
        print(preview([settings], root), end="\n\n")
    # The command names its one change, and its opposite takes that back, so a script needs no --yes.
    if agreed := confirmed(yes or not (sys.stdin and sys.stdin.isatty())):
        apply([*files, *filter(None, [settings])], root)
    return agreed


def _ignored_by_git(root: Path, *paths: str) -> list[str]:
    with suppress(OSError):
        return subprocess.run(["git", "check-ignore", *paths], cwd=root, capture_output=True, text=True).stdout.split()
    return []
