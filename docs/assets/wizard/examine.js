// Keeps what the reader has given and chosen, has Python read it, and inserts the result that Python writes.

import { enhance } from "../paste.js";
import { startEngine } from "./engine.js";
import { archives, interrupted, read, tell, transcript, watchPickers } from "./pickers.js";

const host = document.querySelector("[data-engine]");
const result = host.querySelector("[data-result]");
const transcriptPicker = host.querySelector("[data-picker=transcript]");

// By source. An input's `reading` is a promise, `busy` is true until that settles, and `earlier` is what it replaces.
const given = new Map();
let answers = location.hash.includes("=") ? location.hash.slice(1) : "";
// Of the transcript: the moment as `at` or `about`, what was `answered` about it, and what is `unticked` in its prompt.
let chosen = {};
let engine;
let turn = 0;

function start() {
  engine = startEngine(host);
  engine.ready.catch(({ offline }) =>
    sayFailed(offline ? "Python is not on this device yet, and the site cannot be reached." : "Python could not start in this browser."),
  );
}

function sayFailed(why) {
  host.querySelector("[data-why]").textContent = `${why} Reload the page, or use a terminal.`;
  host.querySelector("[data-failed]").hidden = false;
}

/** A refused or cancelled input gives way to the one before it. */
function restore({ source, earlier }) {
  if (earlier) given.set(source, earlier);
  else given.delete(source);
}

/** Interrupting Python loses all that it had read, so the other inputs are read again. */
function stopReading(source) {
  if (!given.get(source)?.busy) return;
  engine.stop();
  start();
  restore(given.get(source));
  for (const input of given.values()) {
    for (const each of [input, input.earlier].filter(Boolean)) {
      interrupted(each);
      each.reading = undefined;
    }
  }
}

async function readOnce(input) {
  input.busy = true;
  const accepted = await read(input, engine);
  input.busy = false;
  if (!accepted) {
    restore(input);
    if (input.earlier) await (input.earlier.reading ??= readOnce(input.earlier));
  } else if (!input.shown) {
    chosen = input.source === "transcript" ? {} : { ...chosen, unticked: undefined };
    Object.assign(input, { shown: true, earlier: undefined });
  }
}

/** Resolves to the result's `html` or an `error`, or to nothing when a later call has overtaken this one. */
async function examine(choices) {
  const mine = ++turn;
  result.ariaBusy = "true";
  await Promise.all([...given.values()].map((input) => (input.reading ??= readOnce(input))));
  if (mine !== turn) return undefined;
  const { answered = [], ...rest } = choices ?? chosen;
  const args = [[answers, ...answered].join("&"), JSON.stringify({ sources: [...given.keys()], ...rest })];
  const wording = "about" in rest && { "/wording.json": new URL(host.dataset.wording, location.href).href };
  const reply = await engine.call("examination", args, { ...archives(host, "readers"), ...wording }).then(JSON.parse, () => undefined);
  if (mine !== turn) return undefined;
  result.ariaBusy = "false";
  if (reply) host.querySelector("[data-failed]").hidden = true;
  else if (host.dataset.engine !== "failed") sayFailed("Python stopped, or part of the page did not load.");
  return reply;
}

function draw(html) {
  result.innerHTML = html;
  enhance(result);
  const box = result.querySelector("[data-about] textarea");
  if (box) box.value = chosen.about ?? "";
}

/** Focus goes to the verdict if `latest` is accepted. If it is refused, the result stays as it was. */
async function update(latest) {
  // While a new input is read, the old result could be taken for its own.
  const before = [...result.childNodes];
  result.replaceChildren();
  const reply = await examine();
  if (!reply) return;
  const accepted = latest && given.get(latest.source) === latest;
  if (latest && !accepted && before.length) result.replaceChildren(...before);
  else draw(reply.html);
  if (accepted) focusResult();
}

/** Point at another moment, or answer its question. The transcript is not read again. */
async function choose(choices) {
  const reply = await examine(choices);
  if (reply?.error) result.querySelector("[data-about] [role=alert]").innerHTML = reply.error;
  if (!reply?.html) return;
  chosen = choices;
  draw(reply.html);
  focusResult();
}

/** Only the prompt is replaced, so that focus, open folds and filled blanks stay. */
async function tick(ticks) {
  chosen = { ...chosen, unticked: [...ticks.querySelectorAll("input:not(:checked)")].map((box) => Number(box.value)) };
  const reply = await examine();
  if (!reply) return;
  const old = result.querySelector("[data-prompt=recovery]");
  const fresh = document.createRange().createContextualFragment(reply.html).querySelector("[data-prompt=recovery]");
  const blanks = old.querySelectorAll(".blank");
  old.replaceWith(fresh);
  enhance(result);
  fresh.querySelectorAll(".blank").forEach((blank, index) => blank.replaceWith(blanks[index]));
}

function focusResult() {
  const heading = result.querySelector("h2");
  if (!heading) return transcriptPicker.querySelector("input").focus();
  heading.tabIndex = -1;
  heading.focus({ preventScroll: true });
  result.scrollIntoView();
}

function give(input) {
  stopReading(input.source);
  given.set(input.source, Object.assign(input, { earlier: given.get(input.source) }));
  update(input);
}

async function remove(source) {
  if (source === "answers") {
    answers = "";
    history.replaceState(null, "", location.pathname);
  }
  if (source === "context") host.querySelector("[data-input=context]").value = "";
  chosen = source === "transcript" ? {} : { ...chosen, unticked: undefined, ...(source === "answers" && { answered: [] }) };
  stopReading(source);
  given.delete(source);
  await update();
  focusResult();
}

async function trySample(address) {
  const response = await fetch(address).catch(() => undefined);
  if (response?.ok) give(transcript(transcriptPicker, [new File([await response.blob()], "sample.jsonl")]));
  else tell(transcriptPicker, { refusal: "The sample did not load. Check your connection and try again." });
}

host.addEventListener("click", ({ target }) => {
  const { sample, remove: source, at, answer } = target.closest("button")?.dataset ?? {};
  if (sample) trySample(sample);
  if (source) remove(source);
  if (at) choose({ at });
  if (answer) choose({ ...chosen, answered: [...(chosen.answered ?? []), answer], unticked: undefined });
});
result.addEventListener("submit", (event) => {
  event.preventDefault();
  choose({ about: event.target.querySelector("textarea").value });
});
result.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing || !event.target.matches("textarea")) return;
  event.preventDefault();
  event.target.form.requestSubmit();
});
result.addEventListener("change", ({ target }) => target.closest(".ticks") && tick(target.closest(".ticks")));
addEventListener("hashchange", () => {
  // A jump within the page, such as "Skip to content", leaves the answers as they are.
  if (!location.hash.includes("=")) return;
  answers = location.hash.slice(1);
  update();
});

start();
// Even with nothing to show, this has Python import the readers while the reader looks for a file.
update();
watchPickers(host, {
  onGiven: give,
  onCancel(source) {
    stopReading(source);
    update();
  },
  fallback: transcriptPicker,
});
