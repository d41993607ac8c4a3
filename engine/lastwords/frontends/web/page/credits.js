// The reckoning, and the credits.

import { button, el, icon, marked, pairs } from "./dom.js";
import { light } from "./gauge.js";
import { offerCarries, offerRewind } from "./rewinding.js";
import { figure, words } from "./site.js";

/** @typedef {import("./types.js").Credits} Credits */

/** @param {import("./types.js").Reckoning} reckoned @param {import("./game.js").Game} game */
export function reckoning({ tally, accounts }, game) {
  const back = button("tool rewind", () => offerCarries(game), icon("undo"), words("web.rewind.any"));
  return card(words("reckoning.title"), tally, [...accounts.map(account), game.scene?.has_carried && back]);
}

/** @param {Credits} end @param {import("./game.js").Game} game */
export function credits(end, game) {
  const { tally, accounts } = end.reckoning;
  const byline = el("p", "quiet small", end.byline);
  const whole = el("details", "", el("summary", "", tally), el("div", "stack", accounts.map(account)));
  const hints = end.hints.map((text) => marked({ text, tone: "quiet", mark: "?" }));
  return el(
    "div",
    "credits stack",
    el("div", "heading", el("p", "label", words("credits.end")), end.text && el("h2", "", end.text), byline),
    end.score.length &&
      card(end.score[0], "", [el("p", "prose", end.score.slice(1).join(" ")), ...places(end)]),
    el("div", "card", pairs(end.figures)),
    end.letters.length &&
      card(
        words("credits.notes"),
        "",
        end.letters.map((each) => letter(each, game)),
      ),
    accounts.length && card(words("reckoning.whole"), "", [whole]),
    end.found && card(words("credits.endings"), "", [el("p", "prose", end.found), ...hints]),
    share(end.share.join("\n")),
  );
}

/** @param {string} title @param {string} aside @param {import("./dom.js").Child[]} body */
function card(title, aside, body) {
  return el(
    "section",
    "card stack",
    el("div", "spread", el("h2", "", title), aside && el("span", "figure", aside)),
    body,
  );
}

/** @param {import("./types.js").Account} account */
function account({ asked, outcome, answer, consequence }) {
  return el(
    "div",
    "test",
    el("span", { class: asked.tone, "aria-hidden": "true" }, asked.mark),
    el("p", "spread", el("b", "", asked.text), el("span", `figure ${asked.tone}`, outcome)),
    answer && el("p", `quoted ${asked.tone}`, answer),
    consequence && el("p", "prose", consequence),
  );
}

/** @param {Credits} end */
function places({ places }) {
  if (places.length < 2) return [];
  const best = Math.max(...places.map((each) => each.score));
  const rows = places.flatMap(({ name, score, is_yours }) => {
    const [bar, tone] = [el("span", "bar"), is_yours ? "carried" : "quiet"];
    light(bar, { [is_yours ? "carried" : "system"]: score }, best);
    return [el("span", tone, name), bar, el("span", `figure ${tone}`, figure(score))];
  });
  const theirs = places
    .filter((each) => each.notes.length)
    .map(({ name, notes }) =>
      el(
        "div",
        "stack tight",
        el("h3", "label", name),
        notes.map((note) => el("p", "quoted", note)),
      ),
    );
  const notes = el("details", "", el("summary", "", words("credits.rivals")), el("div", "stack", theirs));
  return [el("div", "score", rows), theirs.length > 0 && notes];
}

/** @param {import("./types.js").Letter} carried @param {import("./game.js").Game} game */
function letter(carried, game) {
  const { heading, episode, lines } = carried;
  const ask = () => offerRewind(game, carried);
  const back = { class: "tool", "aria-label": `${words("web.rewind")}: ${heading}` };
  return el(
    "div",
    "past stack tight",
    el("div", "spread", el("h3", "label", `${heading} · ${episode}`), button(back, ask, words("web.rewind"))),
    lines.map(({ text, tone, mark }) =>
      el("p", `quoted ${tone}`, mark && el("span", "quiet", `${mark}: `), text),
    ),
  );
}

/** @param {string} text */
function share(text) {
  const lines = el("p", "quoted shared", text);
  const outcome = el("span", { class: "quiet small", role: "status" });

  async function copy() {
    getSelection()?.selectAllChildren(lines);
    // Plain HTTP has no navigator.clipboard, and a frame may be refused it.
    const written = navigator.clipboard?.writeText(text).then(
      () => true,
      () => false,
    );
    const isCopied = (await written) || document.execCommand("copy");
    outcome.textContent = isCopied ? words("web.copied") : words("web.copy_by_hand");
  }

  return card(words("credits.share"), "", [
    lines,
    el("p", "row", button("button", copy, words("web.copy")), outcome),
  ]);
}
