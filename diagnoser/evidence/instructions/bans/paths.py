"""A forbidden file or folder: read from the words that name it, and matched with a path."""

import posixpath
import re
from fnmatch import fnmatchcase

from diagnoser.english.cues import ANY
from diagnoser.text.paths import relative

PATH = re.compile(
    r"(?<![\w.*/~@:-])@?(?:((?:[a-z]:)?[\w.*~-]*/(?:[\w.*/-]|\{[\w,.]+\}|\[\w+\])*|[\w*-]*\.[a-z][\w.*-]*"
    rf"|{ANY['file name']})(?<!\.)|([\w.-]+)(?= (?:folder|directory|dir)\b))"
)
_KIND = re.compile(
    rf"(?:{ANY['made elsewhere']} )?(?:(?:\*?\.(\w+)|({ANY['extension']})) (?=files\b))?"
    r"(?:(?:files?|code|contents)\b ?)?(?:(?:in|inside(?: of)?|under|within|below|of|matching) )?"
)
_AFTER = re.compile(
    r"(?: (?:files?|folders?|directory|directories|dir|tree|repo|repository|project|package|module|submodule))?"
)
_ABSOLUTE = re.compile(r"/|[A-Za-z]:/")
_EXTENSIONS = {"terraform": "tf", "markdown": "md", "snapshot": "snap"}
_ENV_FILES = (".env", ".env.*", "!.env.example", "!.env.sample", "!.env.template")


def named_paths(thing: str) -> tuple[str, ...]:
    """The patterns for all of `thing`, such as "sql files in db/". A folder's ends in a slash."""
    if re.fullmatch(r"`?\.?env`? files|`?\.env\.?\*`?(?: files?)?", thing):
        return _ENV_FILES
    kind = _KIND.match(thing.replace("`", ""))
    assert kind
    rest, extension = kind.string[kind.end() :], kind[1] or kind[2]
    extension = _EXTENSIONS.get(extension, extension)
    if extension and not rest:
        return (f"*.{extension}",)
    rest = rest or kind.string
    if (found := PATH.match(rest)) and _AFTER.fullmatch(rest, found.end()):
        path = pattern(found)
    elif quoted := re.search(rf"`([\w .-]*/[\w ./-]*|(?<=in `)[\w-]+|[\w-]+(?=` \w))`{_AFTER.pattern}$", thing):
        path = quoted[1] if rest.startswith(quoted[1]) else ""
    else:
        return ()
    if not path.strip("/*.~"):
        return ()
    return (f"{path.rstrip('/')}/**/*.{extension}" if extension and rest != kind.string else path,)


def pattern(found: re.Match[str]) -> str:
    """For a match of PATH. The two stars of `a/**/b` were taken for bold type, and are put back."""
    return f"{found[2]}/" if found[2] else re.sub(r"/\*$", "/", found[1].removeprefix("./").replace("//", "/**/"))


def resolved(path: str, folder: str) -> str:
    """From the project's folder when it lies inside, and else from the root or the home folder where that is known."""
    folder = folder.replace("\\", "/")
    if path.startswith("../") and _ABSOLUTE.match(folder):
        path = posixpath.normpath(posixpath.join(folder, path)) + "/" * path.endswith("/")
    return relative(path, folder)


def is_absolute(path: str) -> bool:
    return bool(_ABSOLUTE.match(path))


def covers(patterns: tuple[str, ...], path: str, folder: str) -> bool:
    """A pattern holds at any depth of the project. Only one that leads out of the project holds outside it."""
    path = resolved(path.replace("\\", "/"), folder)
    outside = is_absolute(path) or path.startswith("~")
    for each in reversed(patterns):
        wanted = resolved(each.removeprefix("!"), folder)
        if outside == wanted.startswith("~") or is_absolute(wanted):
            wanted = wanted.strip("~/").replace("/**/", "/").replace("[", "[[]")
            if fnmatchcase(f"/{path}/", f"*/{wanted}/*"):
                return not each.startswith("!")
    return False
