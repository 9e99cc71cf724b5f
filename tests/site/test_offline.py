import json

import pytest
from mkdocs.config import load_config

from diagnoser.knowledge.paths import project_root
from diagnoser.site.publish.offline import PAGE_SCRIPT, STAMP, WORKER, add_service_worker


def listing(site):
    return json.JSONDecoder().raw_decode((site / WORKER).read_text(encoding="utf-8").removeprefix("const BUILD = "))[0]


def test_every_page_is_in_the_guide_and_python_is_kept_apart(site_dir):
    build = listing(site_dir)
    assert {"", "diagnose/", "404.html", "search/search_index.json", "assets/wizard/worker.js"} <= set(build["guide"])
    assert [path for path in build["guide"] if path.endswith((".zip", ".wasm", ".map"))] == []
    stems = {path.rpartition("/")[2].partition(".")[0] for path in build["python"]}
    assert {"pyodide", "python_stdlib", "library", "diagnoser", "knowledge"} <= stems


def test_the_id_follows_the_content_alone(tmp_path):
    ids = []
    for text in ("one", "one", "two"):
        (tmp_path / "index.html").write_text(text)
        add_service_worker(tmp_path)
        ids.append(listing(tmp_path)["id"])
    assert ids[0] == ids[1] != ids[2] == (tmp_path / STAMP).read_text()


@pytest.mark.parametrize(("command", "offline"), [("serve", False), ("build", True)])
def test_mkdocs_serve_saves_nothing(tmp_path, command, offline):
    config = load_config(str(project_root() / "mkdocs.yml"), site_dir=str(tmp_path))
    config.plugins.on_startup(command=command, dirty=False)
    [hook] = config.hooks.values()
    hook.on_config(config)
    hook.on_post_build(config)
    assert (PAGE_SCRIPT in map(str, config.extra_javascript)) is offline
    assert (tmp_path / STAMP).exists() is offline
