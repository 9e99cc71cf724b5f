"""A cause that is added in YAML alone reaches the pages, the navigation and the wizard."""

import shutil

import yaml
from playwright.sync_api import expect

from diagnoser.knowledge.paths import project_root
from diagnoser.knowledge.store import load_knowledge
from diagnoser.site.build import build_site
from diagnoser.site.page import SiteInputs
from tests.browser.wizard import ready, walk


def test_a_cause_added_in_yaml_is_everywhere(tmp_path, page, serve_folder):
    data = shutil.copytree(project_root() / "data", tmp_path / "data")
    cause = yaml.safe_load((data / "causes/retry-loop.yaml").read_text(encoding="utf-8"))
    cause |= {"id": "wrong-model", "title": "The model changed", "order": 99}
    (data / "causes/wrong-model.yaml").write_text(yaml.safe_dump(cause))
    questions = yaml.safe_load((data / "facts/questions.yaml").read_text(encoding="utf-8"))
    questions[0]["options"].append({"id": "new-voice", "text": "It sounds different", "weights": {"wrong-model": 900}})
    (data / "facts/questions.yaml").write_text(yaml.safe_dump(questions))
    build_site(SiteInputs(load_knowledge(data), project_root()), tmp_path / "site")

    page.goto(f"{serve_folder(tmp_path / 'site')}diagnose/")
    expect(page.locator('nav a[href$="causes/wrong-model/"]')).to_contain_text("The model changed")
    ready(page)
    assert walk(page, {"symptom": "new-voice"})[0] == "wrong-model"
    page.get_by_text("Other causes", exact=True).click()
    page.locator("[data-verdict]").get_by_role("link", name="The model changed").click()
    expect(page.locator("h1")).to_contain_text("The model changed")
