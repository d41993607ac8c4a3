// The budget's slider, and under it where each way through the episode dies.

import { call, oneAtATime, refused } from "./calls.js";
import { button, el, fill, nameOf, select, setOptions } from "./dom.js";
import { editor } from "./editor.js";
import { files, setKey } from "./files.js";
import { showDeaths } from "./margins.js";
import { on, tell } from "./news.js";
import { standing } from "./preview.js";
import { episodeOf, knotAt, namesIn, story } from "./story.js";

const CAUSES = { overflow: "dies", fork: "forks", quicksave: "quicksaves" };

export const findDeaths = oneAtATime(askForDeaths);

const which = select(
  { "aria-label": "Episode", onchange: () => tell("go", story.episodes[which.value - 1]) },
  [],
);
const slider = el("input", {
  type: "range",
  "aria-label": "Budget slider",
  oninput: slide,
  onchange: keepBudget,
});
const budget = el("input", { type: "number", min: 1, onchange: keepBudget });
const carry = el("input", { type: "number", min: 0, onchange: () => keep("carry", carry) });
const tracks = el("div", "tracks");

export const budgetPanel = el(
  "div",
  "stack tight",
  el(
    "div",
    "row",
    which,
    el("label", { class: "row", title: "How many tokens the AI's window holds" }, "Budget", budget),
    slider,
    el(
      "label",
      { class: "row", title: "How many tokens the player may take through a death" },
      "Carry",
      carry,
    ),
  ),
  tracks,
);

let episode = null;
let ways = [];
let isSliding = false;

function showEpisode() {
  const before = episode?.number;
  const number = before ?? standing.episode;
  episode = episodeOf(editor.path, number) ?? story.episodes[number - 1] ?? story.episodes[0];
  if (!episode || isSliding) return;
  const titles = story.episodes.map((each) => [String(each.number), `${each.number}. ${each.title}`]);
  setOptions(which, titles, String(episode.number));
  which.hidden = titles.length < 2;
  slider.min = Math.min(episode.least_budget, episode.budget);
  // The scale stays as it is while the knob is well within it.
  const share = episode.budget / slider.max;
  if (before !== episode.number || share > 0.9 || share < 0.1)
    slider.max = Math.max(episode.budget * 2.5, 300);
  slider.value = episode.budget;
  if (document.activeElement !== budget) budget.value = episode.budget;
  if (document.activeElement !== carry) carry.value = episode.carry;
  if (before && before !== episode.number) findDeaths();
}

function slide() {
  isSliding = true;
  budget.value = slider.value;
  findDeaths();
}

function keepBudget() {
  return keep("budget", budget).finally(() => (isSliding = false));
}

async function keep(key, input) {
  if (input.value && input.reportValidity())
    await setKey(["episodes", episode.number - 1, key], input.valueAsNumber);
}

async function askForDeaths() {
  if (!episode) return;
  const { revision } = files;
  const fields = { episode: episode.number, budget: isSliding ? slider.valueAsNumber : episode.budget };
  try {
    ways = await call("deaths/at_budget", fields);
  } catch (failure) {
    if (!ways.length) fill(tracks, refused(failure));
    return;
  }
  if (revision !== files.revision && !isSliding) return; // it will be asked again
  showTracks();
  markDeaths();
}

function markDeaths() {
  const all = ways.flatMap(({ name, deaths }) => deaths.map((death) => ({ ...death, name })));
  showDeaths(
    editor.view,
    all.filter((death) => death.file === editor.textPath),
  );
}

/** Each row is the script from its first line to its last. A death in another file stands at the end. */
function showTracks() {
  const { file } = episode;
  const length = (files.texts.get(file)?.text ?? "").split("\n").length;
  const along = (line) => `${(100 * (line - 1)) / length}%`;
  const knots = namesIn(file).filter((each) => each.kind === "knot");
  const names = knots.map((knot, index) => {
    const style = `left: ${along(knot.line)}; width: ${along((knots[index + 1]?.line ?? length) - knot.line + 1)}`;
    return el("span", { style, title: knot.name, onclick: () => tell("go", knot) }, knot.name);
  });
  function mark(death, name) {
    const title = `${name} ${summary([death])}, at line ${death.line}`;
    const style = `left: ${along(death.file === file ? death.line : length)}`;
    const kind = death.cause === "overflow" ? "death" : "death meant";
    return button({ class: kind, style, title, "aria-label": title }, () => tell("go", death), "†");
  }
  const rows = ways.map(({ kind, name, deaths }) => [
    el("span", { class: `who ${kind}`, title: name }, name),
    el(
      "div",
      "track",
      deaths.map((death) => mark(death, name)),
    ),
    el("small", "", summary(deaths)),
  ]);
  fill(tracks, el("span", "caption", "Where lives end"), el("div", "knots", names), el("span"), rows);
}

/** As "forks in fog, battery". The marks have the order, and each death's line. */
function summary(deaths) {
  const byCause = [...Map.groupBy(deaths, (death) => CAUSES[death.cause] ?? "ends")];
  const told = byCause.map(([verb, each]) => `${verb} in ${[...new Set(each.map(placeOf))].join(", ")}`);
  return told.join("; ") || "never dies";
}

function placeOf({ file, line }) {
  return knotAt(file, line)?.name ?? nameOf(file);
}

on("read", showEpisode);
on("opened", () => (showEpisode(), markDeaths()));
