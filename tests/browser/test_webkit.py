import pytest

from tests.browser.webkit import MISSING, has_webkit, launch_webkit


@pytest.mark.skipif(not has_webkit(), reason=MISSING)
def test_a_description_the_questions_and_the_sample_reach_their_verdicts_in_webkit(site, tmp_path):
    reader = {"where": "main-file", "recall": "knows", "clash": "none"}
    with launch_webkit(tmp_path) as webkit:
        webkit.visit(f"{site}diagnose/")
        assert webkit.attribute("[data-engine]:not([data-engine=loading])", "data-engine") == "ready"
        webkit.type("#complaint", "it does not follow my CLAUDE.md")
        webkit.click(".describe button")
        webkit.find(".answers")
        screen = "[data-question], [data-verdict]"
        while name := webkit.attribute(screen, "data-question"):
            webkit.click(f'input[name="{name}"][value="{reader.get(name, "not-sure")}"]')
            webkit.click("[data-question] button")
            screen = f'[data-question]:not([data-question="{name}"]), [data-verdict]'
        assert webkit.attribute(screen, "data-verdict") == "rule-ignored"
        webkit.click("[data-verdict] [data-copy]")
        assert webkit.attribute("[data-copied]", "data-copied") == "yes"

        webkit.visit(f"{site}examine/")
        webkit.click("[data-sample]")
        assert webkit.attribute("[data-verdict]", "data-verdict") == "unwritten-decision"
