"""Every check on instruction files, in the order that their findings are shown in."""

from diagnoser.evidence.instructions.checks import (
    agents_file,
    clashes,
    defaults,
    imports,
    never_loads,
    prohibitions,
    scopes,
    size,
    skills,
    stale,
)

CHECKS = {
    check.id: check
    for check in (
        never_loads.BROKEN_SETTINGS,
        never_loads.WRONG_NAME,
        never_loads.WRONG_FOLDER,
        never_loads.WRONG_ENCODING,
        never_loads.LINK_AS_TEXT,
        never_loads.UNREADABLE,
        never_loads.TOO_LARGE,
        never_loads.EXCLUDED,
        never_loads.IDLE_EXCLUSION,
        never_loads.MEMORY_OVERFLOW,
        agents_file.HIDDEN,
        agents_file.CUT_BY_CODEX,
        imports.MISSING,
        imports.SPOILED,
        imports.TOO_DEEP,
        imports.OUTSIDE,
        imports.FILE_TYPE,
        scopes.DEAD_PATTERN,
        scopes.FRONT_MATTER,
        scopes.LIST_TOO_NEW,
        skills.MISPLACED,
        skills.SHADOWED,
        skills.NO_DESCRIPTION,
        skills.OVER_BUDGET,
        stale.STALE,
        clashes.CLASH,
        defaults.OPPOSED,
        size.TOO_MUCH,
        prohibitions.FRAGILE,
    )
}
