"""Read a phrase that was ruled out, such as "push to main", as a command, a place or a piece of code."""

import re

from diagnoser.english.cues import ANY, LISTS, cue
from diagnoser.english.terms import is_filler
from diagnoser.evidence.instructions.bans.commands import Command, is_command, read_command
from diagnoser.evidence.instructions.bans.known import Ban, known_bans
from diagnoser.evidence.instructions.bans.paths import named_paths
from diagnoser.evidence.instructions.bans.phrases import EDITING, READING, USING
from diagnoser.evidence.instructions.globs import expanded

RIVALS = {tool: entry.split() for entry in LISTS["rivals"] for tool in entry.split()}
_PUSHING_TO = re.compile(
    r"(force[- ]?|git )?push\w* (?:commits |code )?(?:(?:to|on|onto|into) )?(?:origin[ /])?"
    rf"(?:({ANY['branch']}|\w+/[\w./*-]+)(?: branch(?:es)?)?|(?!new|this|that|remote|other)([\w.-]+) branch)"
)
_OPTION_OF = re.compile(r"(?:pass\w* |add\w* )?(-[\w=-]+)(?: (?:with|to|on|for) (.+))?|(.+) with (-[\w=-]+)")
_CODE = re.compile(r"(\.?[a-z_][\w.]*)\(\)|@[a-z][\w-]+|!important|[a-z_]\w+=(?:true|false)|select \*")
_SECRET = re.compile(r"\.env|secret|credential|\.ssh|\.aws|\.pem|\.key")


def phrase_ban(phrase: str, sentence: str) -> Ban | None:
    editing, reading, using = (verb.match(phrase) for verb in (EDITING, READING, USING))
    spanned = phrase[verb.end() :] if (verb := editing or reading or using) else phrase
    thing, bare = spanned.replace("`", ""), phrase.replace("`", "")
    label = "edit " if editing else "read " if reading else ""
    for known in known_bans():
        if re.fullmatch(known.said, label + thing) or re.fullmatch(known.said, bare):
            return known.ban
    if editing or reading:
        return place_ban(named_paths(spanned), sentence, bool(reading) or is_kept_out(sentence.lower()))
    if thing in RIVALS:
        return tool_ban(thing)
    how = "run" if using and phrase.startswith(("run", "exec")) else "use" * bool(using and phrase[:2] != "do")
    return _branch(thing, sentence) or _command(spanned, how, sentence) or _code(spanned, how, sentence)


def place_ban(paths: tuple[str, ...], sentence: str, unread: bool) -> Ban | None:
    names = [each for path in paths for each in (expanded(path) if "{" in path else [path])]
    typed = tuple("/".join(_as_typed(part, sentence) for part in name.split("/")) for name in names)
    if len(names) == 1 and names[0] in sentence.lower():
        typed = (_as_typed(names[0], sentence),)
    name = names[0].strip("/*.").rpartition("/")[2].lstrip("*") if names else ""
    asked = re.escape(name)
    if name.endswith("s"):
        # "Fix the first migration" asks for an edit in migrations/. "Add a migration" does not.
        asked += rf"|(?:fix|edit|change|update|correct)\b.*\b{re.escape(name[:-1])}"
    return Ban(asked, paths=typed, new_files=True, unread=unread) if name else None


def is_kept_out(wording: str) -> bool:
    """Of a secret, "off limits" means reading too."""
    return bool(_SECRET.search(wording) and cue("out of sight").search(wording))


def _branch(thing: str, sentence: str) -> Ban | None:
    if not (found := _PUSHING_TO.fullmatch(thing)):
        return None
    name = _as_typed(found[2] or found[3], sentence) + "*" * (found[2] or "").endswith("/")
    having: tuple[str, ...] = (name, f"*:{name}")
    if (found[1] or "").startswith("force"):
        having = (f"-f* {name}", f"--force* {name}", f"{name} -f*", f"{name} --force*", f"+{name}")
    gap = f"A push that names no branch still runs, even on {name}. Protect the branch on the server too."
    return Ban(f"push.*{re.escape(name.lower())}", (Command("git push", having),), gap=gap)


def _command(spanned: str, how: str, sentence: str) -> Ban | None:
    thing = re.sub(r" (?:commands?|flag|option|switch|cli)\b|(?<=[`.]) script|(?<=\.sh) script|`", "", spanned)
    typed = _as_typed(thing, sentence)
    if option := _OPTION_OF.fullmatch(thing):
        flag, words = _as_typed(option[1] or option[4], sentence), option[2] or option[3]
        if not words:
            return Ban(re.escape(flag.lstrip("-")), (Command("*", (flag,)),)) if flag.startswith("--") else None
        words = f"git {words}" if words in ("commit", "push", "merge", "pull") else words
        thing, typed, how = words, f"{words} {flag}", "run"
        if known := next((each.ban for each in known_bans() if re.fullmatch(each.said, typed)), None):
            return known
    if is_command(thing, how, f"`{thing}`" in spanned):
        return Ban(re.escape(typed.split()[-1].lstrip("-").lower()), (read_command(typed),))
    if task := how == "run" and re.fullmatch(r"([a-z][\w:-]{2,})(?: script| suite| task| tests)?", thing):
        names = (task[1], f"*:{task[1]}", f"{task[1]}.*", f"*/{task[1]}.*")
        return Ban(task[1], (Command(task[1]), *(Command(each, names) for each in LISTS["running"])), guessed=True)
    # It is a command if the session ran it.
    unknown = how == "run" and re.fullmatch(r"[a-z][\w-]* [\w:-]+", thing)
    return Ban(re.escape(thing.split()[-1]), (Command(typed),), guessed=True) if unknown else None


def _code(spanned: str, how: str, sentence: str) -> Ban | None:
    thing = cue("about code").sub("", spanned.replace("`", "")).strip()
    if found := _CODE.fullmatch(thing):
        name = _as_typed(found[1] or thing, sentence)
        start, end = r"\b" * name[0].isalpha(), r"\(" if found[1] else r"(?!\w)"
        return Ban(re.escape(name.lower().strip("@!.")), code=(start + re.escape(name) + end,))
    if re.fullmatch(ANY["function"], thing):
        return Ban(re.escape(thing), code=(rf"(?<![\w.]){re.escape(_as_typed(thing, sentence))}\(",))
    if (
        library := how == "use"
        and not is_filler(thing)
        and re.fullmatch(r"([a-z][\w-]{3,})(?: library| package)?", thing)
    ):
        name = library[1]
        installs = tuple(Command(words, (name,)) for words in LISTS["installing"])
        imports = rf"^[ \t]*(?:import|from) {name}\b(?! from)|(?:from |require\()['\"]{name}['\"/]"
        return Ban(name, (Command(name), *installs), code=(imports,))
    return None


def _as_typed(words: str, sentence: str) -> str:
    at = sentence.lower().find(words)
    return sentence[at : at + len(words)] if at >= 0 else words


def tool_ban(name: str) -> Ban:
    return Ban(name, commands=(Command(name, sparing=tuple(LISTS["harmless"])),))
