"""The pages that each list one file of data/: commands, messages and other agents."""

import json
from collections.abc import Iterator

from diagnoser.site.page import Asset, Page, SiteInputs
from diagnoser.site.templating import render

_PAGES = (
    ("messages", "Messages and known bugs", 20, "What each warning or error means, and what to do next."),
    ("commands", "Which command", 30, "When to use /compact, /clear, /rewind, /resume, /context and /memory."),
    ("other-agents", "Other agents", 50, "What other coding agents read, which commands they have and what they keep."),
)


def generate(inputs: SiteInputs) -> Iterator[Page | Asset]:
    # The site's search knows a pasted message by the same patterns as the wizard.
    keys = ("id", "title", "text", "patterns")
    messages = [{key: getattr(message, key) for key in keys} for message in inputs.knowledge.messages.values()]
    yield Asset("assets/messages.json", json.dumps(messages).encode())
    for name, title, order, description in _PAGES:
        yield Page(
            path=f"{name}/index.md",
            title=title,
            markdown=render(f"{name}.md.jinja", inputs.knowledge),
            section="Reference",
            order=order,
            description=description,
            styles=("assets/styles/guide.css",),
            # A pasted line is made of common words, which other pages have too.
            search_boost=1.6 if name == "messages" else 1.0,
        )
