import re

from markdown_it import MarkdownIt

from diagnoser.report.blocks import Bullets, Details, Inline, Paragraph, Paste, Section, Steps, Table
from diagnoser.report.render.html import blocks_html
from diagnoser.report.render.markdown import blocks_markdown
from diagnoser.wizard.screen import screen_html

HOSTILE = "<img src=x> [a](javascript:b) **c** `d` {{ e }} | \x1b[31m\n```\n# f"


def test_a_users_text_stays_text_in_every_block():
    inner = [Paragraph((Inline("Said: "), HOSTILE)), Bullets([HOSTILE]), Table([HOSTILE], [[HOSTILE]])]
    blocks = [Section(HOSTILE, [Details(HOSTILE, inner), Steps([[Paste(HOSTILE, HOSTILE)]])])]
    from_markdown = MarkdownIt().enable("table").render(blocks_markdown(blocks))
    for html in (blocks_html(blocks, "../"), from_markdown):
        assert not re.search("<img|<a |<h1|<strong>c|<code>d|\x1b", html)
        assert "&lt;img src=x&gt; [a](javascript:b) **c** `d` {{ e }} |" in html


def test_links_follow_the_site():
    blocks = [Paragraph(Inline("See **[the `list`](/checklist/#a)**."))]
    assert '<a href="../checklist/#a">the <code>list</code></a>' in blocks_html(blocks, "../")
    assert blocks_markdown(blocks, "https://x.test/g/") == "See **[the `list`](https://x.test/g/checklist/#a)**."
    assert blocks_markdown(blocks) == "See **the `list`**."


def test_a_result_has_its_parts_in_order(knowledge):
    html = screen_html(knowledge, "symptom=repeats&attempts=fails")
    assert re.findall("<h3>(.*?)</h3>", html) == [
        "Why we think so",
        "Recover now",
        "Prevent it",
        "Check that it worked",
        "What else it could be",
    ]


def test_a_disagreement_is_shown(knowledge):
    html = screen_html(knowledge, "symptom=repeats&attempts=fails&transcript.attempts=none")
    assert "the transcript pointed to “It does not repeat itself”, but we went by your answer" in html


def test_a_result_does_not_send_the_reader_for_evidence_that_it_has(knowledge):
    assert "diagnoser scan" in screen_html(knowledge, "symptom=lost-place&onset=after-compaction&where=task")
    assert "diagnoser scan" not in screen_html(
        knowledge, "symptom=lost-place&transcript.onset=after-compaction&where=task"
    )
