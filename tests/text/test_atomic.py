import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from diagnoser.text.atomic import write_atomically
from diagnoser.text.errors import InputError

posix_only = pytest.mark.skipif(os.name != "posix", reason="Windows lacks these modes, links, pipes and signals.")


@pytest.fixture
def file(tmp_path):
    (path := tmp_path / "report").write_bytes(b"old")
    return path


def contents(folder):
    return [path.read_bytes() for path in folder.iterdir()]


def test_a_full_disk_leaves_the_earlier_file_and_nothing_else(file, monkeypatch):
    def full_disk(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(InputError, match="report: No space left"):
        write_atomically(file, b"new")
    assert contents(file.parent) == [b"old"]


def test_a_missing_folder_is_an_error(tmp_path):
    with pytest.raises(InputError, match="Cannot write"):
        write_atomically(tmp_path / "absent" / "report", b"new")


def test_writers_at_the_same_time_leave_one_whole_file(file):
    versions = [bytes([number]) * 1000 for number in range(60)]
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(lambda content: write_atomically(file, content), versions))
    (left,) = contents(file.parent)
    assert left in versions


@posix_only
def test_the_next_write_clears_the_draft_of_a_killed_one(file):
    script = (
        "import os, pathlib, sys; from diagnoser.text.atomic import write_atomically\n"
        "os.fsync = lambda _: os.kill(os.getpid(), 9); write_atomically(pathlib.Path(sys.argv[1]), b'lost')"
    )
    assert subprocess.run([sys.executable, "-c", script, file]).returncode == -signal.SIGKILL
    assert sorted(contents(file.parent)) == [b"lost", b"old"]
    write_atomically(file, b"new")
    assert contents(file.parent) == [b"new"]


@posix_only
def test_modes_and_links_are_kept(file, tmp_path):
    file.chmod(0o750)
    (link := tmp_path / "link").symlink_to(file)
    write_atomically(link, b"new", within=tmp_path)
    assert (link.is_symlink(), file.read_bytes(), file.stat().st_mode & 0o777) == (True, b"new", 0o750)
    write_atomically(made := tmp_path / "a" / "b" / "pins", b"", within=tmp_path, mode=0o600)
    assert made.stat().st_mode & 0o777 == 0o600


@posix_only
@pytest.mark.parametrize("name", ["to-file", "to-folder/report", "to-folder/new/report", "../report"])
def test_no_link_leads_out(file, tmp_path, name):
    (project := tmp_path / "project").mkdir()
    (project / "to-file").symlink_to(file)
    (project / "to-folder").symlink_to(tmp_path)
    with pytest.raises(InputError, match="which is outside"):
        write_atomically(project / name, b"new", within=project)
    assert (sorted(tmp_path.iterdir()), file.read_bytes()) == ([project, file], b"old")


@posix_only
def test_a_pipe_is_written_to_and_not_replaced(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        write_atomically(pipe, b"new")
        assert (reader.read(), pipe.is_fifo()) == (b"new", True)
