"""Take a bug report's form away, and leave what its writer said."""

import re

# The client adds its recent errors to every report that it sends, whatever the report is about.
_ERROR_LOG = re.compile(r"\*\*Errors\*\*\s*```json.*?(?:```|\Z)", re.DOTALL)
_MARKUP = re.compile(
    r"<!--.*?(?:-->|\Z)|<details>.*?(?:</details>|\Z)|</?[a-z][^<>]{0,500}>|\[(?:bug|model)\]", re.S | re.I
)
_HEADING = re.compile(r"#{2,6} +(.+)|\*\*([^*]+)\*\*:?")
_FORM_SECTION = re.compile(
    r"checklist|before (opening|submitting)|environment|version|platform|operating system|^(os|gpu|cpu)\b|terminal"
    r"|(claude|which|provider.) ?model|regression\?|subscription|(client|system|login) info|\bid$|(plugin|issue) type"
    r"|type of behavior|permission mode|can you reproduce|files affected|screenshots|doctor report",
    re.IGNORECASE,
)
_FORM_TITLE = re.compile(
    r"what('s| is| was| did| should| happen| issue| steps| you| claude| feature)|steps|repro|expected|actual|summary"
    r"|descri|problem|impact|additional|error messages|log|bug|observed|proposed|relevant",
    re.IGNORECASE,
)
_FORM_LINE = re.compile(
    r"[-*] \[[ x]{1,2}\] |```|\||at \S+ \(|_no response_|a clear and concise description"
    r"|[-* ]*([\w ]{0,20}version|platform|terminal|os|operating system|feedback id|type|modes?|model)\**:",
    re.IGNORECASE,
)
_FIELD_WORDS = 14
"""A longer line under a heading such as "Environment" is the writer going on, and no field."""


def without_error_log(text: str) -> str:
    return _ERROR_LOG.sub("", text)


def own_text(text: str) -> str:
    """Without checklists, details of the system, stack traces and the headings that a form supplies."""
    kept, in_form = [], False
    for line in map(str.strip, _MARKUP.sub(" ", without_error_log(text)).splitlines()):
        short = len(line.split()) <= _FIELD_WORDS
        if heading := _HEADING.fullmatch(line):
            title = heading[1] or heading[2]
            in_form = short and bool(_FORM_SECTION.search(title))
            kept.append("" if in_form or _FORM_TITLE.match(title) else title)
        elif not (short and (in_form or _FORM_LINE.match(line))) and not line.startswith("- [x]"):
            kept.append(line)
    return "\n".join(kept)
