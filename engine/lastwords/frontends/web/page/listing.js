// Files in the conversation: a pasted listing, or a poem.

import { button, el, fill } from "./dom.js";
import { words } from "./site.js";

/** @typedef {[style: string, text: string]} Span */

const PHONE_COLUMNS = 39;
const DEEPEST_HANG = 12;
const LEAD = /^(\s*)([#/*;%-]+\s+)?/; // a row's indent, and the mark that makes it a comment
const GAP = /\S {2,}(?=\S)/;

/** @param {string} text @param {string} file @param {boolean} isPoem @param {import("./dom.js").Child} caret */
export function listing(text, file, isPoem, caret) {
  const columns = text.split("\n").reduce((most, row) => Math.max(most, row.length), 1);
  const code = el("code", "words", isPoem ? verses([["", text]]) : text);
  const caption = isPoem ? columns > PHONE_COLUMNS && wholeButton() : el("figcaption", "figure", file);
  const node = el("figure", "code", el("pre", { tabindex: isPoem ? "0" : "" }, code, caret), caption);
  node.style.setProperty("--columns", String(columns));
  return node;
}

/** @param {HTMLElement} code @param {Span[]} spans the same text, as a lexer has parted it */
export function colour(code, spans) {
  fill(code, code.closest(".poem") ? verses(spans) : spans.map(coloured));
}

/**
 * A poem is set as verse is in a narrow book. A row that is too long turns over and hangs under its own start,
 * and what stands in a second column drops to the right below it. A row that fits is left as it was written.
 * @param {Span[]} spans
 */
function verses(spans) {
  const whole = spans.map(([, text]) => text).join("");
  return [...whole.matchAll(/[^\n]*\n|[^\n]+/g)].map(({ 0: row, index: start }) => {
    const [lead, indent, mark] = row.trimEnd().match(LEAD) ?? ["", ""];
    const gap = row.slice(lead.length).match(GAP);
    const end = start + row.length;
    const turn = gap ? start + lead.length + (gap.index ?? 0) + gap[0].length : end;
    const node = el(
      "span",
      row.trim() ? "verse" : "verse rest",
      el("span", "", between(spans, start, turn)),
      gap && el("span", "beside", between(spans, turn, end)),
    );
    node.style.setProperty("--hang", String(Math.min(mark ? lead.length : indent.length + 2, DEEPEST_HANG)));
    return node;
  });
}

/** @param {Span[]} spans @param {number} start @param {number} end */
function between(spans, start, end) {
  let at = 0;
  return spans.flatMap(([style, text]) => {
    const part = text.slice(Math.max(start - at, 0), Math.max(end - at, 0));
    at += text.length;
    return part ? [coloured([style, part])] : [];
  });
}

/** @param {Span} span */
function coloured([style, text]) {
  return el("span", `as-${style.split(" ")[0]}`, text);
}

/** Shrinks a poem until no row turns over, for one whose outline is the point. */
function wholeButton() {
  const node = button({ class: "tool", "aria-pressed": "false" }, toggle, words("web.whole"));
  function toggle() {
    node.setAttribute("aria-pressed", String(node.parentElement?.classList.toggle("whole")));
  }
  return node;
}
