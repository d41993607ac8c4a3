// A sheet over the game. There is one at a time; Esc, its button or a press outside closes it.

import { el, isTouched, moveFocus, option, tool } from "./dom.js";
import { words } from "./site.js";

/** Hears when a sheet opens or closes. */
export const sheets = new EventTarget();

/** @param {string} title @param {import("./dom.js").Child[]} body */
export function openSheet(title, body, { isWide = false } = {}) {
  closeSheet();
  const page = el("div", { class: "scrolls stack", tabindex: "0", role: "group", "aria-label": title }, body);
  const header = el(
    "header",
    "",
    el("h2", { id: "sheet" }, title),
    tool("close", words("web.close"), closeSheet),
  );
  const sheet = el("dialog", { class: isWide ? "wide" : "", "aria-labelledby": "sheet" }, header, page);
  sheet.onclose = () => remove(sheet);
  sheet.onmousedown = (event) => void (event.target === sheet && closeSheet());
  sheet.onkeydown = (event) => moveFocus(event, sheet.querySelectorAll(".option"));
  document.body.append(sheet);
  const first = page.querySelector("[aria-current]") ?? page.querySelector(".option");
  if (first && !isTouched()) first.setAttribute("autofocus", "");
  else {
    page.setAttribute("autofocus", "");
    page.classList.add("focused");
  }
  sheet.showModal();
  sheets.dispatchEvent(new Event("change"));
}

export function closeSheet() {
  const sheet = document.querySelector("dialog");
  if (!sheet) return;
  sheet.close();
  remove(sheet);
}

/** @param {HTMLDialogElement} sheet */
function remove(sheet) {
  sheet.remove();
  sheets.dispatchEvent(new Event("change"));
}

export const hasSheet = () => document.querySelector("dialog") !== null;

/** An option that closes the sheet. @param {string} name @param {() => unknown} [action] */
export function pick(name, action, aside = "", gloss = "") {
  const picked = () => {
    closeSheet();
    action?.();
  };
  return option(name, picked, aside, gloss);
}

/** @param {string} title @param {string} told @param {import("./dom.js").Child[]} options */
export function offer(title, told, options) {
  openSheet(title, [told && el("p", "prose", told), options.length && el("div", "options", options)]);
}
