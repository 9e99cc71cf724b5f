"""The page that reads a transcript, instruction files and /context output in the reader's browser."""

from collections.abc import Iterator

from diagnoser.knowledge.paths import wording_path
from diagnoser.site.page import Asset, Page, SiteInputs
from diagnoser.site.runtime.bundle import archives, bundle, named_by_content
from diagnoser.site.runtime.packages import packages_archive, packages_notice, picker_attributes
from diagnoser.site.sample import sample_transcript
from diagnoser.site.templating import raw, render
from diagnoser.wizard.pickers import picker


def generate(inputs: SiteInputs) -> Iterator[Page | Asset]:
    sample = named_by_content("sample", "jsonl", sample_transcript())
    yield from (sample, archives().readers, packages_archive(), packages_notice())
    yield Page(
        path="examine/index.md",
        title="Examine a session",
        markdown=render(
            "examine.md.jinja",
            inputs.knowledge,
            engine=bundle(inputs.knowledge),
            pickers=picker_attributes(),
            sample=sample,
            wording=named_by_content("wording", "json", wording_path(inputs.root).read_bytes()),
            picker=lambda source: raw(picker(source)),
        ),
        section="Fix it now",
        order=15,
        description="Point at what went wrong in a session's transcript, and get the cause and a prompt to paste.",
        scripts=("assets/wizard/examine.js",),
        styles=("assets/wizard/wizard.css", "assets/wizard/examine.css"),
        hide_toc=True,
    )
