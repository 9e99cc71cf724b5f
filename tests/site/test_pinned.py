"""Downloads, against a stand-in npm and a CDN on loopback."""

import hashlib
import os
import sys
import tarfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from diagnoser.site.publish.serve import serving
from diagnoser.site.runtime import npm, pyodide
from diagnoser.site.runtime.pinned import Package, local_files, package_files
from diagnoser.text.errors import InputError

FILES = {"a.mjs": b"export {}", "b.wasm": b"\0asm"}


def sha256(content):
    return hashlib.sha256(content).hexdigest()


def refusal(function, *args):
    with pytest.raises(InputError) as raised:
        function(*args)
    [line] = str(raised.value).splitlines()
    return line


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    """An empty cache, on a machine with no npm."""
    monkeypatch.setenv("DIAGNOSER_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.delenv(pyodide.SETTING, raising=False)
    return tmp_path / "cache"


@pytest.fixture
def folder(tmp_path):
    (folder := tmp_path / "package").mkdir()
    for name, content in FILES.items():
        (folder / name).write_bytes(content)
    return folder


@pytest.fixture
def tarball(folder, tmp_path):
    with tarfile.open(tmp_path / "demo.tgz", "w:gz") as archive:
        archive.add(folder, "package")
    return tmp_path / "demo.tgz"


@pytest.fixture
def package(folder, tarball):
    with serving(folder) as cdn:
        yield Package("demo", "1.0.0", sha256(tarball.read_bytes()), {n: sha256(c) for n, c in FILES.items()}, (cdn,))


@pytest.fixture
def install_npm(tmp_path):
    def install(code):
        (folder := tmp_path / "bin").mkdir()
        (script := folder / "stand_in.py").write_text(f"import shutil, sys, time\n{code}")
        if os.name == "nt":
            (folder / "npm.cmd").write_text(f'@"{sys.executable}" "{script}" %*')
        else:
            (folder / "npm").write_text(f'#!/bin/sh\nexec "{sys.executable}" "{script}" "$@"')
            (folder / "npm").chmod(0o755)

    return install


def test_npm_is_used_where_it_exists(package, tarball, install_npm):
    install_npm(f"assert sys.argv[1:3] == ['pack', 'demo@1.0.0']; shutil.copy({str(tarball)!r}, '.')")
    assert package_files(replace(package, cdns=())) == FILES


def test_a_wrong_tarball_is_refused_and_not_cached(package, install_npm, cache):
    install_npm("open('demo.tgz', 'w').write('other')")
    assert refusal(package_files, package).startswith("Wrong checksum")
    assert not cache.exists()


def test_a_failed_npm_gives_its_reason(package, install_npm):
    install_npm("sys.exit('npm warn config\\nnpm error code ENOTFOUND\\nnpm error more')")
    assert refusal(package_files, package) == "Could not download demo@1.0.0: npm error code ENOTFOUND."


def test_a_stalled_npm_is_given_up(package, install_npm, monkeypatch):
    install_npm("time.sleep(5)")
    monkeypatch.setattr(npm, "TIMEOUT_SECONDS", 0.1)
    assert "npm took over" in refusal(package_files, package)


def test_without_npm_the_cdn_is_used_once(package):
    assert package_files(package) == FILES
    assert package_files(replace(package, cdns=())) == FILES


def test_the_next_cdn_is_tried(package):
    [cdn] = package.cdns
    assert package_files(replace(package, cdns=(f"{cdn}absent/", cdn))) == FILES


def test_a_wrong_file_from_the_cdn_is_refused_and_not_cached(package, folder, cache):
    (folder / "b.wasm").write_bytes(b"other")
    assert refusal(package_files, package).startswith("Wrong checksum: b.wasm")
    assert not cache.exists()


def test_a_failed_download_of_pyodide_names_the_way_round(package, folder, monkeypatch):
    with serving(folder) as closed:
        monkeypatch.setattr(pyodide, "PYODIDE", replace(package, cdns=(closed,)))
    line = refusal(pyodide.runtime_files)
    assert line.startswith(f"Could not download {closed}a.mjs")
    assert "--pyodide PATH" in line


def test_a_damaged_cache_entry_is_fetched_again(package, cache):
    package_files(package)
    [entry] = cache.rglob("b.wasm")
    entry.write_bytes(b"\0as")
    assert package_files(package) == FILES
    assert entry.read_bytes() == FILES["b.wasm"]


def test_a_cache_that_cannot_be_written_is_no_error(package, cache):
    cache.write_text("a file in the way")
    assert package_files(package) == FILES


def test_concurrent_callers_all_get_whole_files(package, cache):
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(package_files, [package] * 8)) == [FILES] * 8
    assert {path.name: path.read_bytes() for path in cache.rglob("*") if path.is_file()} == FILES


@pytest.mark.parametrize("copy", ["folder", "tarball"])
def test_a_local_copy_of_pyodide_needs_no_network(package, copy, request, monkeypatch):
    monkeypatch.setattr(pyodide, "PYODIDE", replace(package, cdns=()))
    monkeypatch.setenv(pyodide.SETTING, str(request.getfixturevalue(copy)))
    assert pyodide.runtime_files() == FILES


def test_a_bad_local_copy_says_what_is_wrong(package, folder, tarball):
    assert refusal(local_files, package, folder / "absent").startswith("Cannot read")
    assert "neither a folder nor a whole tarball" in refusal(local_files, package, folder / "a.mjs")
    tarball.write_bytes(tarball.read_bytes()[:150])
    assert "neither a folder nor a whole tarball" in refusal(local_files, package, tarball)
    (folder / "b.wasm").unlink()
    assert "lacks b.wasm" in refusal(local_files, package, folder)
