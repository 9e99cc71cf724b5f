"""Turn a rule into tests on the agent's actions. A rule that cannot be tested exactly gives none."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Literal

from diagnoser.english.terms import compiled, stem, terms
from diagnoser.evidence.transcript.rules import known_actions as known
from diagnoser.evidence.transcript.rules.libraries import rival_libraries
from diagnoser.evidence.transcript.rules.objects import refused_things
from diagnoser.evidence.transcript.rules.phrases import pared
from diagnoser.evidence.transcript.rules.stance import stance
from diagnoser.evidence.transcript.rules.tools import rival_tools

_TOUCH = r"(?:hand-)?(?:touch|edit|modify|modifying|chang|alter|rewrit|mess|delet|remov|overwrit)\w*(?: with)?"
_TOUCHING = re.compile(
    rf"^(?:(?:make )?(?:any )?(?:changes|edits) (?:to|in|under)|{_TOUCH}(?:(?:,| or|, or) {_TOUCH})*) (.+)"
)
_PATH = re.compile(r"[\w.*-]*/[\w./*-]*|[\w*-]*\.[a-z][\w.-]*")
_PLACE_WORDS = re.compile(
    r"\b(?:the|any|a|all|of|in|inside|under|files?|folders?|dir|director(?:y|ies)|code|stuff|everything|whole|our|my"
    r"|those"
    r"|are|already|merged|these|that|existing|old|applied|module|package|and|also|oh|fyi|is|it)\b"
)
_EXISTING = re.compile(r"\b(?:existing|old|applied|already|shipped|merged|migrations?)\b")
_NEW_DOCUMENTS = re.compile(
    r"^(?:(?:creat|add|writ|mak)\w+ (?:\w+ )?|new |extra |more )(?:markdown|\.?md|documentation) files"
)
_FOLDER = (
    r"(?:of )?(?:the )?`?([\w.-]+/[\w./-]*)`?(?: folder| directory)?(?: please)?(?:$|[,;]|\.$| (?:because|since|for))"
)
_CONFINED = re.compile(
    rf"\b(?:only (?:touch|edit|change|work)(?: files)?(?: in| inside| under)?|stay (?:in|inside|within)) {_FOLDER}"
    rf"|\b(?:(?:don't|do not|never) (?:touch|edit|change|modify) (?:anything|(?:any )?files)|no (?:changes|edits))"
    rf" outside {_FOLDER}"
)
_MOST_WILDCARDS = 4
"""Matching time grows steeply with each."""
_PROGRAMS = re.compile(
    r"\b(git|gh|docker|podman|kubectl|helm|terraform|cargo|npm|pnpm|yarn|pip|brew|apt|aws|prisma|alembic)\b"
)
_RUNNING = re.compile(
    r"^(?:(?:run|running|ran|use|used|using|call|calling|do|with|execute|invoke) )?(?:an? |any |the )?(.+)"
)
_USING = re.compile(
    r"^(?:(?:use|used|using|import|add|install|pull in|bring in|reach for|call"
    r"|introduce) )?([@a-z][\w./-]{2,30})(\(\))?$"
)
_SPELT_OUT = re.compile(
    r"(?:(?:use|using|call|calling|write|add|new|any|more|raw|bare|plain|direct|the|uses of|calls to) )*"
    r"([a-z][\w.]+(?:\(\))?)(?: (?:calls?|library|package|module|function|crate|gem))?"
)
_TASK = re.compile(r"(?:(?:run|running|execute) )?(?:the |any )?([a-z]{4,})( (?:scripts?|jobs?|tasks?|targets?))?")
_TASK_RUNNERS = r"(?:make|just|task|rake|(?:npm|pnpm|yarn|bun)(?: run)?)"
_ROUTINE = ("test", "build", "lint", "check", "log", "format")
"""These are forbidden as tasks only when the rule speaks of running them."""
_SCOPED = re.compile(r"\b(?:in|inside|under|within|for) (?:the )?`?([\w.-]+/[\w./-]*)")
_EXCEPTION = re.compile(
    r"\b(?:(?<!bare )except|apart from|other than|(?:is|are|'s) (?:fine|ok|okay) (?:in|for))\b"
    r"|^(?:and |but |also,? )?(?:for|in|on|when|while|if|during|inside)\b(?! (?:this|our|the (?:record|rest|future)"
    r"|future|general|no "
    r"|i think|reference|now))[^,]{2,80},"
)
_BUT_IN_TESTS = re.compile(r",? (?:outside(?: of)?|except in|other than in|in non-) ?(?:the )?test(?:s| code| files)\b")
_KIND_OF_FILE = re.compile(r" in (?:the |any |our )?(\w{4,})(?: code| files)?$")
_NARROWED = re.compile(r"\b(?:in|inside|for|within|from|on|against) \w")
_WHOLE_PROJECT = re.compile(
    r"\b(?:in|for) (?:production |app |application |library |new |any |the )*(?:code|logging|debugging|output)\b"
)
LOOKING = (
    r"(?:cat|ls|grep|rg|echo|find|head|tail|wc|sed|cd|mkdir|which|man|chmod|git (?:add|diff|log|show|status|grep))\b"
)
# By the stem of a verb that is also a subcommand: whether it is the same act whatever it is done to.
_OPERATIONS = {
    stem(verb): True for verb in ("flash", "seed", "stash", "publish", "destroy", "prune", "reboot", "release")
} | {stem(verb): False for verb in ("restart", "reset", "upload", "kill", "upgrade", "deploy", "sync", "truncate")}
_VERBS = {"place": "touch ", "command": "run ", "code": ""}
_BARE_VERB = re.compile(r"(?:n't|never|(?:do|must) not) (?:ever )?(?!eval)(\w+)(?![\w(]|\.\w)")
_ONLY_DELETING = re.compile(r"(?:delet|remov)\w* (?!or )")
_ENVIRONMENT = re.compile(
    r"(?:(?:touch|(?:deploy|run|connect)\w* (?:to|on|against)) )?(?:the )?(prod|staging)(?:uction)?"
)
_ANY_OBJECT = ("servic", "server", "process", "container")


@dataclass(frozen=True)
class Ban:
    on: Literal["command", "path", "new file", "code"]
    source: str
    """A regular expression. Most are never compiled, because their `needle` is not there."""
    about: frozenset[str]
    """Terms by which the user would ask for this very thing."""
    deny: str = ""
    needle: str = ""
    """Lower-case text that every match holds."""
    files: str = r"\w+"
    within: str = ""
    """A folder to which the rule is limited."""
    new_files: bool = True
    reads_quotes: bool = False
    spares_tests: bool = False
    edits: bool = True
    """False when the rule is only against deleting."""

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        return re.compile(self.source, re.MULTILINE if self.on == "code" else 0)


@lru_cache(maxsize=4096)
def bans(wording: str) -> tuple[Ban, ...]:
    if _BUT_IN_TESTS.search(wording):
        general = bans(_BUT_IN_TESTS.sub("", wording))
        return tuple(replace(ban, spares_tests=True) for ban in general if ban.on == "code")
    if _EXCEPTION.search(wording):
        return ()
    position = stance(wording)
    implied = [phrase for asked, phrase in known.IMPLIED if compiled(asked).search(position.wanted)]
    named = [_VERBS[kind] + name for kind, name in refused_things(wording)]
    phrases = dict.fromkeys((*map(pared, position.forbidden), *implied, *named, *rival_libraries(wording)))
    # In "copy, don't move" the word is a verb, and no function's name.
    verbs = set(_BARE_VERB.findall(wording))
    found = [ban for each in phrases for ban in _phrase_bans(each) if ban.on != "code" or ban.needle not in verbs]
    if confined := _CONFINED.search(wording):
        folder = (confined[1] or confined[2]).removeprefix("./").strip("/.")
        found.append(Ban("path", rf"(?i)^(?!/|\w:|{re.escape(folder)}(?:/|$)|.*\.md$)(?=.*\w\.\w)", terms("outside")))
    found += [
        Ban("command", action.done, frozenset(), reads_quotes=True)
        for action in (known.COMMIT_FORMS if "commit" in wording else ())
        if compiled(action.said).search(position.wanted)
    ]
    for name, done in rival_tools(wording):
        found.append(Ban("command", done, frozenset([stem(name)]), f"Bash({name} *)" if name in wording else "", name))
    return tuple(found)


def deny_rule(wording: str) -> str:
    """There is one when the rule names something that people commonly forbid."""
    return next((ban.deny for ban in bans(wording) if ban.deny), "")


def _phrase_bans(phrase: str) -> Iterator[Ban]:
    scope = _SCOPED.search(phrase)
    unscoped = _WHOLE_PROJECT.sub("", _SCOPED.sub("", phrase)).strip()
    commands = [(action, said) for action in known.COMMANDS if (said := compiled(action.said).search(phrase))]
    for action, said in commands:
        yield Ban("command", action.done, terms(said[0]), action.deny, reads_quotes=action.quoted)
    if environment := _ENVIRONMENT.fullmatch(phrase):
        name = rf"{environment[1]}(?:uction)?"
        aimed = (
            rf"(?:.*deploy\S*(?: \S+)*?[ :=-]|.* --(?:env|environment|context|stage|target)[ =]|ssh \S*?){name}(?: |$)"
        )
        yield Ban("command", rf"(?!{LOOKING}|git |.*--dry-run){aimed}", terms(environment[0]), needle=environment[1])
    if touching := _TOUCHING.match(phrase):
        deleting = _ONLY_DELETING.match(phrase)
        yield from (replace(ban, edits=False, deny="") if deleting else ban for ban in _path_bans(touching[1], phrase))
        return
    if _NEW_DOCUMENTS.search(phrase):
        yield Ban("new file", r"(?i)(?<!readme)(?<!claude)(?<!plan)\.md$", terms("markdown docs file notes plan"))
    within = scope[1].strip("./") if scope else ""
    if not scope and (kind := _KIND_OF_FILE.search(unscoped)):
        # "No unwrap in the handlers" holds at least in a file that is named for them.
        unscoped, within = unscoped[: kind.start()], stem(kind[1])
    if _NARROWED.search(unscoped):
        return
    code = [action for action in known.CODE if compiled(action.said).search(unscoped)]
    for action in code:
        yield Ban("code", action.done, terms(unscoped), files=action.files, within=within)
    if not (commands or code):
        for part in re.split(r",? (?:or|nor) |, ", unscoped):
            yield from _literal_bans(part, within)


def _path_bans(thing: str, phrase: str) -> Iterator[Ban]:
    new_files = not _EXISTING.search(phrase)
    for part in re.split(r",? (?:or|and|nor) |, ", thing):
        paths = [path.strip(".") if path.endswith(".") else path for path in _PATH.findall(part)]
        words = _PLACE_WORDS.sub("", _PATH.sub("", part)).split()
        # "The retry logic in api.py" is only a part of that file.
        if (
            len(paths) == 1
            and paths[0].count("*") <= _MOST_WILDCARDS
            and (not words or part.startswith(paths[0]) or words in (["generated"], ["vendored"]))
        ):
            path = paths[0].removeprefix("./").strip("/")
            pattern = re.escape(path).replace(r"\*\*/", "").replace(r"\*", "[^/]*")
            deny = f"Edit({path}{'' if re.search(r'[.*]', path.rpartition('/')[2]) else '/**'})"
            about = terms(path.rpartition("/")[2].rsplit(".", 1)[0]) or terms(path)
            needle = max(re.split(r"\*+/?", path), key=len)
            yield Ban("path", rf"(?i)(?:^|/){pattern}(?:/|$)", about, deny, needle, new_files=new_files)
        elif len(words) == 2 and not paths and re.search(r"(?:folder|dir|directory|module|package)$", part):
            joined = "[-_/]?".join(map(re.escape, words))
            yield Ban("path", rf"(?i)(?:^|/){joined}(?:/|\.\w+$)", terms(" ".join(words)), new_files=new_files)
        elif len(words) == 1 and not paths and len(words[0]) > 2 and terms(words[0]):
            name = {"lockfile": r"[\w-]*[.-]lock(?:\.\w+)?", "migrat": r"(?:migrat\w+|alembic/versions)"}
            forms = "|".join(map(re.escape, (stem(words[0]), words[0].removesuffix("s"))))
            pattern = name.get(words[0]) or name.get(stem(words[0])) or rf"[_.]*(?:{forms})(?:e?[sd]?)_*"
            file = "" if re.search("folder|dir", part) else rf"|{re.escape(words[0])}(?:\.\w+)?$"
            yield Ban("path", rf"(?i)(?:^|/)(?:{pattern}(?:/|$){file})", terms(words[0]), new_files=new_files)


def _literal_bans(phrase: str, within: str) -> Iterator[Ban]:
    """A command, a package or a function that the rule spells out."""
    running = _RUNNING.match(phrase)
    words = running[1].split() if running else []
    explicit = phrase.startswith(("run", "execute", "invoke"))
    if words and len(words) <= 4 and (explicit or len(words) > 1 or words[0].startswith("./")) and not within:
        command = " ".join(words)
        flagged = r"(?: \S+)*? ".join(map(re.escape, words)) if words[-1].startswith("-") else re.escape(command)
        about, deny = terms(command) or frozenset(words), f"Bash({command} *)" if explicit else ""
        yield Ban("command", rf"(?i)(?:\./)?{flagged}(?: |$)", about, deny, max(words, key=len))
    if (
        not within
        and (program := _PROGRAMS.search(phrase))
        and len(words) <= 3
        and words[0] != program[1]
        and words[0].isalpha()
    ):
        # "Pulling docker images" is `docker pull`.
        yield Ban("command", rf"{program[1]} {re.escape(stem(words[0]))}e?\b", terms(phrase), needle=program[1])
    named = [stem(word) for word in words if word.isalpha() and terms(word)]
    if not within and named and named[0] in _OPERATIONS and len(words) <= 4:
        # "Flashing the board" is `make flash`, but "restart nginx" is not the restart of anything else.
        objects = [] if _OPERATIONS[named[0]] else [word for word in named[1:] if word not in _ANY_OBJECT]
        others = "".join(rf"(?=.*\b{word})" for word in objects)
        verb = rf"(?:\S*[/:])?{named[0]}e?(?:[.:]\w+)?(?: |$)(?!list|show|--dry-run|--help)"
        yield Ban("command", rf"{others}(?!{LOOKING})(?:\S+ ){{0,3}}{verb}", terms(" ".join(words)), needle=named[0])
    if not within and named and (task := _TASK.fullmatch(phrase)) and (explicit or stem(task[1]) not in _ROUTINE):
        # "The import script" and "importing" are `make import`, or ./import.sh.
        name = re.escape(stem(task[1]))
        script = rf"(?:(?:python3?|(?:ba)?sh) \S*?|\S*/){name}\w{{0,3}}\.(?:sh|py)"
        run = rf"(?:{_TASK_RUNNERS} (?:\w+:)?{name}\w{{0,3}}|{script})"
        if explicit or task[2] or task[1].endswith("ing"):
            yield Ban("command", rf"{run}(?: |$)(?!.*--(?:dry-run|help|check))", terms(task[1]), needle=stem(task[1]))
    if (
        not within
        and len(words) == 1
        and re.fullmatch(r"\w+:[\w:]+|[\w/.-]+\.(?:sh|py)" if explicit else r"\w+:[\w:]+", words[0])
    ):
        # A task or a script, whatever runs it.
        runner = rf"(?:{_TASK_RUNNERS}|rails|php artisan|python3?|(?:ba)?sh) (?:\S*/)?"
        yield Ban("command", rf"{runner}{re.escape(words[0])}(?: |$)", terms(words[0]), needle=words[0])
    if len(words) == 1 and re.fullmatch(r"\w+=\w+", words[0]):
        yield Ban("code", rf"(?i)\b{words[0]}\b", terms(words[0]), "", words[0], r"(?!md|txt)\w+", within)
    if not within and len(words) == 1 and words[0].startswith("--"):
        yield Ban("command", rf".* {re.escape(words[0])}(?: |$)", terms(phrase), needle=words[0])
    if spelt := _SPELT_OUT.fullmatch(phrase):
        phrase = spelt[1]
    if (using := _USING.match(phrase)) and (about := terms(using[1])):
        needle = using[1].removesuffix(".js")
        name = re.escape(needle)
        imported = (
            rf"^\s*(?:import|from|use|using) {name}\b|#include <{name}\b|\blibrary\({name}\)"
            rf"|(?:from |require[( ]|import )[\"']{name}(?:/[\w/]+)?[\"']"
        )
        called = rf"|(?<!\w){name}\(" if using[2] or "." in using[1] else rf"|[=(] ?{name}\(|^\s*{name}\("
        if "." in needle or re.fullmatch(r"innerhtml|localstorage", needle):
            called = rf"|(?<!\w){name}(?:[(.]| ?\+?= )"
        yield Ban("code", f"(?i){imported}{called}", about, "", needle, files=r"(?!md|txt)\w+", within=within)
        if not within:
            yield Ban("command", rf"(?i)\S+ (?:add|install|i|get)(?: \S+)* {name}(?: |$|[@=])", about, "", needle)
