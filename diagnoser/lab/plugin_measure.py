"""Repeat the plugin's trials on one client, and count."""

from collections.abc import Iterator
from datetime import date

from diagnoser.knowledge.records import Count, Knowledge, PartResult, PluginMeasurement
from diagnoser.lab.measure import Experiment
from diagnoser.lab.plugin_trials import PARTS, TRIALS, Bench
from diagnoser.lab.session import NotProvedError, client_version
from diagnoser.lab.workspace import workspace


def measure_plugin(experiment: Experiment, knowledge: Knowledge) -> PluginMeasurement:
    version = client_version(experiment.client, experiment.timeout)
    counts = {}
    for trial, parts in TRIALS.items():
        experiment.progress(f"{version}: the plugin, {trial.__name__.replace('_', ' ')}")
        runs, reason = [], ""
        for _ in range(experiment.runs):
            try:
                with workspace("my project") as space:
                    runs.append(dict(trial(Bench(experiment.client, knowledge, space, experiment.timeout))))
            except NotProvedError as error:
                reason = str(error)
        for part in parts:
            counts[part] = Count(sum(run[part] for run in runs), len(runs), "" if runs else reason)
    results = tuple(PartResult(part, text, counts[part]) for part, text in PARTS.items())
    return PluginMeasurement(version, date.today().isoformat(), results)


def plugin_table(measurement: PluginMeasurement) -> Iterator[str]:
    yield f"The plugin on Claude Code {measurement.version}"
    for each in measurement.parts:
        passed = f"{each.passed.seen} of {each.passed.runs}" if each.passed.runs else "not measured"
        yield f"{passed:14}{each.text}"
