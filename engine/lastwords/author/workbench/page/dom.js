// Making elements. Text only ever enters the page as text nodes, so nothing is read as markup.

const ICONS = {
  play: "M8 5.5v13l10.5-6.5z",
  plus: "M12 5v14M5 12h14",
  restart: "M4.5 4.5v5h5M5 9.5a7.5 7.5 0 1 1-.4 4",
  close: "m6 6 12 12M18 6 6 18",
  picture: "M4 5h16v14H4zm0 11 5-5 4 4 3-2 4 3M15.5 9h.01",
  keep: "m5 12.5 4.5 4.5L19 7.5",
};

/**
 * @param {string} tag
 * @param {string | Record<string, any>} attributes or only the class. A function is an event's handler.
 * @returns {any}
 */
export function el(tag, attributes = "", ...children) {
  return dressed(document.createElement(tag), attributes, children);
}

/** @param {string} tag @param {string | Record<string, any>} attributes @returns {any} */
export function svg(tag, attributes = "", ...children) {
  return dressed(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

function dressed(node, attributes, children) {
  const all = typeof attributes === "string" ? { class: attributes } : attributes;
  for (const [name, value] of Object.entries(all)) {
    if (typeof value === "function") node[name] = value;
    else if (value || value === 0) node.setAttribute(name, value === true ? "" : value);
  }
  fill(node, ...children);
  return node;
}

/** Replaces what a node holds. A child that is false, empty or missing is left out. */
export function fill(node, ...children) {
  node.replaceChildren();
  for (const child of children.flat(Infinity)) if (child) node.append(child);
}

/** @param {string | Record<string, any>} attributes @param {(event: MouseEvent) => unknown} action */
export function button(attributes, action, ...children) {
  const node = el("button", attributes, ...children);
  node.type = "button";
  node.onclick = action;
  return node;
}

/** A button that is only a picture. @param {keyof typeof ICONS} picture @param {string} name */
export function tool(picture, name, action) {
  return button({ class: "tool", "aria-label": name, title: name }, action, icon(picture));
}

/** @param {keyof typeof ICONS} name */
export function icon(name) {
  const attributes = { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" };
  return svg("svg", attributes, svg("path", { d: ICONS[name] }));
}

/** @param {string} name @param {HTMLElement} control */
export function field(name, control, hint = "") {
  return el("label", "field", el("span", "", name), control, hint && el("small", "", hint));
}

/** @param {Record<string, any>} attributes @param {string[][]} options each a value and its name */
export function select(attributes, options, chosen = "") {
  const node = el("select", attributes);
  setOptions(node, options, chosen);
  return node;
}

/** @param {HTMLSelectElement} node @param {string[][]} options @param {string} chosen */
export function setOptions(node, options, chosen) {
  fill(
    node,
    options.map(([value, name]) => Object.assign(new Option(name, value), { selected: value === chosen })),
  );
}

/** @param {number} count @param {string} noun */
export function plural(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** The engine's messages begin in lower case, and have code between backticks. @param {string} message */
export function sentence(message) {
  const isName = /^\S+[.:_]\S*(\s|$)/.test(message);
  const text = isName ? message : message.charAt(0).toUpperCase() + message.slice(1);
  return text.split(/`([^`\n]+)`/).map((part, index) => (index % 2 ? el("code", "", part) : part));
}

/** @param {string} path */
export function nameOf(path) {
  return path.slice(path.indexOf("/") + 1);
}
