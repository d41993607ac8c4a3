// How each thing that happened is set out in the conversation.

import { credits, reckoning } from "./credits.js";
import { el, fill } from "./dom.js";
import { listing } from "./listing.js";
import { addressOf, figure, words } from "./site.js";
import { details } from "./trouble.js";

/** @typedef {import("./types.js").Entry} Entry */

/** @param {Entry} entry @param {import("./game.js").Game} game */
export function drawEntry(entry, game) {
  const node = draw(entry, game);
  node.classList.add("entry");
  node.dataset.index = String(entry.index);
  markEntry(node, entry.standing);
  return node;
}

/** Shows whether the AI has lost a line, or carried it. @param {HTMLElement} node @param {string} standing */
export function markEntry(node, standing) {
  node.dataset.mark = standing;
  const mark = node.querySelector(".mark");
  const [sign, name] =
    { lost: ["×", words("hint.lost")], carried: ["◆", words("segment.carried")] }[standing] ?? [];
  if (mark) fill(mark, sign && el("span", { role: "img", "aria-label": name, title: name }, sign));
}

/** An entry as a screen reader should hear it arrive. @param {Entry} entry @param {HTMLElement} node */
export function spoken(entry, node) {
  if (entry.kind === "credits") return `${words("credits.end")}. ${entry.text} ${entry.score.join(" ")}`;
  if (entry.kind === "picture") return entry.text;
  if (entry.kind !== "line") return node.innerText;
  const code = entry.style === "poem" ? entry.code : entry.code !== null && entry.file;
  const parts = [
    entry.speaker && `${entry.speaker}:`,
    entry.aside,
    entry.text,
    code,
    entry.cut && words("plain.cut"),
  ];
  return parts.filter(Boolean).join(" ");
}

/** @param {Entry} entry @param {import("./game.js").Game} game @returns {HTMLElement} */
function draw(entry, game) {
  switch (entry.kind) {
    case "line":
      return line(entry);
    case "picture":
      return picture(entry);
    case "sound":
    case "clear":
      return el("div", `is-${entry.kind}`);
    case "episode":
      return el("div", "heading", el("p", "label", entry.over), entry.text && el("h2", "", entry.text));
    case "exception": {
      const [name, ...reason] = entry.text.split(":");
      return el("p", "exception", el("b", "", name), reason.join(":"));
    }
    case "divider":
      return el("p", `divider ${entry.tone}`, entry.text);
    case "waking":
      return el(
        "div",
        "woken",
        el("p", { class: "life", "aria-hidden": "true" }, entry.life),
        entry.carried?.map((pieces) => el("p", { class: "quoted", dir: "auto" }, pieces.join(""))),
        el("p", "figure carried", entry.text),
      );
    case "fault":
      return el("div", "card stack", el("p", "prose", words("web.fault")), details(entry.text));
    case "report":
      return el(
        "div",
        `report ${entry.tone}`,
        entry.lines.map((text) => el("p", "", text)),
      );
    case "reckoning":
      return reckoning(entry, game);
    case "credits":
      return credits(entry, game);
  }
}

/** @param {import("./types.js").Line} line */
function line({ text, runs, classes, code, file, speaker, role, style, aside, tokens, cut }) {
  const broken = cut && el("span", "caret cut", el("span", "unseen", ` ${words("plain.cut")}`));
  const said = el(
    "p",
    "",
    speaker && el("span", "who", speaker, el("span", "unseen", ": ")),
    aside && el("span", "how", aside),
    el("bdi", "words", runs.map(emphasized)),
    code === null && broken,
  );
  const attached = code !== null && listing(code, file, style === "poem", broken);
  const kind = speaker === null ? "narration" : `speech ${role === "tool" ? "tool-line" : role}`;
  const price = tokens && [figure(tokens), el("span", "unseen", ` ${words("web.tokens")}`)];
  const cost = price && el("span", "cost figure", el("span", "mark"), price);
  return el(
    "div",
    { class: `line ${kind} ${style ?? ""}`, "data-class": classes.join(" "), "data-speaker": speaker ?? "" },
    el("div", "", cost, (speaker || text || !attached) && said, attached),
  );
}

/** @param {[string, boolean, boolean]} run */
function emphasized([text, isEm, isStrong]) {
  const inner = isEm ? el("em", "", text) : text;
  return isStrong ? el("strong", "", inner) : inner;
}

/** One that the story lacks is shown as its words. @param {Entry & {kind: "picture"}} entry */
function picture({ file, alt, text, classes }) {
  const src = addressOf(file);
  const shown = src ? el("img", { src, alt }) : el("p", "prose", text);
  return el("figure", { class: "picture", "data-class": classes.join(" ") }, shown);
}
