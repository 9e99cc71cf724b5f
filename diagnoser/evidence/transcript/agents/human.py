"""Find the human's words among what the client files under "user"."""

import re

# The client's own tags are words joined by hyphens or underscores. A person's <div> or <rules> is left alone.
_TAG = re.compile(r"\s*<([a-z]+(?:[-_][a-z]+)+|skill)(?: [^<>]{0,300})?>")
_REMINDER = re.compile(r"<system-reminder>.*?(?:</system-reminder>|\Z)", re.DOTALL)
_EVENTS = (
    "[Request interrupted",
    "Stop hook feedback",
    "Caveat: The messages below",
    "Base directory for this skill",
    "Implement the following plan:",
    "# AGENTS.md instructions",
)
_REJECTIONS = ("The user doesn't want to", "Permission for this tool use was denied", "User rejected")
_SAID = re.compile(r"(?:the user said|following reason for the rejection):\s*(.*?)(?:\n\nNote: |\Z)", re.DOTALL)
_BOILERPLATE = "The user wants to clarify these questions"
_ANSWER = re.compile(r'"(.{1,1000}?)"="(.{0,4000}?)"(?=, "|\.(?: |$)| user notes| selected|$)', re.DOTALL)
_WINDOW = re.compile(r"[\d.]{1,7}[km]? ?/ ?(\d{1,4}(?:\.\d)?)([km])(?: tokens)? \(\d+%\)", re.IGNORECASE)
SUMMARY_OPENING = "This session is being continued from a previous conversation"


def typed_words(text: str) -> str:
    """What is left of a text block without the client's additions. A command's arguments are the human's."""
    arguments = []
    start = 0
    while tag := _TAG.match(text, start):
        end = text.find(closing := f"</{tag[1]}>", tag.end())
        if end < 0:
            return ""
        # What /compact is told to keep is addressed to the summary, not to the work.
        if tag[1] == "command-args" and "/compact<" not in text and len(text[tag.end() : end].split()) > 2:
            arguments.append(text[tag.end() : end])
        if tag[1] == "task-notification":
            return ""
        start = end + len(closing)
    rest = _REMINDER.sub("", text[start:]).strip()
    return "" if rest.startswith(_EVENTS) else "\n".join([*arguments, rest]).strip()


def is_rejection(result: str) -> bool:
    return result.startswith(_REJECTIONS)


def rejection_words(result: str) -> str:
    said = _SAID.search(result)
    return typed_words(said[1]) if said and not said[1].startswith(_BOILERPLATE) else ""


def answers(result: str) -> list[tuple[str, str]]:
    """Each question with its answer."""
    return [(asked, given.removesuffix(" (Recommended)")) for asked, given in _ANSWER.findall(result[:10_000])]


def stated_window(text: str) -> int | None:
    """From the output of /context."""
    found = _WINDOW.search(text[:5000]) if text.startswith("<local-command-stdout>") else None
    return int(float(found[1]) * (1000 if found[2] in "kK" else 10**6)) or None if found else None
