from pathlib import Path

from diagnoser.site.publish.output import MANIFEST, check_replaceable


def test_a_folder_with_other_files_is_refused_in_one_line(run_cli, tmp_path):
    (tmp_path / "thesis.docx").write_text("mine")
    done = run_cli("build", "--out", ".", cwd=tmp_path)
    [line] = done.stderr.splitlines()
    assert (done.returncode, done.stdout) == (2, "")
    assert "thesis.docx" in line
    assert [path.name for path in tmp_path.iterdir()] == ["thesis.docx"]


def test_a_wrong_pyodide_gives_one_line_and_no_site(run_cli, tmp_path):
    (tmp_path / "pyodide.mjs").write_text("another version")
    done = run_cli("build", "--out", tmp_path / "out", "--pyodide", tmp_path)
    [line] = done.stderr.splitlines()
    assert done.returncode == 2
    assert line.startswith("Error: Wrong checksum: pyodide.mjs")
    assert not (tmp_path / "out").exists()


def test_a_tilde_means_the_home_folder(run_cli):
    (Path.home() / "notes.txt").write_text("mine")
    assert "notes.txt" in run_cli("build", "--out=~").stderr


def test_a_real_build_is_known_as_one(site_dir):
    check_replaceable(site_dir)
    assert (site_dir / MANIFEST).is_file()
