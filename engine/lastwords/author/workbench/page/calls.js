// Calls to the workbench's server. server.py has the groups, and each group's class has its calls.

import { button, el, fill, sentence } from "./dom.js";

/** Holds the story's key, as does the address of each of its files. */
export const BASE = new URL("../", import.meta.url);

const BETWEEN_REPORTS = 300; // ms

/** Something that the author can mend. `code` is "stopped" if the server did not answer. */
export class Refusal extends Error {
  /** @param {string} message @param {string} code */
  constructor(message, code) {
    super(message);
    this.code = code;
  }
}

/** @param {string} name as in `files/save` @returns {Promise<any>} */
export async function call(name, fields = {}, { keepalive = false } = {}) {
  const body = JSON.stringify(fields, (_, value) =>
    typeof value === "string" ? value.toWellFormed() : value,
  );
  const request = { method: "POST", headers: { "Content-Type": "application/json" }, body, keepalive };
  let answer;
  try {
    answer = await (await fetch(new URL(name, BASE), request)).json();
  } catch {
    throw new Refusal("The workbench has stopped. Run `lastwords write` again.", "stopped");
  }
  if ("refusal" in answer) throw new Refusal(answer.refusal, answer.code);
  return answer.result;
}

/** @param {string} path from the pack's top */
export function addressOf(path) {
  return new URL(path.split("/").map(encodeURIComponent).join("/"), BASE).href;
}

/**
 * Runs a task, with its progress in `place`. If it is refused, `place` says why and this resolves to null.
 * @param {string} task @param {HTMLElement} place
 */
export async function runTask(task, place, fields = {}, { canStop = false } = {}) {
  const bar = el("progress", { "aria-label": "Progress" });
  const doing = el("span", "quiet", "Starting");
  const stop = canStop && button("button", () => call("tasks/stop", { task }), "Stop");
  fill(place, el("div", "row working", bar, doing, stop));
  const asking = setInterval(async () => {
    const [what, done] = (await call("tasks/progress", { task }).catch(() => null)) ?? [];
    if (what) doing.textContent = what;
    if (typeof done === "number") bar.value = done;
    else bar.removeAttribute("value");
  }, BETWEEN_REPORTS);
  try {
    const result = (await call(`tasks/${task}`, fields)) ?? true;
    fill(place);
    return result;
  } catch (failure) {
    fill(place, refused(failure));
    return null;
  } finally {
    clearInterval(asking);
  }
}

/** @param {Error} failure */
export function refused(failure) {
  return el("p", { class: "error", role: "alert" }, sentence(failure.message));
}

/**
 * Makes of `work` a function that never runs twice at once. Asked while it runs, it runs once more afterwards.
 * @param {() => Promise<unknown>} work
 */
export function oneAtATime(work) {
  /** @type {Promise<unknown>} */
  let running = Promise.resolve();
  let waiting = null;
  return () =>
    (waiting ??= running =
      running
        .catch(() => {})
        .then(() => {
          waiting = null;
          return work();
        }));
}
