"""The service worker, with a server that really stops and starts again."""

import re
import shutil
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from diagnoser.site.publish.offline import STAMP, WORKER, add_service_worker
from tests.browser.host import Host
from tests.browser.wizard import READERS, ready, walk

SAVED = """async () => Object.fromEntries(await Promise.all((await caches.keys()).map(
  async (name) => [name, (await (await caches.open(name)).keys()).map((request) => request.url)])))"""


@pytest.fixture
def host():
    return Host()


@pytest.fixture
def page(browser):
    """Not the watched page: routing its requests would switch off the browser's own cache."""
    with browser.new_context() as context:
        errors = []
        context.on("weberror", lambda event: errors.append(event.error))
        yield context.new_page()
    assert errors == []


def edition(site_dir, folder, word):
    """A build in which a page, a script of fixed name and a file named by content all hold `word`."""
    shutil.copytree(site_dir, folder)
    for page in (folder / "index.html", folder / "diagnose/index.html"):
        page.write_bytes(page.read_bytes().replace(b"<body ", f'<body data-page="{word}" '.encode()))
    with (folder / "assets/paste.js").open("a") as script:
        script.write(f"document.body.dataset.script = '{word}';")
    (folder / f"assets/wizard/{word}.0123456789ab.json").write_text(word)
    add_service_worker(folder)
    return folder


def editions_shown(page, url):
    page.goto(url)
    return page.evaluate("[document.body.dataset.page, document.body.dataset.script]")


def saved(page, folder):
    expect(page.locator("html")).to_have_attribute("data-saved", (folder / STAMP).read_text(), timeout=90_000)


def without_browser_cache(page):
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def test_a_reading_page_saves_the_guide_and_its_search_but_not_python(page, host, site_dir, knowledge):
    with host(site_dir) as server:
        page.goto(f"{server.url}checklist/?h=private-words")
        saved(page, site_dir)
    assert [path for path, _ in server.requested if re.search(r"pyodide|\.zip|knowledge\.", path)] == []
    without_browser_cache(page)

    for address in ("causes/compaction/?h=private-words", "causes/compaction", "causes/compaction/index.html"):
        page.goto(server.url + address)
        expect(page.locator("h1")).to_contain_text(knowledge.causes["compaction"].title)
    page.get_by_role("textbox", name="Search").press_sequentially("subagent")
    expect(page.locator(".md-search-result__item").first).to_be_visible()
    assert page.goto(f"{server.url}private-words/").status == 404
    expect(page.locator("h1")).to_have_text("Page not found")

    for address, name, file in (
        ("templates/", "PLAN.md", "downloads/plan-1.txt"),
        ("team/", "team.yaml", "team/team.yaml"),
    ):
        page.goto(server.url + address)
        with page.expect_download() as started:
            page.get_by_role("link", name=f"Download {name}").first.click()
        assert started.value.suggested_filename == name
        assert started.value.path().read_bytes() == (site_dir / file).read_bytes()

    page.goto(f"{server.url}diagnose/")
    expect(page.get_by_text("You are offline")).to_be_visible()
    expect(page.locator('#symptom-index a[href$="causes/retry-loop/"]').first).to_be_visible()

    [urls] = page.evaluate(SAVED).values()
    assert all(url.startswith(server.url) and not urlsplit(url).query for url in urls)
    assert all((site_dir / url.removeprefix(server.url)).exists() for url in urls)


def test_the_wizard_is_saved_after_it_starts_and_follows_a_new_build(page, host, site_dir, tmp_path):
    old, new = (edition(site_dir, tmp_path / word, word) for word in ("old", "new"))
    with host(old) as server:
        page.goto(f"{server.url}diagnose/")
        saved(page, old)
    paths = [path.rpartition("/")[2] for path, _ in server.requested]
    assert paths.index("pyodide.asm.wasm") < paths.index(WORKER)
    # Even on this first visit, the running Python gets the files that it asks for late.
    without_browser_cache(page)
    [python] = [worker for worker in page.workers if worker.url.endswith("wizard/worker.js")]
    python.evaluate("fetchWholeLibrary('/fetched-offline.zip')")

    with host(new) as server:
        other = page.context.new_page()
        assert editions_shown(other, server.url) == ["new", "new"]
        saved(other, new)
    assert [path for path, _ in server.requested if "pyodide" in path] == []
    without_browser_cache(page)

    # The page that was open all along keeps its own build.
    assert page.evaluate("fetch('../assets/wizard/old.0123456789ab.json').then((reply) => reply.text())") == "old"
    page.close()
    assert editions_shown(other, f"{server.url}diagnose/") == ["new", "new"]
    ready(other)
    assert walk(other, READERS["unwritten-decision"])[0] == "unwritten-decision"
    saved(other, new)
    assert [name.split()[-1] for name in other.evaluate(SAVED)] == [(new / STAMP).read_text()]


def test_a_half_uploaded_build_does_not_replace_the_saved_one(page, host, site_dir, tmp_path):
    old, new = (edition(site_dir, tmp_path / word, word) for word in ("old", "new"))
    (new / "assets/paste.js").write_text("document.body.dataset.script = 'damaged';")
    with host(old) as server:
        page.goto(server.url)
        saved(page, old)
    with host(new):
        outcome = page.evaluate(
            """async () => {
              const { installing } = await (await navigator.serviceWorker.ready).update();
              return new Promise((resolve) => (installing.onstatechange = () => resolve(installing.state)));
            }"""
        )
    assert outcome == "redundant"
    assert editions_shown(page, server.url) == ["old", "old"]
    assert len(page.evaluate(SAVED)) == 1


def test_a_site_with_no_worker_at_the_same_address_is_shown_and_ends_the_saved_copy(page, host, site_dir, tmp_path):
    old, new = (edition(site_dir, tmp_path / word, word) for word in ("old", "new"))
    for name in (WORKER, STAMP):
        (new / name).unlink()
    with host(old) as server:
        page.goto(server.url)
        saved(page, old)
    with host(new):
        assert editions_shown(page, server.url) == ["new", "new"]
        assert page.evaluate("navigator.serviceWorker.getRegistrations()") == []
        assert page.evaluate(SAVED) == {}
