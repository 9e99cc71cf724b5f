// Reads the calculator's form, words the answer and draws the window filling.
import { MAX_TOKENS, contents, forecast, readTokens } from "./arithmetic.js";

const MIN_TURNS = 30;
const MAX_BARS = 90;

const form = document.querySelector("[data-calculator]");
const fields = [...form.querySelectorAll(".field")];
const answer = form.querySelector("[data-answer]");
const chart = form.querySelector("[data-chart]");
const plot = form.querySelector("[data-plot]");

const number = (value) => value.toLocaleString("en-GB");
const turns = (count) => (count === 1 ? "turn" : `${number(count)} turns`);

function update() {
  const sizes = Object.fromEntries(fields.map((field) => [field.name, readTokens(field.value)]));
  const isBad = (field) => Number.isNaN(sizes[field.name]);
  for (const field of fields) field.setAttribute("aria-invalid", isBad(field));
  const bad = fields.find(isBad);
  if (bad) {
    chart.hidden = true;
    const name = bad.labels[0].textContent.trim();
    return say(`“${name}” needs a number from 0 to ${number(MAX_TOKENS)}, such as 45,300 or 45.3k.`, true);
  }
  const reserve = Number(form.dataset.reserve);
  const result = forecast(sizes, reserve);
  chart.hidden = result.first === 0 || result.first === Infinity;
  if (result.trigger === 0) {
    return say(`This estimate needs a window above ${number(reserve)} tokens, the room that is kept free for compacting.`, true);
  }
  if (result.first === 0) {
    return say(`There is no room to work. Compaction starts at ${number(result.trigger)} tokens, and the start alone reaches that.`, true);
  }
  if (result.first === Infinity) return say("The turns add nothing, so the window never fills.");
  const thrashing = result.every <= Number(form.dataset.thrashTurns);
  const later = result.every ? `then every ${turns(result.every)}` : "and frees no room";
  const share = Math.round((100 * (sizes.files + sizes.output)) / result.growth);
  say(
    `Compaction comes in turn ${number(result.first)}, ${later}. ` +
      (thrashing ? "That is fast enough to thrash. " : "") +
      `Files and output are ${share}% of what each turn adds.`,
    thrashing,
  );
  draw(sizes, result);
}

function say(text, warning = false) {
  if (answer.textContent !== text) answer.textContent = text;
  answer.classList.toggle("warning", warning);
}

function draw(sizes, result) {
  const wanted = Math.max(MIN_TURNS, result.first + result.every + Math.ceil(result.every / 3));
  const turnsPerBar = Math.ceil(wanted / MAX_BARS);
  const percent = (tokens) => `${(100 * tokens) / sizes.window}%`;
  const bars = Array.from({ length: Math.ceil(wanted / turnsPerBar) }, (_, index) => {
    const bar = document.createElement("div");
    for (const [part, tokens] of Object.entries(contents(sizes, result, (index + 1) * turnsPerBar))) {
      const piece = bar.appendChild(document.createElement("span"));
      piece.dataset.part = part;
      piece.style.height = percent(tokens);
    }
    return bar;
  });
  const line = document.createElement("p");
  const trigger = `Compaction at ${number(result.trigger)} of ${number(sizes.window)}`;
  form.querySelector("[data-trigger]").textContent = trigger;
  line.style.bottom = `min(${percent(result.trigger)}, 100%)`;
  plot.replaceChildren(...bars, line);
  plot.setAttribute("aria-label", `The window fills turn by turn, and drops at each compaction. ${trigger} tokens.`);
  form.querySelector("[data-last-turn]").textContent = `Turn ${number(bars.length * turnsPerBar)}`;
}

form.addEventListener("input", ({ target }) => {
  if (target.name === "example") for (const field of fields) field.value = target.dataset[field.name];
  else for (const example of form.elements.example) example.checked = false;
  update();
});
form.addEventListener("submit", (event) => event.preventDefault());
update();
