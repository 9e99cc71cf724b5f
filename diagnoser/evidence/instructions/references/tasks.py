"""Look for a named make target or package script. Nothing is run."""

import json
import posixpath
import re
from collections.abc import Iterator, Sequence
from fnmatch import fnmatchcase

from diagnoser.evidence.instructions.references.doubts import is_listed
from diagnoser.evidence.instructions.references.mentions import Mention
from diagnoser.evidence.instructions.references.project import Project
from diagnoser.evidence.instructions.tree import inside, is_sample, join

MAKEFILES = ("Makefile", "makefile", "GNUmakefile")
MAKEFILE_MAKERS = ("CMakeLists.txt", "Makefile.am", "Makefile.in", "Makefile.PL", "configure")
MANIFESTS = (*MAKEFILES, "package.json")
MAX_MANIFESTS = 500
# What pnpm, Yarn and Bun do themselves, and programs whose package has another name.
_NOT_SCRIPTS = frozenset(
    """add approve-builds audit bin build-cache cache cat-file catalog changeset ci config constraints create dedupe
    deploy dlx doctor env exec explain fetch global help i import info init install licenses link list ln login logout
    ls node npm outdated pack patch patch-commit patch-remove plugin pm prune publish rebuild remove repl rm root run
    self-update set setup store tsc un uninstall unlink unplug up update upgrade upgrade-interactive version view why
    workspace workspaces x""".split()  # noqa: SIM905
)
_OTHER_FOLDER = re.compile(r"\bcd |\s-[CFwr]\b|--(?:filter|dir|cwd|prefix|rec|work)|n workspace|\b(?:in|from|inside) `")
_RULE = re.compile(r"^(?![\t#])([^:=\n#]++)::?(?![:=])", re.MULTILINE)
_INCLUDE = re.compile(r"^ *[-s]?include[ \t]+([^#\n]+)", re.MULTILINE)


def missing_tasks(project: Project, folder: str, tasks: Sequence[Mention]) -> Iterator[tuple[Mention, str, bool]]:
    """Each with the file that should define it, and whether no other file does."""
    for kind, names in (("target", MAKEFILES), ("script", ("package.json",))):
        paths = [path for name in names for path in project.named(name) if not is_sample(path, project.root)]
        above = sorted((path for path in paths if inside(folder, posixpath.dirname(path))), key=len, reverse=True)
        manifests = above + sorted(set(paths) - set(above))
        if not 0 < len(manifests) <= MAX_MANIFESTS or (kind == "target" and _is_generated(project, folder)):
            continue
        asked = [each for each in tasks if each.kind == kind and _names_a_task(each)]
        nearest = {each.name for each in asked if _may_define(project, manifests[0], each)}
        nested = posixpath.dirname(manifests[0]) != project.root
        absent = [each for each in asked if each.name not in nearest]
        further = [each for each in absent if any(_may_define(project, path, each) for path in manifests[1:])]
        for mention in absent:
            # A command may be meant for another part of the project, unless all the others are for this one.
            alone = len(nearest) > 1 and all(each.name == mention.name for each in further if _in_place(each, nested))
            listed = not mention.after or is_listed(mention)
            local = bool(above) and listed and _in_place(mention, nested) and alone
            nowhere = mention not in further
            if nowhere or local:
                yield mention, manifests[0], nowhere


def _in_place(mention: Mention, nested: bool) -> bool:
    """Nothing says that its command is run in another folder."""
    around = f"{mention.sentence} {mention.lead}"
    return not (_OTHER_FOLDER.search(around) or (nested and "root" in around.lower()))


def _is_generated(project: Project, folder: str) -> bool:
    return any(project.at_a_base(name, folder) for name in MAKEFILE_MAKERS)


def _names_a_task(mention: Mention) -> bool:
    name, command = mention.name, mention.command
    if "/" in name or re.search(r"\.[a-z]{1,4}$", name):
        return False  # A file.
    if command in ("npm", "bun"):
        return name == "test" if command == "npm" else name not in {*_NOT_SCRIPTS, "test", "build"}
    return command not in ("pnpm", "yarn") or name not in _NOT_SCRIPTS


def _may_define(project: Project, manifest: str, mention: Mention) -> bool:
    return (
        _may_make(project, manifest, mention.name) if mention.kind == "target" else _may_run(project, manifest, mention)
    )


def _may_make(project: Project, makefile: str, target: str) -> bool:
    texts = list(_with_includes(project, makefile))
    if None in texts:
        return True
    text = "\n".join(filter(None, texts)).replace("\\\n", " ")
    rules = [word for targets in _RULE.findall(text) for word in re.sub(r"\$[({][^)}]*[)}]+", "$", targets).split()]
    if any(fnmatchcase(target, re.sub("[%$]", "*", rule)) for rule in rules if rule != "$"):
        return True
    # The names in a variable, or those given to a template, can become rules.
    computed = "$" in rules or "$(eval" in text
    return computed and bool(
        re.search(rf"^(?!\.PHONY|[\t#]).*[=,](?:.*[ ,])?{re.escape(target)}\b", text, re.MULTILINE)
    )


def _with_includes(project: Project, makefile: str) -> Iterator[str | None]:
    """None stands for a file that could not be read, and may define anything."""
    tree, folder = project.tree, posixpath.dirname(makefile)
    waiting, seen = [makefile], {makefile}
    while waiting:
        text = project.text(waiting.pop())
        yield text or None
        for written in (word for line in _INCLUDE.findall(text) for word in line.split()):
            where, pattern = posixpath.split(join(folder, written))
            if "$" in written or not inside(where, project.root) or len(seen) > MAX_MANIFESTS:
                yield None
            elif not pattern.startswith(".env") and not pattern.endswith((".env", ".d")):
                paths = {join(where, name) for name in tree.names(where) if fnmatchcase(name, pattern)}
                yield "\n" if paths or "*" in pattern else None
                waiting += paths - seen
                seen |= paths


def _may_run(project: Project, manifest: str, mention: Mention) -> bool:
    try:
        package = json.loads(project.text(manifest))
        if not package or mention.name in package.get("scripts", ()):
            return True
        # Yarn, Bun and a bare pnpm also run the programs that dependencies bring.
        only_scripts = mention.command.startswith(("npm", "pnpm run")) or mention.name in (
            "test",
            "build",
            "dev",
            "lint",
            "start",
        )
        keys = () if only_scripts else ("dependencies", "devDependencies", "bin")
        return any(mention.name in re.split("[@/]|-cli$", each) for key in keys for each in package.get(key, ()))
    except (ValueError, RecursionError, AttributeError, TypeError):
        return True
