// Making, adding, renaming and deleting files, each behind its question.

import { ask, notify } from "./asking.js";
import { el, field, nameOf, select } from "./dom.js";
import { editor, mediumOf } from "./editor.js";
import { change, files } from "./files.js";
import { tell } from "./news.js";
import { episodeOf, reference, story } from "./story.js";

const LARGEST = 16 * 1024 * 1024;

const textInput = (value = "") => el("input", { type: "text", value, required: true });

export function newScript() {
  const name = textInput();
  const to = (episodeOf(editor.path) ?? story.episodes[0])?.file;
  const role = select({}, [
    ["episode", "The next episode, with a window of its own"],
    ...(to ? [["part", `A part of ${nameOf(to)}`]] : []),
  ]);
  return ask("A new script", [field("Name", name), field("It is", role)], "Make it", async () => {
    const path = `episodes/${name.value.trim().replace(/\.ink$/, "")}.ink`;
    await change("add_script", { path, role: role.value, to: to ?? "" });
    tell("go", { file: path });
  });
}

export function newFile() {
  const name = textInput();
  const hint = "A log or a poem to attach, such as door.log; or a test, which ends in .route or .notes.";
  return ask("A new file", [field("Name", name, hint)], "Make it", async () => {
    const path = `${folderFor(name.value.trim())}/${name.value.trim()}`;
    await change("add", { path, text: "" });
    tell("go", { file: path });
  });
}

/** @param {string} name */
function folderFor(name) {
  if (/\.(route|notes)$/.test(name)) return "tests";
  return /\.(css|toml)$/.test(name) ? "story" : "episodes";
}

/** @param {string} path */
export function rename(path) {
  const name = textInput(nameOf(path));
  const hint = "Wherever the story names this file, the name changes too.";
  return ask(`Rename ${nameOf(path)}`, [field("Name", name, hint)], "Rename", async () => {
    const to = `${path.split("/")[0]}/${name.value.trim()}`;
    if (to === path) return;
    await change("rename", { path, to });
    tell("go", { file: to });
  });
}

/** @param {string} path */
export async function remove(path) {
  const kept = await change("delete", { path });
  async function restore() {
    await change("restore", { kept, path });
    tell("go", { file: path });
  }
  notify(`Moved ${nameOf(path)} to the story's folder .deleted.`, { action: ["Undo", restore] });
}

export function startAfresh() {
  const title = textInput();
  const told = "This story is moved, whole, to the folder .deleted inside the story's own.";
  return ask("Start a blank story", [field("Title", title), el("p", "quiet", told)], "Start", async () => {
    await change("start_afresh", { title: title.value });
    tell("go", { file: "episodes/story.ink", line: 5 });
  });
}

/** Resolves to the files that the author picks. @param {string[]} endings @returns {Promise<File[]>} */
export function pickFiles(endings, { multiple = false } = {}) {
  return new Promise((resolve) => {
    const input = el("input", { type: "file", accept: endings.join(), multiple });
    input.onchange = () => resolve([...input.files]);
    input.click();
  });
}

/** Resolves to its path in the pack. @param {File} file @param {string} folder @returns {Promise<string>} */
export async function upload(file, folder) {
  if (file.size > LARGEST) throw new Error(`${file.name} is larger than 16 MB, the most that a story takes.`);
  const reader = new FileReader();
  await new Promise((onload, onerror) => Object.assign(reader, { onload, onerror }).readAsDataURL(file));
  const address = String(reader.result);
  return change("upload", { folder, name: file.name, data: address.slice(address.lastIndexOf(",") + 1) });
}

export async function addMedia() {
  const { picture, sound } = reference.endings;
  await addFiles(await pickFiles([...picture, ...sound], { multiple: true }));
}

/** A picture or a sound goes into the open script too. @param {File[]} chosen */
export async function addFiles(chosen) {
  for (const file of chosen) {
    const path = await upload(file, folderFor(file.name)).catch((failure) => {
      notify(failure.message, { isTrouble: true });
    });
    const entry = files.entries.find((each) => each.path === path);
    if (entry && mediumOf(entry)) await place(entry);
    else if (entry) tell("go", { file: path });
  }
}

/** Asks what its tag needs, and puts that under the cursor of the script last edited. */
export async function place(entry) {
  const script = editor.textPath.endsWith(".ink") ? editor.textPath : story.episodes[0]?.file;
  const name = nameOf(entry.path);
  const alt = textInput();
  const how = select({}, [
    ["audio", "Once"],
    ["audioloop", "Over and over, in the background"],
  ]);
  const isPicture = entry.kind === "picture";
  const question = isPicture
    ? field("What does it show?", alt, "For players who cannot see it, and for the terminal.")
    : field("Play it", how);
  await editor.open({ file: script });
  const line = editor.line + (editor.view.state.doc.line(editor.line).text.trim() ? 1 : 0);
  const where = el("p", "quiet", `It goes into ${nameOf(script)}, at line ${line}.`);
  let tag;
  await ask(name, [el("div", "glimpse", mediumOf(entry)), question, where], "Put it in", async () => {
    const words = alt.value.trim().replace(/[\\#{}|[\]<>]|(?<=\/)[/*]/g, "\\$&");
    tag = isPicture ? `# image: ${name} # alt: ${words}` : `# ${how.value}: ${name}`;
  });
  if (!tag) return;
  tell("go", { file: script });
  editor.insert("");
  editor.view.dispatch(editor.view.state.replaceSelection(tag));
}
