"""The templates as a reader would use them. Steps shared with a cause are run in test_content.py."""

import json
import re
import shutil

import pytest

from diagnoser.knowledge.loading import load_data
from diagnoser.knowledge.paths import project_root
from diagnoser.knowledge.walk import template_steps
from diagnoser.knowledge.yaml_file import DataError
from tests.knowledge.test_content import STEPS, shell


def test_every_piece_of_configuration_is_one_that_a_test_runs(knowledge):
    run_here = knowledge.templates["status-line"].steps
    for template in knowledge.templates.values():
        steps = template_steps(knowledge, template)
        assert steps, template.id
        for step in steps:
            assert all((step.file, step.code, step.sources)), template.id
            assert step.language == "markdown" or step in STEPS or step in run_here, template.id


def test_no_template_repeats_a_cause(knowledge):
    own = {step.code for template in knowledge.templates.values() for step in template.steps}
    assert own.isdisjoint(step.code for step in STEPS)


def test_the_plan_has_the_sections_that_its_prompt_asks_for_and_both_ways_back(knowledge):
    plan, by_import, by_hook = template_steps(knowledge, knowledge.templates["plan"])
    *first, last = re.findall(r"^## (.+)", plan.code, re.MULTILINE)
    assert f"{', '.join(first)} and {last}" in knowledge.prompts["plan-first"].text
    assert f"@{plan.file}" in by_import.code.splitlines()
    assert plan.file in json.loads(by_hook.code)["hooks"]["SessionStart"][0]["hooks"][0]["command"]


@pytest.mark.parametrize(
    ("window", "line"),
    [
        ({"used_percentage": 41.6, "context_window_size": 200_000}, "Context 42% full"),
        ({"used_percentage": 0, "context_window_size": 1_000_000}, "Context 0% full"),
        ({"used_percentage": 90, "context_window_size": 1_000_000}, "Context 90% full"),
        ({"used_percentage": None, "context_window_size": 200_000}, "Context not measured yet"),
        (None, "Context not measured yet"),
    ],
)
def test_the_status_line_prints_how_full_the_window_is(knowledge, tmp_path, window, line):
    script, settings = knowledge.templates["status-line"].steps
    saved = tmp_path / "home" / script.file.removeprefix("~/")
    saved.parent.mkdir(parents=True)
    saved.write_text(script.code)
    (tmp_path / "project").mkdir()
    command = json.loads(settings.code)["statusLine"]["command"]
    done = shell(command, tmp_path / "project", json.dumps({"context_window": window}))
    assert (done.returncode, done.stdout, done.stderr) == (0, f"{line}\n", "")


@pytest.mark.parametrize(
    ("file", "old", "new", "complaint"),
    [
        ("templates.yaml", "shared: [deny-rule]", "shared: [deny-rules]", '"deny-rules" is not in steps'),
        ("causes/compaction.yaml", "id: compact-hook", "id: plan-import", '"plan-import" is used twice'),
        ("topics/habits.yaml", "id: one-task", "id: root-file", '"root-file" is used twice'),
    ],
)
def test_a_wrong_id_is_refused(tmp_path, file, old, new, complaint):
    data = shutil.copytree(project_root() / "data", tmp_path / "data")
    (data / file).write_text((data / file).read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    with pytest.raises(DataError, match=complaint):
        load_data(data)
