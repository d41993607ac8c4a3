// The pack's files. What is typed is kept in the browser until the disk has it.
// The disk is the truth: if another program has changed the same lines meanwhile, what was typed becomes a copy.

import { notify } from "./asking.js";
import { BASE, call, oneAtATime } from "./calls.js";
import { dropsLines, merged } from "./changes.js";
import { nameOf } from "./dom.js";
import { tell } from "./news.js";

export const KEYS = "story/story.yaml";

const BETWEEN_LOOKS = 1000;
const LONGEST_WRITE = 4000;
const DRAFTS = `draft ${BASE.pathname} `;
const THIS_TAB = Math.random().toString(36).slice(2);

/** `untyped` is the text as it was before the author last began to type in it here.
 * @typedef {{path: string, text: string, saved: string, version: string, stamp?: string, untyped?: string}} Text */

export const files = {
  /** @type {{path: string, kind: string, stamp: string}[]} */
  entries: [],
  /** Every script, story.yaml, and any other text that has been opened. @type {Map<string, Text>} */
  texts: new Map(),
  /** Counts the changes, so that what was worked out for an older text can be left unshown. */
  revision: 0,
};

/** @type {Promise<unknown>} */
let queue = Promise.resolve();
let areDraftsKept = true;
let hasFailed = false;
let typedAt = 0;

const saveTyped = oneAtATime(() => reporting(saveAll).catch(() => {})); // the status line says what has failed

export async function startFiles() {
  await inTurn(async () => {
    await recoverDrafts();
    await look();
  });
  const keepUp = () => settle().catch(() => {});
  (async function poll() {
    if (Date.now() - typedAt > BETWEEN_LOOKS / 2) await keepUp(); // saving finds another program's change too
    setTimeout(poll, BETWEEN_LOOKS);
  })();
  addEventListener("focus", keepUp);
  addEventListener("beforeunload", (event) => {
    if (unsaved().length && !areDraftsKept) event.preventDefault();
  });
  addEventListener("pagehide", () => {
    for (const { path, text, version } of unsaved()) {
      call("files/save", { path, text, version }, { keepalive: true }).catch(() => {}); // the draft remains
    }
  });
}

/** @param {string} path @returns {Promise<Text>} */
export function textOf(path) {
  return inTurn(async () => files.texts.get(path) ?? (await read(path)));
}

/** @param {string} path @param {string} text */
export function typed(path, text) {
  const file = files.texts.get(path);
  file.untyped ??= file.text;
  file.text = text;
  files.revision++;
  typedAt = Date.now();
  keepDraft(file);
  if (!hasFailed) tell("saving", { state: "unsaved" });
  tell("typed");
  saveTyped();
}

/** Resolves when the disk has all that was typed, and the page has all that is on the disk. */
export function settle() {
  return reporting(async () => {
    await saveAll();
    await look();
  });
}

/** Has the server change the files. @param {string} name a method of `Editing` */
export async function change(name, fields) {
  await settle();
  try {
    return await inTurn(async () => {
      const result = await call(`files/${name}`, fields);
      await look({ isOwnChange: true });
      return result;
    });
  } finally {
    await settle();
  }
}

/** @param {(string | number)[]} path @param {any} value null removes the key */
export function setKey(path, value) {
  return change("set_key", { path, value });
}

export function unsaved() {
  return [...files.texts.values()].filter((file) => file.text !== file.saved);
}

/** @template Result @param {() => Promise<Result>} work */
function inTurn(work) {
  const result = queue.then(work);
  queue = result.catch(() => {});
  return result;
}

/** @param {() => Promise<void>} work */
async function reporting(work) {
  try {
    await inTurn(work);
  } catch (failure) {
    hasFailed = true;
    const kept = areDraftsKept ? "What you type is kept in this browser meanwhile." : "Keep this tab open.";
    tell("saving", { state: "failed", text: `${failure.message} ${kept}` });
    throw failure;
  }
  if (hasFailed) tell("changed"); // a server that has been restarted knows nothing yet
  hasFailed = false;
  if (!unsaved().length) tell("saving", { state: "saved" });
}

async function saveAll() {
  let failed;
  for (const file of unsaved()) {
    try {
      await save(file);
      tell("changed");
    } catch (failure) {
      failed = failure; // the others may still be written
    }
  }
  if (failed) throw failed;
}

/** @param {Text} file */
async function save(file) {
  const { path, text, version } = file;
  try {
    const saved = await call("files/save", { path, text, version });
    Object.assign(file, { saved: text, version: saved.version });
    if (saved.is_converted)
      notify(`${nameOf(path)} is now in UTF-8: its old encoding lacks a letter of yours.`);
  } catch (failure) {
    if (failure.code !== "clash") throw failure;
    await settleClash(file);
  }
  keepDraft(file);
}

/** @param {Text} file */
async function settleClash(file) {
  const { path } = file;
  const theirs = await readOnceWritten(file).catch((failure) => {
    if (failure.code === "stopped") throw failure; // otherwise it has gone, or is no text now
  });
  const both = theirs && theirs.text !== file.text && merged(file.saved, file.text, theirs.text);
  if (both) {
    await takeTheirs(file, theirs, both);
    return save(file);
  }
  let copy;
  for (let kept = theirs?.text; kept !== file.text;) {
    kept = file.text;
    copy = await call("files/keep_copy", { path, text: kept });
  }
  file.untyped = undefined;
  if (theirs) take(file, theirs);
  else file.saved = file.text;
  if (!copy) return;
  const what = `Another program ${theirs ? "changed" : "removed"} ${nameOf(path)} before your typing was saved.`;
  notify(`${what} Your version is kept as ${nameOf(copy)}.`, {
    isTrouble: true,
    action: ["Open my version", () => tell("go", { file: copy })],
  });
}

/** @param {Text} file @param {{text: string, version: string}} onDisk */
function take(file, onDisk, text = onDisk.text) {
  Object.assign(file, { text, saved: onDisk.text, version: onDisk.version });
  files.revision++;
  tell("replaced", file.path);
}

/** Many editors empty a file before they write it. @param {Text} file */
async function readOnceWritten({ path, saved }) {
  const deadline = Date.now() + LONGEST_WRITE;
  let onDisk = await call("files/read", { path });
  while (saved && !onDisk.text && Date.now() < deadline) {
    await new Promise((resolve) => setTimeout(resolve, 100));
    onDisk = await call("files/read", { path });
  }
  return onDisk;
}

/** @param {string} path @returns {Promise<Text>} */
async function read(path) {
  const { text, version } = await call("files/read", { path });
  files.texts.set(path, { path, text, saved: text, version });
  return files.texts.get(path);
}

async function look({ isOwnChange = false } = {}) {
  const before = new Map(files.entries.map(({ path, stamp }) => [path, stamp]));
  const entries = await call("files/entries");
  const paths = new Set(entries.map((entry) => entry.path));
  const isRelisted = paths.size !== before.size || entries.some((entry) => !before.has(entry.path));
  let isChanged = isRelisted;
  for (const { path, stamp } of entries) {
    const file = files.texts.get(path);
    if (file && file.stamp !== stamp) isChanged = (await catchUp(file, stamp, isOwnChange)) || isChanged;
    if (file || before.get(path) === stamp) continue;
    isChanged = true;
    if (path === KEYS || path.endsWith(".ink")) await read(path).catch(() => {}); // a finding says why
  }
  for (const [path, file] of files.texts) {
    if (!paths.has(path) && file.text === file.saved) files.texts.delete(path);
  }
  files.entries = entries;
  if (isRelisted) tell("listed");
  if (isChanged) tell("changed");
}

/** Resolves to whether it has changed on the disk.
 * @param {Text} file @param {string} stamp @param {boolean} isOwnChange */
async function catchUp(file, stamp, isOwnChange) {
  const onDisk = await readOnceWritten(file).catch(() => null);
  if (!onDisk || file.text !== file.saved) return false; // saving it will find any clash
  file.stamp = stamp;
  if (onDisk.version === file.version) return false;
  if (isOwnChange) take(file, onDisk);
  else await takeTheirs(file, onDisk);
  return true;
}

/** An editor that had the file open from before saves over all that was typed since, so that is kept.
 * @param {Text} file @param {{text: string, version: string}} onDisk */
async function takeTheirs(file, onDisk, newText = onDisk.text) {
  const { path, text, untyped = text } = file;
  file.untyped = undefined;
  take(file, onDisk, newText);
  if (!dropsLines(untyped, text, newText)) return;
  await call("files/keep_overwritten", { path, text });
  const open = async () => tell("go", { file: await change("keep_copy", { path, text }) });
  const what = `Another program changed lines that you typed in ${nameOf(path)}.`;
  notify(`${what} Your version is kept in the story's folder .deleted.`, {
    isTrouble: true,
    action: ["Open my version", open],
  });
}

/** @param {Text} file */
function keepDraft({ path, text, saved, version }) {
  const key = `${DRAFTS}${THIS_TAB} ${path}`;
  try {
    if (text === saved) localStorage.removeItem(key);
    else localStorage.setItem(key, JSON.stringify({ path, text, saved, version }));
    areDraftsKept = true;
  } catch {
    areDraftsKept = false;
  }
}

/** What an earlier tab could not save. If the disk still refuses it, it is this tab's to keep trying. */
async function recoverDrafts() {
  let keys = [];
  try {
    keys = Object.keys(localStorage).filter((key) => key.startsWith(DRAFTS));
  } catch {
    areDraftsKept = false;
  }
  for (const key of keys) {
    const file = JSON.parse(localStorage.getItem(key));
    await save(file).catch(() => {
      files.texts.set(file.path, file);
      keepDraft(file);
    });
    if (areDraftsKept) localStorage.removeItem(key);
  }
}
