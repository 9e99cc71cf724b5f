"""What to do before any diagnosis."""

from collections.abc import Iterator

from diagnoser.site.page import Page, SiteInputs
from diagnoser.site.templating import render


def generate(inputs: SiteInputs) -> Iterator[Page]:
    yield Page(
        path="emergencies/index.md",
        search_terms=("undo", "revert", "deleted my work"),
        title="Emergencies",
        markdown=render("emergencies.md.jinja", inputs.knowledge),
        section="Fix it now",
        order=20,
        description="What to do first when Claude Code has damaged files, or a session no longer answers.",
    )
