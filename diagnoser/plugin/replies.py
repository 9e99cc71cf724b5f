"""The two ways in which a hook ends a command with no request to the model."""

from diagnoser.text.plain import printable

Reply = dict[str, object]


def shown_to_user(text: str) -> Reply:
    specific = {"hookEventName": "UserPromptExpansion", "suppressOriginalPrompt": True}
    return {"decision": "block", "reason": printable(text), "hookSpecificOutput": specific}


def shown_to_both(text: str) -> Reply:
    """The model gets it with the user's next message."""
    return {"continue": False, "stopReason": text}
