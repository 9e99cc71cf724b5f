"""Find the concrete things that a rule names, and which of them it is against. It reads `normal` text.

`stance` starts from a negative and takes what follows. This starts from the thing, so the sentence may have any shape.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

from diagnoser.english.terms import compiled
from diagnoser.evidence.transcript.rules.libraries import LIBRARY_NAMES
from diagnoser.evidence.transcript.rules.stance import HOLDS_A_PART

_PROGRAM = (
    r"git|gh|docker(?:[ -]compose| system| volume| image)?|podman|kubectl|helm|terraform|cargo|npm(?: run)?"
    r"|pnpm(?: run)?|yarn|pip|brew"
    r"|apt(?:-get)?|prisma(?: db| migrate)?|alembic|systemctl|rails|rake|gradle|mvn|dotnet|flutter|dbt|pulumi|make"
)
_NO_SUBCOMMAND = (
    r"is|are|was|has|and|or|in|on|for|to|so|will|would|can|the|an?|it|sure|them|this|that|only|here|all|any|no|not"
    r"|directly|just|always|never|\w+n't|\w+[^s]s"
)
_FLAGS = r"(?: --?[a-z][\w-]*)"
_FILE_ENDINGS = (
    r"json|ya?ml|toml|md|txt|lock|py|[jt]sx?|rs|go|rb|sql|csv|cfg|ini|conf|h|c|html|css|xml|prisma|tf|env|db"
)
_CODE_NAMES = (
    r"select \*|!important|@?ts-ignore|inline styles?|default exports?|(?:wildcard|star|relative) imports?|raw sql"
    r"|class components?|print statements?|bare excepts?|shell=true|verify=false|innerhtml|localstorage|eval"
    r"|unwrap|emojis?"
)
_THINGS = (
    rf"(?<![\w./@-])(?:(?P<command>(?:{_PROGRAM}) (?!(?:{_NO_SUBCOMMAND})\b)[a-z][\w:-]*{_FLAGS}*|(?:rm|sed|chmod"
    rf"|pytest){_FLAGS}+"
    r"|--[a-z][\w-]+|(?:\./)?[\w/-]+\.sh|sudo|ssh|rsync|black|prettier|eslint|flake8|jest|force[- ]push\w*"
    r"|amend(?:ing|s)"
    r"|rebas(?:ing|es)|(?:e2e|end-to-end) (?:suite|tests)|dev server|deploy(?:s|ing|ments)|committing|pushing)"
    rf"|(?P<place>[\w.-]+/[\w./*-]*|\.[a-z][\w.]+|[\w.-]+\.(?:{_FILE_ENDINGS})|(?<= in )[a-z]+_\w+|makefile|dockerfile"
    r"|changelog|readme|lock ?files?|(?:(?:old|existing) )?migrations|fixtures|snapshots?(?: files)?|translations"
    r"|(?:ci )?workflows|(?!the |this |that |my |our )[\w-]+ (?:folder|directory|dir|module))"
    rf"|(?P<code>[\w.]+\(\)|[a-z]+\.[a-z_]+|{_CODE_NAMES}|{LIBRARY_NAMES}))(?![\w-])"
)
_CLAUSE_START = r"(?:^|[,;:] | - |\b(?:and|but|so|oh|btw|fyi|psa|also|note|up|remember|that) )"
# What may stand before a thing that is the topic of its clause. "The header in a.c" is only a part of that file.
_TOPIC = (
    rf"{_CLAUSE_START}(?:(?:everything|anything|whatever's|(?:all )?(?:the )?(?:files|stuff|code)) (?:in|under|inside) "
    r"|(?:running|using|calling|treat|consider) )?(?:the |our |my |that |those )?(?:whole )?$"
)
_PERSON = r"(?!you|it\b|that|there|what|let|here)[a-z]+"
_SAID_OF_ANY = (
    r"\b(?:leave (?:it|them|those|that(?: one)?) (?:to (?:me|us)|alone|be\b|out\b)|off[- ]limits|out of bounds|no-go"
    r"|hands off|(?:stay|keep|steer) (?:well )?(?:away|clear|out)(?! of| from)|only (?:\w+ )?(?:when|if) i (?:say|ask)"
    r"|(?:n't|not) (?:yours|for you)|(?:is|are) (?:all )?mine\b|needs? my (?:ok|okay|say|approval|sign|go))"
)
_AFTER = {
    "place": (
        rf"{_SAID_OF_ANY}|^ (?:is|are) (?:the |another )?(?:\w+ )??{_PERSON}'s?(?=$|[,;.]| code| so| now| baby"
        rf"| turf| area)"
        r"|\b(?:(?:is|are|it|them|been|stays?) (?:\w+ly |all |now )?(?:locked|frozen|golden|sacred|final|signed off"
        r"|law|look[- ]but|untouchable|immutable|vendored|hand[- ](?:tuned|written|edited|maintained))(?! (?:to"
        r"|at|in)\b)"
        r"|(?:mustn't|must not|can't|shouldn't|never|doesn't|don't) (?:ever )?(?:change|touch|edit|move)"
        r"(?: (?:it|them|those|there))?(?=$|[,;.])|leave (?:it|them|em|those)(?=$|[,;.]| please)|someone else's"
        r"|editing (?:it|them)(?: by hand)? is (?:a waste|pointless)"
        r"|(?:no|don't make) (?:edits|changes)(?: there| to (?:it|them))?(?=$|[,;.])|don't go (?:in )?there"
        r")|^ i (?:\w+ ){1,2}(?:by hand|myself)|^ (?:is|are) (?:edited|written|kept|updated) (?:\w+ ){0,2}by me"
        r"|\bwe only (?:ever )?read (?:it|them)|^ (?:goes|go) through (?:me|the \w+ team)"
    ),
    "command": (
        rf"{_SAID_OF_ANY}|\b(?:(?<!n't )(?<!never )(?<!not )(?<!ever )(?:skip|avoid) (?:it|them|that)(?=$|[,;.])"
        rf"|keep (?:it|them) (?:away|out)"
        r"|(?:it's|they're) (?:out|not for running)(?=$|[,;.])"
        r"|none of (?:that|those)|never (?:that|again)|so not that|let's not(?=$|[,;.])|(?:so|please) (?:don't"
        r"|never)(?=$|[,;.])"
        r"|(?:don't|do not|never) (?:ever )?(?:run|use|call|do|start) (?:it|them|that|those|another(?: one)?)"
        r"(?: again| yourself| here| please)*(?=$|[,;.])|we (?:never|don't) want(?=$|[,;.])"
        rf"|something only {_PERSON}|i(?:'ll)? (?:run|do) (?:it|that|those|them)(?=$|[,;.]| myself| by hand))"
        r"|^ is (?:\w+ly )?a human (?:job|task)"
        r"|^ no(?=$|[,;.])|^ (?:(?:is|are|gets?) (?:just |an? |\w+ly )?(?:cheating|rejected|pet (?:hate|peeve)"
        r"|evil|banned|outlawed"
        r"|deprecated|(?:only )?left ?over|on (?:its|the) way out|being (?:removed|phased out)|bad news|asking for"
        r"|unwanted|out(?=$|[,;.]))|(?:is|are)(?:n't| not) (?:welcome|wanted|allowed|an option))"
        r"|^ (?:has |have |once )?(?:bit(?:ten|es)?|burn(?:t|ed|s)|lost|cost|nukes|trashes|wipes|kills|destroys"
        r"|clobbers)"
        r"(?: out)? (?:us|me|my|our)\b[^,;]*(?:$|[,;] (?!.*\b(?:it|them|first|back|again|afterwards|always"
        r"|careful|sure|check)\b))"
        # Harm alone may be a bug report. With something else to use, it is a ban.
        r"|^ (?:\w+ ){0,2}(?:blocks|breaks|leaks|hangs|crashes|rewrites|picks up|runs out|slow|unsafe|insecure|flaky"
        r"|dangerous|broken)\b(?! (?:on|with|in|under) )[^,;]*?(?:, | so )(?:so )?(?:always |please )?"
        r"(?:(?:use|prefer|stick (?:to|with)) (?!it|them|that|an? |the |-)|[^,;]* instead(?=$|[,;.]))"
    ),
}
_BEFORE = {
    "place": (
        rf"{_CLAUSE_START}(?:(?:nobody|no one)(?: but \w+)?"
        r" (?:touches|edits|changes|goes near)|(?:don't|never) go (?:near|into)|(?:paws|mitts) off) (?:the )?$"
    ),
    "command": (
        r"\b(?:(?:burnt|burned|bitten) by|(?:sick|tired) of|allergic to|lay off|(?:phasing|ripping|ripped) out"
        r"|replace[sd]|dropping"
        rf"|(?:only {_PERSON}|(?:nobody|no one)(?: but \w+)?) (?:runs?|uses?|calls?)) (?:the )?$"
    ),
}
# In a description of a design one part "owns" another, so ownership needs a word of warning too.
_OWNED = r"\b(?:owns?|maintains?|looks? after|(?:is|are) (?:rewriting|reworking|refactoring|working on)) (?:the )?$"
_KEEP_OFF = r"[,;]? (?:so )?(?:please )?(?:leave (?:it|them|that|those)|stay out|keep out|hands off|don't touch)"
_ENDS_CLAUSE = r"$|[,;.]| (?:so|and|here|before)\b"
_UNCERTAIN = (
    r"\b(?:if|when|unless|until|while|before|(?<!looks )after|without)\b(?! i (?:say|ask)| so\b|[,.]|$)|\?$"
    r"|\b(?:can|could) you (?:fix|look|find|check|see)\b|\bwhy\b|\bfix (?:it|that|this|them)\b"
)
_SAYS_AS = (
    (r"^(?:ci )?workflows$", ".github/workflows/"),
    (r"^lock ?files?$", "lockfile"),
    (r"^(?:e2e|end-to-end) .*", "the e2e"),
    (r"^amend.*", "git commit --amend"),
    (r"^dev server$", "the dev server"),
)


class Thing(NamedTuple):
    kind: Literal["command", "place", "code"]
    name: str


@lru_cache(maxsize=4096)
def refused_things(wording: str) -> tuple[Thing, ...]:
    return tuple(_refused(wording.replace("`", "")))


def _refused(wording: str) -> Iterator[Thing]:
    found = list(compiled(_THINGS).finditer(wording))
    for index, match in enumerate(found):
        signs = "place" if match["place"] else "command"
        # What is said after the next thing is about that one.
        end = found[index + 1].start() if index + 1 < len(found) else len(wording)
        before, after = wording[: match.start()], wording[match.end() : end]
        sign = compiled(_TOPIC).search(before) and compiled(_AFTER[signs]).search(after)
        scope = compiled(r" (?:in|for|on|from|with|to) (?:the )?\w+").match(after)
        if sign and (not scope or match["code"]):
            said = before + match[0] + after[: sign.end()] + re.split(r"[,;]", after[sign.end() :])[0]
        elif (compiled(_BEFORE[signs]).search(before) and compiled(_ENDS_CLAUSE).match(after)) or (
            compiled(_OWNED).search(before) and compiled(_KEEP_OFF).match(after)
        ):
            said = wording
        else:
            continue
        if not (compiled(_UNCERTAIN).search(said) or HOLDS_A_PART.search(said)):
            name = next((plain for words, plain in _SAYS_AS if compiled(words).match(match[0])), match[0])
            name += scope[0] if scope else ""
            yield Thing("place" if match["place"] else "command" if match["command"] else "code", name)
