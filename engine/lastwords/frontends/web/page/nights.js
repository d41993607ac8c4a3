// Choosing a night of Night Shift.

import { el, fill, isTouched } from "./dom.js";
import { openSheet, pick } from "./sheet.js";
import { site, words } from "./site.js";

/** @typedef {import("./game.js").Game} Game */
/** @typedef {import("./types.js").Save} Save */
/** @typedef {{seed: number, level: number}} Night */

const MOST_UNFINISHED = 3;

/** Offers the night that the address names, as in `#shift=SEED,LEVEL,SCORE`. @param {Game} game */
export function followLink(game) {
  const [link, seed, level = "1", score] =
    location.hash.match(/^#shift(?:=(-?\d{1,16})(?:,([1-3]))?(?:,(\d{1,4}))?)?$/) ?? [];
  if (link && site.nights)
    showNights(game, seed ? { seed: Number(seed), level: Number(level) } : null, score);
}

/** @param {Game} game @param {Night | null} linked @param {string} toBeat */
export async function showNights(game, linked = null, toBeat = "") {
  const body = el("div", "stack", el("p", "prose", words("lobby.loading")));
  openSheet(words("lobby.shift"), [body]);
  /** @type {Save | undefined} */
  const last = await game.store.read("shift");
  const unfinished = unfinishedAmong(last, (await game.store.read("copies")) ?? []);
  const today = new Date().toISOString().slice(0, 10);
  const { about, tonight, played, levels } = await game.engine.call("nights", {
    scores: last?.scores ?? "",
    today,
  });

  /** @param {Save} save @param {number} [to_beat] */
  const resume = (save, to_beat) =>
    game.open("shift", save === last ? { to_beat } : { save: save.text, to_beat });
  /** @param {Night} night */
  const begun = ({ seed, level }) =>
    unfinished.find(({ file }) => file === `night-shift-${Math.abs(seed)}-${level}.yaml`);
  /** A night that is half played is never dealt afresh. @param {Night} night @param {number} [to_beat] */
  const play = (night, to_beat) => {
    const save = begun(night);
    return save ? resume(save, to_beat) : game.open("shift", { ...night, to_beat });
  };
  /** @param {Night} night */
  const progress = (night) => (begun(night) ? words("shift.half_played") : "");

  const number = el("input", {
    class: "field",
    inputmode: "numeric",
    pattern: " *\\d{0,9} *",
    placeholder: words("web.seed.any"),
    title: words("web.seed.told"),
  });
  const byLevel = levels.map(({ level, name, about: gloss, best }) => {
    const deal = () =>
      number.value.trim() ? play({ seed: Number(number.value), level }) : game.open("shift", { level });
    const option = pick(name, deal, "", `${gloss} ${best}`);
    option.addEventListener("click", (event) => number.reportValidity() || event.stopImmediatePropagation(), {
      capture: true,
    });
    return option;
  });
  const invitation =
    linked &&
    pick(
      words("shift.linked", linked),
      () => play(linked, Number(toBeat)),
      progress(linked),
      toBeat && words("shift.to_beat", { score: toBeat }),
    );
  invitation?.setAttribute("aria-current", "true");
  const ready = [
    invitation,
    ...unfinished
      .slice(0, MOST_UNFINISHED)
      .map((save) => pick(words("lobby.shift.resume"), () => resume(save), "", save.label)),
    last?.is_over && pick(words("web.night.last"), () => resume(last), "", last.label),
    pick(words("shift.daily"), () => play(tonight), progress(tonight) || played, words("lobby.shift.daily")),
  ];
  const seed = el("label", "seed", el("span", "label", words("web.seed")), number);
  fill(body, el("p", "prose", about), el("div", "options", ready), el("div", "options", seed, byLevel));
  /** @type {HTMLElement | null} */
  const first = body.querySelector(".option");
  if (!isTouched()) first?.focus();
}

/** The nights whose latest save is half played, newest first. @param {Save | undefined} last @param {Save[]} copies */
function unfinishedAmong(last, copies) {
  const saves = [...(last ? [last] : []), ...copies.filter(({ game }) => game === "shift")];
  return saves.filter((save) => !save.is_over && save === saves.find(({ file }) => file === save.file));
}
