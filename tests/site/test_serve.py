import mimetypes
import os
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

from diagnoser.site.publish.serve import SiteServer, serving

FILES = ["index.html", "404.html", "a b/index.html", "x.js", "x.mjs", "x.wasm", "x.css", "x.zip"]


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "site" / "a b").mkdir(parents=True)
    for name in FILES:
        (tmp_path / "site" / name).write_text(name)
    return tmp_path / "site"


@pytest.fixture
def get(folder):
    with serving(folder, "/guide/") as url, closing(HTTPConnection(urlsplit(url).netloc, timeout=30)) as connection:

        def request(path, headers=None, method="GET"):
            connection.request(method, path, headers=headers or {})
            response = connection.getresponse()
            response.body = response.read()
            return response

        yield request


def test_it_listens_on_loopback_only(folder):
    with SiteServer(folder) as server:
        assert server.socket.getsockname()[0] == "127.0.0.1"


def test_a_folder_gives_its_index(get):
    assert get("/guide/").body == b"index.html"
    assert get("/guide/a%20b/?q=1").body == b"a b/index.html"


def test_a_folder_without_its_slash_is_redirected(get):
    assert get("/guide").headers["Location"] == "/guide/"
    assert get("/guide/a%20b?q=1").headers["Location"] == "/guide/a%20b/?q=1"


@pytest.mark.parametrize(
    ("suffix", "kind"),
    [(".js", "text/javascript"), (".mjs", "text/javascript"), (".wasm", "application/wasm"), (".css", "text/css")],
)
def test_types_do_not_depend_on_the_system(get, monkeypatch, suffix, kind):
    mimetypes.init()
    monkeypatch.setitem(mimetypes.types_map, suffix, "text/plain")
    assert get(f"/guide/x{suffix}").headers.get_content_type() == kind


def test_a_file_is_sent_again_only_once_it_changes(get, folder):
    os.utime(folder / "x.js", (0, 1_000_000_000))
    first = get("/guide/x.js").headers
    again = {"If-Modified-Since": first["Last-Modified"]}
    assert (first["Cache-Control"], get("/guide/x.js", again).status) == ("no-cache", 304)
    (folder / "x.js").write_text("changed")
    assert get("/guide/x.js", again).body == b"changed"


def test_head_sends_no_body(get):
    assert get("/guide/x.js", method="HEAD").headers["Content-Length"] == "4"
    assert get("/guide/x.css").body == b"x.css"


@pytest.mark.parametrize(
    "path",
    [
        "/guide/absent/",
        "/guide/no-index/",
        "/x.js",
        "/guidex.js",
        "/guide/../outside",
        "/guide/%2e%2e/outside",
        "/guide/link",
        "/guide/%00",
    ],
)
def test_anything_else_gets_the_sites_404_page(get, folder, path):
    (folder.parent / "outside").write_text("private")
    (folder / "no-index").mkdir()
    (folder / "link").symlink_to(folder.parent / "outside")
    response = get(path)
    assert (response.status, response.body) == (404, b"404.html")
