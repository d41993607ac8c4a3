// Making elements. Text only ever enters the page as text nodes, so nothing is read as markup.

/** @typedef {Node | string | null | undefined | false | 0} Child */
/** @typedef {import("./types.js").Phrase} Phrase */

const ICONS = {
  window: "M3 5h18v14H3zM7 10h4m2.5 0H17M7 14h2m2.5 0H15",
  undo: "M8 5 4 9l4 4M4 9h10a5.5 5.5 0 0 1 0 11h-4",
  sound: "M4 9.5h3L12 5v14l-5-4.5H4zM15.5 9a4 4 0 0 1 0 6M18 6.5a7.5 7.5 0 0 1 0 11",
  muted: "M4 9.5h3L12 5v14l-5-4.5H4zM16 9.5l5 5m0-5-5 5",
  menu: "M4 7h16M4 12h16M4 17h16",
  close: "m6 6 12 12M18 6 6 18",
  edit: "m4 20 1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  down: "M12 5v14m-6-6 6 6 6-6",
  send: "M12 19V5m-6 6 6-6 6 6",
  back: "M19 12H5m6-6-6 6 6 6",
};

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string | Record<string, string>} attributes or only the class
 * @param {...(Child | Child[])} children
 */
export function el(tag, attributes = "", ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(
    typeof attributes === "string" ? { class: attributes } : attributes,
  )) {
    if (value) node.setAttribute(name, value);
  }
  fill(node, ...children);
  return node;
}

/** Replaces what a node holds. @param {Element} node @param {...(Child | Child[])} children */
export function fill(node, ...children) {
  node.replaceChildren();
  for (const child of children.flat()) if (child) node.append(child);
}

/**
 * @param {string | Record<string, string>} attributes
 * @param {() => unknown} action
 * @param {...(Child | Child[])} children
 */
export function button(attributes, action, ...children) {
  const node = el("button", attributes, ...children);
  node.type = "button";
  node.onclick = action;
  return node;
}

/** A small button whose name shows only where there is room.
 * @param {keyof typeof ICONS} picture @param {string} name @param {() => unknown} action */
export function tool(picture, name, action, isNamed = false) {
  const attributes = { class: "tool", "aria-label": name, title: name };
  return button(attributes, action, icon(picture), isNamed && el("span", "", name));
}

/** A row of a list to pick from. @param {string} name @param {() => unknown} action */
export function option(name, action, aside = "", gloss = "") {
  const what = el("span", "what", name, gloss && el("small", "", gloss));
  return button("option", action, what, aside && el("span", "figure", aside));
}

/** @param {keyof typeof ICONS} name */
export function icon(name) {
  const [svg, path] = ["svg", "path"].map((tag) =>
    document.createElementNS("http://www.w3.org/2000/svg", tag),
  );
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  path.setAttribute("d", ICONS[name]);
  svg.append(path);
  return svg;
}

/** @param {Phrase} phrase */
export function marked({ text, tone, mark }) {
  return el("p", `part ${tone}`, el("span", { "aria-hidden": "true" }, mark), el("span", "", text));
}

/** @param {{heading: string, text: Child}[]} rows */
export function pairs(rows) {
  return el(
    "dl",
    "pairs",
    rows.flatMap(({ heading, text }) => [el("dt", "", heading), el("dd", "", text)]),
  );
}

/** @param {string[]} pieces */
export function tokens(pieces, tone = "") {
  return el(
    "p",
    { class: `tokens ${tone}`, dir: "auto" },
    pieces.map((piece) => el("span", "", piece)),
  );
}

/** @param {string} selector */
export function find(selector) {
  return /** @type {HTMLElement} */ (document.querySelector(selector));
}

/** Says something to a screen reader. @param {string} text */
export function announce(text) {
  const voice = find("#voice");
  voice.append(el("p", "", text));
  if (voice.childElementCount > 60) voice.firstElementChild?.remove();
}

/** Lets the arrow keys move among controls. @param {KeyboardEvent} event @param {Iterable<Element>} controls */
export function moveFocus(event, controls) {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  const all = /** @type {HTMLElement[]} */ ([...controls]);
  if (!step || !all.length) return;
  const at = all.findIndex((each) => each === document.activeElement);
  all.at(at < 0 ? Math.min(step, 0) : (at + step) % all.length)?.focus();
  event.preventDefault();
}

/** Whether a key is free to be a command. @param {KeyboardEvent} event */
export function isCommand(event) {
  return !(isInField(event) || event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented);
}

/** A key that would put a letter in a field. @param {KeyboardEvent} event */
export function isWriting(event) {
  const isPaste = (event.ctrlKey || event.metaKey) && event.key === "v";
  const isLetter = /^(\S|Dead|Process)$/u.test(event.key) && isCommand(event);
  return isLetter || (isPaste && !isInField(event));
}

/** Ctrl+Z, but not in a field, where it belongs to the words. @param {KeyboardEvent} event */
export function isUndo(event) {
  return (event.ctrlKey || event.metaKey) && event.key === "z" && !event.repeat && !isInField(event);
}

/** @param {KeyboardEvent} event */
function isInField(event) {
  return event.target instanceof Element && event.target.matches(".field");
}

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
export const isTouched = () => matchMedia("(pointer: coarse)").matches;
