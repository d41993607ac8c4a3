// Loading the reader's model: at once for a story that needs it, and otherwise only if the player asks.

import { el } from "./dom.js";
import { engine } from "./engine.js";
import { recall, remember } from "./local.js";
import { offer, openSheet, pick } from "./sheet.js";
import { site, words } from "./site.js";
import { details } from "./trouble.js";

const files = site.files.model;
const size = Math.round((files?.bytes ?? 0) / 1e6);
const bar = el("i");
/** @type {Promise<unknown> | undefined} */
let loading;
let isLoaded = false;

engine.onModelProgress = (done) => (bar.style.width = `${95 * done}%`);

function isWanted() {
  return Boolean(files && (files.is_needed || loading || recall("model") === "on"));
}

export const isModelOffered = () => Boolean(files) && !isWanted();

/** Begins while the player reads the title. A failure is told when the story is opened. */
export function startModel() {
  if (!files || loading || !isWanted()) return;
  loading = engine.call("use_model", { ...files, folder: new URL(files.folder, document.baseURI).href });
  loading.then(
    () => (isLoaded = true),
    () => (loading = undefined),
  );
}

/** Shows the wait, if there is one. Resolves to false if the model could not be had, and says so. */
export async function awaitModel() {
  if (isLoaded || !isWanted()) return true;
  startModel();
  const lamps = el("div", "loading", el("div", { class: "bar", "aria-hidden": "true" }, bar));
  openSheet(words("web.model"), [el("p", "prose", words("web.model.loading", { size })), lamps]);
  try {
    await loading;
    return true;
  } catch (failure) {
    if (!files?.is_needed) remember("model", "off");
    const told = files?.is_needed ? words("web.model.failed") : words("web.model.without");
    openSheet(words("web.model"), [el("p", "prose", told), details(String(failure))]);
    return false;
  }
}

/** An option for a menu, while the story could have the model and does not. @param {() => unknown} reopen */
export function modelOption(reopen) {
  const accept = () => {
    remember("model", "on");
    reopen();
  };
  const ask = () =>
    offer(words("web.model"), words("web.model.told", { size }), [
      pick(words("web.model.yes"), accept),
      pick(words("screen.not_now")),
    ]);
  return isModelOffered() && pick(words("web.model"), ask, words("web.model.aside", { size }));
}
