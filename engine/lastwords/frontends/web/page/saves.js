// Saves as files: downloading one, bringing one back, and the copies kept of earlier games.

import { button, el, tool } from "./dom.js";
import { openSheet, pick } from "./sheet.js";
import { words } from "./site.js";
import { details } from "./trouble.js";

/** @typedef {import("./types.js").Save} Save */
/** @typedef {import("./game.js").Game} Game */

const MOST_COPIES = 12; // of the story, and as many of nights
const LARGEST_SAVE = 64 * 1024 * 1024;

/** @param {Save} save */
export function download({ text, file }) {
  const address = URL.createObjectURL(new Blob([text], { type: "application/yaml" }));
  el("a", { href: address, download: file }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
}

/** @param {import("./store.js").Store} store @param {Save} save */
export async function keepCopy(store, save) {
  /** @type {import("./types.js").Copy[]} */
  const copies = (await store.read("copies")) ?? [];
  const others = copies.filter(({ text }) => text !== save.text);
  const oldest = others.filter(({ game }) => game === save.game).slice(MOST_COPIES - 1);
  await store.write("copies", [
    { ...save, time: Date.now() },
    ...others.filter((each) => !oldest.includes(each)),
  ]);
}

/** @param {Game} game */
export async function showSaves(game) {
  /** @type {Save[]} */
  const saves = game.isOpen
    ? [game.save]
    : await Promise.all(["story", "shift"].map((name) => game.store.read(name)));
  /** @type {import("./types.js").Copy[]} */
  const copies = (await game.store.read("copies")) ?? [];
  const downloads = saves
    .filter(Boolean)
    .map((save) => pick(words("web.download"), () => download(save), "", save.label));
  const earlier = copies.map((copy) => {
    const when = new Date(copy.time).toLocaleString(document.documentElement.lang, {
      dateStyle: "medium",
      timeStyle: "short",
    });
    const play = pick(copy.label, () => game.open(copy.game, { save: copy.text }), "", when);
    return el(
      "div",
      "copy",
      play,
      tool("down", words("web.download"), () => download(copy)),
    );
  });
  const chooser = el("input", { type: "file" });
  chooser.hidden = true;
  chooser.onchange = () => chooser.files?.[0] && bring(game, chooser.files[0]);
  const choose = button(
    "option",
    () => chooser.click(),
    el("span", "what", words("web.bring"), el("small", "", words("web.bring.told"))),
  );
  openSheet(words("web.saves"), [
    el("p", "prose", words("web.saves.told")),
    el("div", "options", downloads, choose, chooser),
    earlier.length && el("section", "options", el("h3", "label", words("web.copies")), earlier),
  ]);
}

/** A game that does not open. `save` is the stored one, if that is at fault.
 * @param {Game} game @param {import("./types.js").GameName} name @param {string} problem @param {Save | undefined} save */
export function showDamage(game, name, problem, save) {
  const renew = name === "story" && pick(words("lobby.damaged.renew"), () => game.open(name, { new: true }));
  const options = save ? [pick(words("web.download"), () => download(save)), renew] : [];
  showUnopened(save ? words("web.unopened.stored") : words("web.unopened.file"), problem, options);
}

/** @param {string} told @param {string} problem @param {import("./dom.js").Child[]} options */
function showUnopened(told, problem, options = []) {
  const ways = el("div", "options", options, pick(words("web.close")));
  openSheet(words("web.unopened"), [el("p", "prose", told), ways, problem && details(problem)]);
}

/** The engine reads the bytes, since an editor may have saved them as UTF-16.
 * @param {Game} game @param {File} file */
async function bring(game, file) {
  if (file.size > LARGEST_SAVE) return showUnopened(words("web.too_large", { name: file.name }), "");
  const address = await new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
  openSheet(words("web.saves"), [el("p", "prose", words("lobby.loading"))]);
  const read = await game.engine.call("read_file", {
    base64: address.split("base64,")[1] ?? "",
    name: file.name,
  });
  if ("refusal" in read && read.code === "other_story") return showUnopened(read.refusal, "");
  if ("refusal" in read) return showUnopened(words("web.unopened.file"), read.refusal);
  await game.open(read.game, { save: read.text, name: file.name });
}
