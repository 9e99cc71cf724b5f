"""A cause's page leads with an example and one fix, and folds the rest."""

import pytest
from playwright.sync_api import expect


def test_each_page_opens_with_an_example_and_then_one_fix(page, site, knowledge):
    for cause in knowledge.causes.values():
        page.goto(f"{site}causes/{cause.id}/")
        expect(page.locator("article h1 + .exchange li").first).to_be_visible(timeout=2000)
        expect(page.locator("article h2").first).to_have_id("recover")
        assert page.locator("article .copy:visible").count() <= 2, cause.id
        assert page.locator("article :is(.label, .steps, time):visible").count() == 0, cause.id


@pytest.mark.parametrize("width", [360, 1280])
def test_a_link_to_a_folded_part_opens_it(new_page, site, width):
    page = new_page(viewport={"width": width, "height": 740})
    for anchor in ("signs", "known", "check", "verify", "neighbours", "wrong", "sources"):
        page.goto("about:blank")
        page.goto(f"{site}causes/compaction/#{anchor}")
        expect(page.locator(f"#{anchor}")).to_be_in_viewport(timeout=5000)
        expect(page.locator("article details[open] > summary")).to_be_in_viewport(timeout=5000)
