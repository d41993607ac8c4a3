// The whole screen, for a death and for a waking. The conversation keeps the same words, so nothing is missed
// without it: by a screen reader, or with reduced motion.

import { el, tokens } from "./dom.js";

const LAST_LETTERS = 110;
const MOST_CARRIED = 4;
const MOST_PIECES = 60;
const SECONDS_A_PIECE = 0.045;
const LAMPS = 24;

/** @typedef {{node: HTMLElement, seconds: number}} Curtain */

/** The last words go out one by one, and so does the gauge.
 * @param {HTMLElement} death as the conversation has it @param {import("./types.js").Line | null} cut
 * @returns {Curtain} */
export function deathCurtain(death, cut) {
  const lastWords = cut?.code ?? cut?.text ?? "";
  const letters = [...lastWords.trimEnd()];
  const tail = (letters.length > LAST_LETTERS ? "…" : "") + letters.slice(-LAST_LETTERS).join("");
  const said = el(
    "p",
    { class: `last ${cut?.role === "assistant" ? "amber" : ""}`, dir: "auto" },
    inTurn(tail.split(/(?<=\s)/).map((word) => el("span", "", word))),
    el("span", "caret cut"),
  );
  const lamps = el("p", "lamps", inTurn(Array.from({ length: LAMPS }, () => el("i")).reverse()).reverse());
  const told = el("p", `told ${death.className}`, ...death.cloneNode(true).childNodes);
  told.classList.remove("entry", "new");
  return { node: curtain("dying", lastWords && said, lamps, told), seconds: lastWords ? 4.2 : 3 };
}

/** What was carried arrives token by token. A life that begins an episode has its heading above it.
 * @param {import("./types.js").Waking} waking @param {Element | null} before @returns {Curtain} */
export function wakingCurtain({ life, text, carried = [] }, before) {
  const heading = before?.matches(".heading") && el("div", "heading", ...before.cloneNode(true).childNodes);
  const lines = carried.slice(0, MOST_CARRIED).map((pieces) => {
    return tokens(pieces.length > MOST_PIECES ? [...pieces.slice(0, MOST_PIECES), "…"] : pieces);
  });
  const pieces = inTurn(lines.flatMap((line) => /** @type {HTMLElement[]} */ ([...line.children])));
  const arriving = Math.min(pieces.length * SECONDS_A_PIECE, 2);
  const memory = el("div", "memory stack", lines.length ? lines : el("p", "", el("span", "caret")));
  const node = curtain("waking", heading, el("p", "life", life), memory, el("p", "told", text));
  node.style.setProperty("--arriving", `${arriving}s`);
  return { node, seconds: 2.8 + arriving };
}

/** @param {HTMLElement} node */
export function raise(node) {
  node.classList.add("raised");
  setTimeout(() => node.remove(), 900);
}

/** @param {string} kind @param {...import("./dom.js").Child} children */
function curtain(kind, ...children) {
  return el("div", { class: `curtain ${kind}`, "aria-hidden": "true" }, el("div", "", children));
}

/** Gives each its `--turn`, from 0 to 1. @param {HTMLElement[]} nodes */
function inTurn(nodes) {
  nodes.forEach((node, at) => node.style.setProperty("--turn", (at / nodes.length).toFixed(3)));
  return nodes;
}
