// Questions for the author, and notices.

import { button, el, fill, sentence, tool } from "./dom.js";

const SECONDS_SHOWN = 9;

export const notices = el("div", { class: "notices", role: "status" });

/**
 * @param {string} text
 * @param {{action?: [string, () => unknown], isTrouble?: boolean}} [options] trouble stays until it is closed
 */
export function notify(text, { action, isTrouble = false } = {}) {
  const close = () => node.remove();
  const node = el(
    "div",
    isTrouble ? "notice trouble" : "notice",
    el("p", "", sentence(text)),
    action && button("button", () => (close(), action[1]()), action[0]),
    tool("close", "Close this notice", close),
  );
  for (const each of [...notices.children]) if (each.textContent === node.textContent) each.remove();
  notices.append(node);
  if (!isTrouble) setTimeout(close, SECONDS_SHOWN * 1000);
}

/**
 * A dialog that stays open, with all that was typed into it, until `act` has succeeded.
 * @param {string} title @param {any[]} contents @param {string} verb @param {() => Promise<unknown>} act
 * @returns {Promise<void>} when it has closed
 */
export function ask(title, contents, verb, act) {
  const problem = el("p", { class: "error", role: "alert" });
  const confirm = el("button", "button main", verb);
  async function submit(event) {
    event.preventDefault();
    confirm.disabled = true;
    try {
      await act();
      dialog.close();
    } catch (failure) {
      fill(problem, sentence(failure.message));
    }
    confirm.disabled = false;
  }
  const cancel = button("button", () => dialog.close(), "Cancel");
  const form = el(
    "form",
    { class: "stack", onsubmit: submit },
    el("h2", "", title),
    contents,
    problem,
    el("div", "row end", cancel, confirm),
  );
  const dialog = el("dialog", { "aria-label": title }, form);
  document.body.append(dialog);
  dialog.showModal();
  form.querySelector("input[type=text]")?.select();
  return new Promise((resolve) => (dialog.onclose = () => resolve(dialog.remove())));
}
