// The note tester: how a note would be read, and why, and keeping that as a test.

import { notify } from "./asking.js";
import { call, oneAtATime, refused } from "./calls.js";
import { button, el, fill, icon, nameOf, plural, select } from "./dom.js";
import { change, KEYS } from "./files.js";
import { on, tell } from "./news.js";
import { askWhereFrom, standing } from "./preview.js";
import { story } from "./story.js";

const KEPT = "tests/kept.notes";
const MOST_LISTED = 6;
const PAUSE = 200; // ms
const VERDICTS = [
  ["knows", "known", "teaches"],
  ["misremembers", "wrong", "misleads about"],
  ["paraphrases", "near", "needs the very words of"],
  ["traits", "known", "holds the trait"],
];
const STEPS = [
  ["counts", "should be taught"],
  ["fails", "should not be taught"],
  ["misses", "should be untouched"],
  ["misleads", "should be misremembered"],
];

const read = oneAtATime(showReading);
const note = el("textarea", {
  rows: 2,
  "aria-label": "A note to try",
  placeholder: "Write a note as a player might, and see what the AI would learn from it.",
  oninput: () => (clearTimeout(pause), (pause = setTimeout(read, PAUSE))),
});
const price = el("span", "quiet");
const parts = el("div", { class: "stack tight", "aria-live": "polite" });
const wishes = el("div", "wishes");
const keeping = button("button", keep, icon("keep"), "Keep this note");
const playing = button("button", () => askWhereFrom(note.value), icon("play"), "Wake with it…");
const actions = el("div", { class: "row wrap", hidden: true }, keeping, playing);

export const notesPanel = el(
  "div",
  "notes-panel",
  el("div", "stack tight", note, price, actions),
  el("div", "stack tight", parts, wishes),
);

let pause = 0;
let reading = null;
/** What the author has said should happen, by fact, where that is not what does. @type {Map<string, string>} */
const wished = new Map();

async function showReading() {
  const text = note.value.trim();
  if (text !== reading?.note) wished.clear();
  try {
    reading = text ? await call("inspect/note", { text }) : null;
    fill(parts, reading?.parts.map(showPart));
  } catch (failure) {
    reading = null;
    fill(parts, refused(failure));
  }
  actions.hidden = price.hidden = wishes.hidden = !reading;
  if (!reading) return;
  const { carry } = story.episodes[standing.episode - 1] ?? {};
  fill(price, `Costs ${plural(reading.cost, "token")} of the ${carry} that can be carried`);
  price.classList.toggle("error", reading.cost > carry);
  showWishes();
}

function showPart(part) {
  const chips = VERDICTS.flatMap(([key, kind, verb]) =>
    part[key].map((name) =>
      el("span", { class: `chip ${kind}`, title: reading.labels[name] }, `${verb} ${name}`),
    ),
  );
  const verdicts = chips.length ? chips : el("span", "chip unknown", "teaches nothing");
  const row = el("p", "row wrap", el("q", "", part.text), verdicts, !chips.length && overruling(part));
  return el("div", "part", row, el("p", "quiet", part.why));
}

/** Lets the author say that these words, which teach nothing, should teach a fact. */
function overruling(part) {
  const isOpen = (fact) => !story.facts[fact]?.has_phrases && stepFor(fact) === "misses";
  const facts = Object.keys(reading.labels).filter(isOpen);
  const choice = select({ "aria-label": "Make it teach", onchange: accept }, [
    ["", "Make it teach…"],
    ...facts.map((fact) => [fact, fact]),
  ]);
  async function accept() {
    const fact = choice.value;
    await change("accept_wording", { fact, words: part.text });
    await read();
    notify("Added to story.yaml, under `also`.", {
      action: ["Open it", () => tell("go", { file: KEYS, line: story.facts[fact]?.line })],
    });
  }
  return facts.length && choice;
}

/** The step of a test that says what the note does now. @param {string} fact */
function stepFor(fact) {
  if (reading.knows.includes(fact)) return "counts";
  return reading.misremembers.includes(fact) ? "misleads" : "misses";
}

function listed() {
  const all = Object.keys(reading.labels);
  return all.filter((fact) => all.length <= MOST_LISTED || stepFor(fact) !== "misses" || wished.has(fact));
}

function showWishes() {
  const wish = (fact, step) => (wished.set(fact, step), showWishes());
  const rows = listed().map((fact) => {
    const choice = select(
      { onchange: () => wished.set(fact, choice.value) },
      STEPS,
      wished.get(fact) ?? stepFor(fact),
    );
    return el("label", { class: "row wish", title: reading.labels[fact] }, el("code", "", fact), choice);
  });
  const others = Object.keys(reading.labels).filter((fact) => !listed().includes(fact));
  const another = select({ "aria-label": "Another fact", onchange: () => wish(another.value, "counts") }, [
    ["", "Another fact…"],
    ...others.map((fact) => [fact, fact]),
  ]);
  const toKeys = button(
    "link",
    () => tell("go", { file: KEYS }),
    "This story has no facts yet: add one to story.yaml.",
  );
  fill(
    wishes,
    rows.length && el("span", "caption", "As a test"),
    rows,
    others.length && another,
    !rows.length && !others.length && toKeys,
  );
  keeping.disabled = !rows.length && !others.length;
}

/** A note that teaches something is not also a test of all that it does not teach. */
async function keep() {
  await read();
  if (!reading) return;
  const touched = listed().filter((fact) => wished.has(fact) || stepFor(fact) !== "misses");
  const facts = touched.length ? touched : Object.keys(reading.labels);
  const text = reading.note.replaceAll("\n", "\n  | ");
  const steps = facts.map((fact) => `fact ${fact}\n  ${wished.get(fact) ?? stepFor(fact)} ${text}\n`);
  await change("append", { path: KEPT, text: steps.join("") });
  const holds = (step, now) => step === now || (step === "fails" && now !== "counts");
  const fails = facts.some((fact) => !holds(wished.get(fact) ?? stepFor(fact), stepFor(fact)));
  notify(`Kept in ${nameOf(KEPT)}.${fails ? " It will fail until the note is read as you wish." : ""}`, {
    action: ["Open it", () => tell("go", { file: KEPT })],
  });
}

on("read", () => note.value && notesPanel.offsetParent && read());
