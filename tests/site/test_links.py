import pytest

from diagnoser.site.links import with_relative_links
from diagnoser.site.page import Asset, Page
from diagnoser.site.publish.link_check import check_links
from diagnoser.text.errors import InputError

OTHERS = [
    Page("index.md", "Home", "# Home", "", 0),
    Page("prompts/index.md", "Prompts", '## Re-enter { #re-enter }\n\n<p id="raw">x</p>', "Fix it now", 1),
    Page("manual/commands.md", "Commands", "## Build it", "Manual", 1),
]


def site_with(markdown, path="causes/x/index.md"):
    page = Page(path, "X", markdown, "Manual", 2)
    return page, {each.url: each for each in [*OTHERS, page]}


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("[a](/prompts/#re-enter)", "[a](../../prompts/index.md#re-enter)"),
        ('[`a`](/manual/commands/ "Title")', '[`a`](../../manual/commands.md "Title")'),
        ("[a](/)", "[a](../../index.md)"),
        ("![a](/assets/a.png)", "![a](../../assets/a.png)"),
        ("[a]: /prompts/", "[a]: ../../prompts/index.md"),
        ('<a class="card" href="/prompts/#raw">', '<a class="card" href="../../prompts/#raw">'),
        ("[a](/diagnose/#symptom=blank)", '<a href="../../diagnose/#symptom=blank">a</a>'),
        ("`x` [a](/) `y`", "`x` [a](../../index.md) `y`"),
    ],
)
def test_site_absolute_links_become_relative(written, expected):
    assert with_relative_links(*site_with(written)) == expected


def test_html_links_are_relative_to_the_address_not_the_file():
    assert with_relative_links(*site_with('<a href="/">', "manual/a.md")) == '<a href="../../">'


@pytest.mark.parametrize(
    "text",
    [
        "`[a](/prompts/)`",
        '```html\n<a href="/prompts/">\n[a](/prompts/)\n```',
        '<pre class="paste-text">[a](/prompts/)</pre>',
        "[a](https://example.org/prompts/) [b](//example.org/) [c](other.md)",
    ],
)
def test_code_and_other_links_stay_as_typed(text):
    assert with_relative_links(*site_with(text)) == text


def test_every_broken_link_is_reported_and_no_good_one():
    good = "[a](/manual/commands/#build-it) [b](/prompts/#raw) [c](/#symptom=blank) [d](/a.txt) `[e](/gone/)`"
    bad = '<a href="/prompt/">a</a> [b](/prompts/#reenter) <a href="#gone">c</a>'
    with pytest.raises(InputError) as error:
        check_links(site_with(f"{good} {bad}")[1], [Asset("a.txt", b"")])
    assert str(error.value).splitlines() == [
        "The page /causes/x/ links to #gone, but that page has no such anchor.",
        'The page /causes/x/ links to /prompt/, which does not exist. Did you mean "/prompts/"?',
        'The page /causes/x/ links to /prompts/#reenter, but that page has no such anchor. Did you mean "re-enter"?',
    ]
