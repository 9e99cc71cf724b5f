"""Score the listing and tracing of incidents on real sessions. Their text stays outside the project."""

import io
import json
import os
from collections import defaultdict
from pathlib import Path

from diagnoser.engine.diagnosis import diagnose
from diagnoser.english.wording import load_model
from diagnoser.evidence.transcript.pointing import point_at, point_by_description
from diagnoser.evidence.transcript.scan import scan_transcript
from diagnoser.knowledge.paths import wording_path

TUNING = ("entireio/cli", "entireio/git-sync", "PackmindHub/context-evaluator")


def cases_folder():
    return Path(os.environ.get("DIAGNOSER_CASES") or Path(__file__).resolve().parents[2] / "shared" / "cases")


def labelled_sessions():
    return list(map(json.loads, (cases_folder() / "real/sessions.jsonl").read_text(encoding="utf-8").splitlines()))


def trace_outcomes(knowledge, rows, folder):
    """By measure, whether each case passed. A cause is scored on clear incidents only."""
    model, outcomes = load_model(wording_path()), defaultdict(list)
    for row in rows:
        data = Path(folder, row["file"]).read_bytes()
        scan = scan_transcript(io.BytesIO(data), row["file"])
        listed, labelled = {each.line for each in scan.incidents}, {each["line"] for each in row["incidents"]}
        outcomes["Listed incidents that are true"] += [line in labelled for line in listed]
        for incident in (each for each in row["incidents"] if each["clear"]):
            outcomes["Clear incidents listed"].append(incident["line"] in listed)
            cut = scan_transcript(io.BytesIO(b"\n".join(data.split(b"\n")[: incident["line"] - 1])), row["file"])
            ways = {
                "--about": point_by_description(knowledge, model, cut, incident["about"]),
                "--at": point_at(scan, incident["line"]),
            }
            for way, pointed in ways.items():
                for measure, passed in _measures(knowledge, pointed, incident).items():
                    outcomes[f"{way}: {measure}"].append(passed)
    return outcomes


def _measures(knowledge, scan, incident):
    diagnosis = diagnose(knowledge, scan.evidence.observations)
    right = [cause.id in incident["causes"] for cause in diagnosis.causes]
    measures = {
        "cause first": right[0],
        "cause among three": any(right[:3]),
        "right verdict": bool(diagnosis.verdict) and right[0],
        "wrong verdict": bool(diagnosis.verdict) and not right[0],
    }
    if said := incident["said_line"]:
        lines = scan.trace.said_lines
        measures |= {"earlier message first": lines[:1] == [said], "earlier message among three": said in lines}
    return measures
