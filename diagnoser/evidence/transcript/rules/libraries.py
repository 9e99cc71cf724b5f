"""Which libraries a rule rules out by choosing their rival. It reads `normal` text."""

import re
from collections.abc import Iterator

from diagnoser.english.terms import compiled
from diagnoser.evidence.transcript.rules.stance import stance

# Libraries that do one job, each with the name by which it is imported. Choosing one rules out the others.
LIBRARIES = (
    {"requests": "requests", "httpx": "httpx", "aiohttp": "aiohttp"},
    {"pandas": "pandas", "polars": "polars"},
    {"moment": "moment", "dayjs": "dayjs", "date-fns": "date-fns", "luxon": "luxon"},
    {"axios": "axios", "fetch": "", "ky": "ky"},
    {"pathlib": "", "os.path": "os.path"},
    {"zod": "zod", "yup": "yup", "joi": "joi"},
    {"redux": "redux", "zustand": "zustand", "mobx": "mobx"},
    {"tailwind": "tailwindcss", "styled-components": "styled-components", "bootstrap": "bootstrap"},
    {"flask": "flask", "fastapi": "fastapi"},
    {"pytorch": "torch", "tensorflow": "tensorflow"},
    {"argparse": "argparse", "click": "click", "typer": "typer"},
    {"playwright": "playwright", "cypress": "cypress", "selenium": "selenium", "puppeteer": "puppeteer"},
    {"prisma": "prisma", "drizzle": "drizzle-orm", "typeorm": "typeorm", "sequelize": "sequelize"},
)
ALSO_WORDS = ("requests", "fetch", "click", "moment", "bootstrap")
"""Libraries whose names are more often plain words."""
LIBRARY_NAMES = "|".join(
    [name for family in LIBRARIES for name in family if name not in ALSO_WORDS] + ["lodash", "jquery", "pickle"]
)
_LIBRARY = rf"(?<![\w./-])(?:{'|'.join(re.escape(name) for family in LIBRARIES for name in family)})(?![\w/-]|\.\w)"
_PICKING = r"\b(?:use|using|(?:stick|sticking|go|going) (?:with|to)|(?:settled|standardised|we're) on|switched to) $"
# A choice for one purpose, as in "use polars for the report", leaves the rivals free elsewhere.
_FOR_ALL = (
    r" (?:only|everywhere|throughout|all the way|over|from now on|for (?:any|every|all)\w*"
    r"|(?:in|for) this (?:repo|project|code ?base))\b"
)
_UNQUALIFIED = (
    r"(?: here| please| now)?(?:[,;.]|$)| for (?:http|dates|dataframes|validation|state|styling|paths)(?:[,;.]|$)"
)


def rival_libraries(wording: str) -> Iterator[str]:
    """The name by which each is imported."""
    if not compiled(_LIBRARY).search(wording) or re.search(r"\b(?:if|when|unless|or|can|could|may)\b", wording):
        return
    wanted = stance(wording).wanted.replace("`", "")
    named = list(compiled(_LIBRARY).finditer(wanted))
    chosen = set()
    for match in named:
        before, after = wanted[: match.start()], wanted[match.end() :]
        picking, for_all = compiled(_PICKING).search(before), compiled(_FOR_ALL).match(after)
        opens = re.search(r"(?:^|[,;:] )$", before) and match[0] not in ALSO_WORDS
        if (for_all and (picking or opens)) or (picking and compiled(_UNQUALIFIED).match(after)):
            chosen.add(match[0])
    spared = {match[0] for match in named if not wanted[: match.start()].endswith(" over ")}
    for family in LIBRARIES:
        if len(chosen & family.keys()) == 1:
            yield from (module for name, module in family.items() if module and name not in spared)
