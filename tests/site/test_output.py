import errno
import shutil
from pathlib import Path

import pytest

from diagnoser.site.publish.output import MANIFEST, STAGING, publish
from diagnoser.text.errors import InputError

OLD = {"index.html": "old", "gone/index.html": "old"}
NEW = {"index.html": "new", "added/index.html": "new"}


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


def read(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != MANIFEST)
    return {path.relative_to(folder).as_posix(): path.read_text() for path in files}


@pytest.fixture
def new(tmp_path):
    return write(tmp_path / "new", NEW)


@pytest.fixture
def out(tmp_path):
    """An earlier build."""
    publish(write(tmp_path / "old", OLD), tmp_path / "deep" / "out")
    return tmp_path / "deep" / "out"


def test_an_earlier_build_is_replaced_whole(new, out):
    assert read(out) == OLD
    publish(new, out)
    assert read(out) == NEW


def test_the_working_folder_can_be_the_target(new, out, monkeypatch):
    monkeypatch.chdir(out)
    publish(new, Path())
    assert read(Path()) == NEW


def test_a_link_to_a_folder_stays_a_link(new, out, tmp_path):
    (link := tmp_path / "link").symlink_to(out)
    publish(new, link)
    assert link.is_symlink()
    assert read(out) == NEW


def test_litter_and_the_remains_of_a_killed_build_are_no_obstacle(new, out):
    write(out, {"gone/.DS_Store": "", f"{STAGING}/new/index.html": "half"})
    publish(new, out)
    assert read(out) == NEW


@pytest.mark.parametrize(
    ("added", "named"),
    [
        ("CNAME", "CNAME"),
        ("gone/notes.txt", "gone/notes.txt"),
        (".git/HEAD", ".git/"),
        ("index.html", "index.html (edited)"),
        (MANIFEST, MANIFEST),
    ],
)
def test_a_build_with_the_users_own_work_in_it_is_refused(new, out, added, named):
    before = read(write(out, {added: "mine"}))
    with pytest.raises(InputError) as refusal:
        publish(new, out)
    assert named in str(refusal.value)
    assert read(out) == before


def test_another_tools_site_is_refused_and_a_long_list_is_cut(new, tmp_path):
    other = write(tmp_path / "other", {"index.html": "", **{f"page{n}.html": "" for n in range(7)}})
    with pytest.raises(InputError, match=r"index\.html, .* and 3 more"):
        publish(new, other)


@pytest.mark.parametrize("target", ["file", "file/below"])
def test_a_file_in_the_way_is_refused(new, tmp_path, target):
    write(tmp_path, {"file": "mine"})
    with pytest.raises(InputError, match="file is not a folder"):
        publish(new, tmp_path / target)


def test_a_full_disk_leaves_the_earlier_build(new, out, monkeypatch):
    def copy_half(source, target):
        write(target, {"index.html": "half"})
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(shutil, "copytree", copy_half)
    with pytest.raises(InputError, match="No space left"):
        publish(new, out)
    assert read(out) == OLD


@pytest.mark.parametrize("moves_made", range(6))
def test_an_interruption_at_any_move_restores_the_earlier_build(new, out, monkeypatch, moves_made):
    rename, calls = Path.rename, iter(range(100))

    def interrupted(source, target):
        if next(calls) == moves_made:
            raise KeyboardInterrupt
        return rename(source, target)

    monkeypatch.setattr(Path, "rename", interrupted)
    with pytest.raises(KeyboardInterrupt):
        publish(new, out)
    assert read(out) == OLD
    publish(new, out)
    assert read(out) == NEW
