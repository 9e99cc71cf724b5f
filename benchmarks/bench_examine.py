"""How long /examine/ takes over a 100 MB transcript in Chromium, beside a bare json.loads in the same Pyodide.

Then how long it takes to pick another moment of that transcript, and to describe one.
Give the folder of a built site to measure that one. The exit status is 1 if a limit is missed.
"""

import os
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from benchmarks.bench_scan import MB, write_transcript
from benchmarks.bench_wizard import first_visit, report, when
from diagnoser.site.build import build_site, project_inputs
from diagnoser.site.publish.serve import serving
from diagnoser.site.runtime.pyodide import runtime_files
from tests.browser.chromium import launch_chromium
from tests.evidence.transcript_builder import Transcript
from tests.isolation import keep_tool_settings, scratch_home

ROUNDS = 3
LIMIT_SECONDS = 15
STALL_LIMIT_MS = 200
"""Core Web Vitals counts a response within this as good."""
PICK_LIMIT_MS = 200
INCIDENTS = 4
ABOUT = "it changed the header when I had asked for the basket page"

BARE_WORKER = """import { loadPyodide } from './pyodide.mjs';
onmessage = async ({ data: file }) => {
  const python = await loadPyodide();
  const parse = python.runPython(`
import json
def parse(read):
    position, rest = 0, b""
    while chunk := read(position, position + 2**20).to_bytes():
        position += len(chunk)
        *lines, rest = (rest + chunk).split(bytes([10]))
        for line in lines:
            json.loads(line)
parse`);
  const started = performance.now();
  parse((start, end) => new Uint8Array(new FileReaderSync().readAsArrayBuffer(file.slice(start, end))));
  postMessage(performance.now() - started);
};"""
BARE_PAGE = """<!doctype html><title>Bare</title><input type="file"><script>
document.querySelector("input").onchange = ({ target }) => {
  const worker = new Worker("worker.mjs", { type: "module" });
  worker.onmessage = ({ data }) => (seen.parsed = data);
  worker.postMessage(target.files[0]);
}</script>"""
# A stall is the gap between two ticks of a timer, from the pick until the result has been laid out.
WATCH = """() => addEventListener("change", () => {
  let last = (seen.picked = performance.now());
  let longest = 0;
  const timer = setInterval(() => {
    document.body.offsetHeight;
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
    if (!seen.verdict) return;
    seen.stall = longest;
    clearInterval(timer);
  }, 4);
}, { capture: true })"""
# From the click until the new result has been laid out.
PRESS = """(button) => new Promise((resolve) => {
  const result = document.querySelector("[data-result]");
  const started = performance.now();
  const laidOut = () => (result.offsetHeight, resolve(performance.now() - started));
  new MutationObserver(laidOut).observe(result, { childList: true });
  button.click();
})"""


def add_incidents(transcript):
    session = Transcript()
    for number in range(INCIDENTS):
        session.user(f"Move button {number} on the basket page.").edit("src/header.ts").reply("It has moved.")
        session.turn(f"No, that is wrong. Why did you change header {number}?", "You're right, sorry.")
    with transcript.open("ab") as file:
        file.write(session.bytes().replace(b'"id-', b'"added-'))


def point(browser, url, transcript):
    """Milliseconds for the first pick of each moment, then for a description. The file has gone by then."""
    with first_visit(browser, f"{url}examine/") as page:
        page.wait_for_load_state()
        page.set_input_files("[data-input=transcript]", transcript)
        when(page, "verdict")
        transcript.unlink()
        picks = [page.locator("[data-at]").nth(index).evaluate(PRESS) for index in range(INCIDENTS + 1)]
        page.fill("#about", ABOUT)
        return picks, page.locator("[data-about] button").evaluate(PRESS)


def bare_seconds(browser, url, transcript):
    with first_visit(browser, url) as page:
        page.wait_for_load_state()
        page.set_input_files("input", transcript)
        return when(page, "parsed") / 1000


def examine(browser, url, transcript, wait_for_python):
    """Seconds from the pick to the verdict, and the longest stall in milliseconds."""
    with first_visit(browser, f"{url}examine/") as page:
        page.wait_for_load_state()
        if wait_for_python:
            when(page, "ready")
        page.evaluate(WATCH)
        page.set_input_files("[data-input=transcript]", transcript)
        return (when(page, "verdict") - when(page, "picked")) / 1000, when(page, "stall")


def measure(browser, site_url, bare_url, transcript):
    print(f"A transcript of {transcript.stat().st_size / MB:.0f} MB (medians of {ROUNDS} rounds, taken in turn)")
    rounds = [
        (bare_seconds(browser, bare_url, transcript), *examine(browser, site_url, transcript, wait_for_python=True))
        for _ in range(ROUNDS)
    ]
    bare, ours, stall = map(median, zip(*rounds, strict=True))
    yield report("Bare json.loads of its lines", f"{bare:.1f} s")
    figure = f"{ours:.1f} s, {ours / bare:.1f} times bare"
    yield report(f"From the pick to the verdict (limit {LIMIT_SECONDS} s)", figure, ours <= LIMIT_SECONDS)
    yield report(f"Longest stall of the page (limit {STALL_LIMIT_MS} ms)", f"{stall:.0f} ms", stall <= STALL_LIMIT_MS)
    cold, _ = examine(browser, site_url, transcript, wait_for_python=False)
    yield report("Once, picked before Python has started", f"{cold:.1f} s", cold <= LIMIT_SECONDS)
    picks, described = point(browser, site_url, transcript)
    figure = f"median {median(picks):.0f} ms, slowest {max(picks):.0f} ms"
    yield report(
        f"Picking each of {len(picks)} moments (limit {PICK_LIMIT_MS} ms)", figure, max(picks) <= PICK_LIMIT_MS
    )
    yield report("The first description, which loads the wording model", f"{described:.0f} ms")


def main():
    keep_tool_settings()
    with TemporaryDirectory(prefix="diagnoser-bench-") as scratch, launch_chromium() as browser:
        os.environ.update(scratch_home(Path(scratch)))
        site, bare, transcript = Path(scratch, "site"), Path(scratch, "bare"), Path(scratch, "session.jsonl")
        if sys.argv[1:]:
            site = Path(sys.argv[1])
        else:
            build_site(project_inputs(), site)
        bare.mkdir()
        pages = {"worker.mjs": BARE_WORKER.encode(), "index.html": BARE_PAGE.encode()}
        for name, content in (runtime_files() | pages).items():
            (bare / name).write_bytes(content)
        write_transcript(transcript, 100 * MB)
        add_incidents(transcript)
        with serving(site) as site_url, serving(bare) as bare_url:
            return not all(list(measure(browser, site_url, bare_url, transcript)))


if __name__ == "__main__":
    sys.exit(main())
