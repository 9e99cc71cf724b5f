"""The calculator on /budget/: its arithmetic, and its form."""

from math import isnan

import pytest
from playwright.sync_api import expect

SIZES = {"window": 200_000, "start": 20_000, "summary": 10_000, "chat": 1000, "files": 4000, "output": 2000}


@pytest.fixture(scope="module")
def call(open_page, site):
    with open_page() as page:
        page.goto(site + "budget/")
        script = "async ([url, name, args]) => (await import(url))[name](...args)"
        yield lambda name, *args: page.evaluate(script, [site + "assets/budget/arithmetic.js", name, args])


@pytest.mark.parametrize(
    ("change", "trigger", "first", "every"),
    [
        ({}, 167_000, 21, 20),
        ({"start": 19_999}, 167_000, 22, 20),
        ({"window": 400_000}, 367_000, 50, 49),
        ({"window": 1_000_000}, 967_000, 136, 134),
        ({"files": 500_000}, 167_000, 1, 1),
        ({"start": 160_000}, 167_000, 1, 0),
        ({"start": 167_000}, 167_000, 0, 0),
        ({"window": 1000}, 0, 0, 0),
        ({"chat": 0, "files": 0, "output": 0}, 167_000, float("inf"), float("inf")),
    ],
)
def test_when_compaction_comes(call, change, trigger, first, every):
    found = call("forecast", SIZES | change, 33_000)
    assert (found["trigger"], found["first"], found["every"]) == (trigger, first, every)


@pytest.mark.parametrize("files", [4000, 14_500, 60_000])
def test_the_drawing_agrees_with_a_turn_by_turn_count(call, files):
    sizes = SIZES | {"files": files}
    found = call("forecast", sizes, 33_000)
    used = sizes["start"]
    for turn in range(1, 45):
        used += sizes["chat"] + sizes["files"] + sizes["output"]
        assert sum(call("contents", sizes, found, turn).values()) == used, turn
        if used >= 167_000:
            used = sizes["start"] + sizes["summary"]


def test_sizes_are_read_as_people_write_them_and_the_rest_refused(call):
    same = ("45300", "45,300", "45 300", "45\u202f300", "45.3k", " 45.3 K ", "~45.3k tokens", "0.0453m", "\uff145300")
    read = dict.fromkeys(same, 45_300) | {"0": 0, "1m": 1_000_000, "1,000,000": 1_000_000, "10M": 10_000_000}
    assert {text: call("readTokens", text) for text in read} == read
    unclear = ("", "k", "45.3", "45.300", "45,3k", "4,53", "0,453", "-5", "1e3", "0x10", "11m", "45kb", "45k/200k")
    assert [text for text in unclear if not isnan(call("readTokens", text))] == []


def test_on_a_phone_the_answer_is_in_view_from_every_field(new_page, site):
    page = new_page(viewport={"width": 360, "height": 400})
    page.goto(site + "budget/")
    page.locator("[data-calculator] .field").last.fill("45.3k")
    page.locator("[data-calculator] .field").last.evaluate("field => field.scrollIntoView({block: 'end'})")
    expect(page.locator("[data-answer]")).to_contain_text("Compaction comes in turn 3,")
    expect(page.locator("[data-answer]")).to_be_in_viewport(ratio=1)
    page.get_by_label("A 400K window").check()
    expect(page.locator("figcaption")).to_contain_text("Compaction at 367,000 of 400,000")


def test_it_works_by_keyboard(page, site):
    page.goto(site + "budget/")
    answer = page.locator("[data-answer]")
    expect(answer).to_contain_text("Compaction comes in turn 21, then every 20 turns. Files and output are 79%")
    page.get_by_role("radio", name="A focused task").focus()
    page.keyboard.press("ArrowDown")
    expect(answer).to_contain_text("in turn 7, then every 7 turns")
    page.keyboard.press("ArrowDown")
    expect(answer).to_contain_text("then every 3 turns. That is fast enough to thrash.")
    page.keyboard.press("Tab")
    expect(page.get_by_label("Context window", exact=True)).to_be_focused()
    page.keyboard.type("400k")
    page.keyboard.press("Enter")
    expect(answer).to_contain_text("in turn 12, then every 12 turns")
    expect(page.get_by_role("img", name="Compaction at 367,000 of 400,000 tokens")).to_be_visible()
    expect(page.get_by_role("radio", checked=True).and_(page.locator("[name=example]"))).to_have_count(0)
    assert page.url == site + "budget/"


def test_a_window_too_small_for_the_estimate_is_refused(page, site):
    page.goto(site + "budget/")
    page.locator(".field[name=window]").fill("32k")
    expect(page.locator("[data-answer]")).to_contain_text("needs a window above 33,000 tokens")


def test_sizes_that_cannot_be_drawn_get_a_sentence_and_no_chart(page, site):
    page.goto(site + "budget/")
    start = page.get_by_role("textbox", name="Loaded at start")
    refusal = "“Loaded at start” needs a number from 0 to 10,000,000, such as 45,300 or 45.3k."
    for typed, sentence in (("", refusal), ("-5", refusal), ("1e12", refusal), ("190k", "There is no room to work.")):
        start.fill("12345")
        expect(page.locator("[data-chart]")).to_be_visible()
        start.fill(typed)
        expect(page.locator("[data-answer]")).to_contain_text(sentence)
        expect(page.locator("[data-chart]")).to_be_hidden()
