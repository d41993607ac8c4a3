// Choosing a night of Night Shift.

import { el, fill, isTouched } from "./dom.js";
import { openSheet, pick } from "./sheet.js";
import { words } from "./site.js";

/** A link may name the `seed`, and the `level` with it.
 * @param {import("./game.js").Game} game @param {string} [seed] @param {string} [level] */
export async function showNights(game, seed = "", level = "") {
  const body = el("div", "stack", el("p", "prose", words("lobby.loading")));
  openSheet(words("lobby.shift"), [body]);
  /** @type {import("./types.js").Save | undefined} */
  const save = await game.store.read("shift");
  const today = new Date().toISOString().slice(0, 10);
  const { about, tonight, played, levels } = await game.engine.call("nights", {
    scores: save?.scores ?? "",
    today,
  });

  const number = el("input", {
    class: "field",
    inputmode: "numeric",
    pattern: " *\\d{0,9} *",
    placeholder: words("web.seed.any"),
  });
  number.value = seed;
  number.title = words("web.seed.told");
  const offered = levels.map((each) => {
    const deal = () =>
      game.open("shift", { level: each.level, seed: number.value.trim() ? Number(number.value) : null });
    const option = pick(each.name, deal, "", `${each.about} ${each.best}`);
    option.addEventListener("click", (event) => number.reportValidity() || event.stopImmediatePropagation(), {
      capture: true,
    });
    if (String(each.level) === level) option.setAttribute("aria-current", "true");
    return option;
  });
  const resume =
    save &&
    pick(
      save.is_over ? words("web.night.last") : words("lobby.shift.resume"),
      () => game.open("shift"),
      "",
      save.label,
    );
  const daily = pick(
    words("shift.daily"),
    () => game.open("shift", tonight),
    played,
    words("lobby.shift.daily"),
  );
  const ready = el("div", "options", resume, daily);
  const others = el(
    "div",
    "options",
    el("label", "seed", el("span", "label", words("web.seed")), number),
    offered,
  );
  fill(body, el("p", "prose", about), seed ? [others, ready] : [ready, others]);
  /** @type {HTMLElement | null} */
  const first = body.querySelector("[aria-current]") ?? body.querySelector(".option");
  if (!isTouched()) first?.focus();
}
