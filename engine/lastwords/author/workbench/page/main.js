// Puts the workbench together, and after each change brings the preview, and then all the rest, up to date.

import { notices, notify } from "./asking.js";
import { findDeaths } from "./budget.js";
import { call, oneAtATime } from "./calls.js";
import { button, el, fill, sentence } from "./dom.js";
import { editor } from "./editor.js";
import { addFiles } from "./file_actions.js";
import { files, settle, startFiles, unsaved } from "./files.js";
import { showHelp } from "./help.js";
import { lookPage, showLook } from "./look.js";
import { mapPage, showMap } from "./map.js";
import { showFindings, showPrices } from "./margins.js";
import { on, tell } from "./news.js";
import { follow, followLook, playFrom, preview, showTitle } from "./preview.js";
import { publishPage } from "./publish.js";
import { searchBox, sidebar } from "./sidebar.js";
import { divider } from "./sizes.js";
import { knotAt, reference, story } from "./story.js";
import { writingPage } from "./writing.js";

export { editor }; // for the tests and the benchmark

const QUIET = 400; // ms after the preview has caught up, before the slower work begins

const PAGES = {
  Write: { node: writingPage, show: () => showTitle(false) },
  Map: { node: mapPage, show: showMap },
  Look: { node: lookPage, show: showLook },
  Publish: { node: publishPage, show: () => {} },
};
const tabs = Object.keys(PAGES).map((name) => button("tab", () => showPage(name), name));
const heading = el("h1", { title: reference.folder }, "Last Words");
const saving = el("span", "saving");
const corner = el("div", "row end", saving, button("button small", showHelp, "Help"));
const trouble = el("p", { class: "banner error", role: "alert", hidden: true });

let page = "";
let quiet = 0;

function showPage(name) {
  const isFirst = page === "";
  if (name === page) return;
  page = name;
  for (const [each, { node }] of Object.entries(PAGES)) node.hidden = each !== name;
  for (const tab of tabs) tab.ariaCurrent = tab.textContent === name ? "page" : null;
  if (!isFirst) PAGES[name].show();
}

const refreshPreview = oneAtATime(async () => {
  await follow();
  clearTimeout(quiet);
  quiet = setTimeout(refreshRest, QUIET);
});

/** It gives way to typing, since the server does one thing at a time. */
const refreshRest = oneAtATime(async () => {
  const { revision } = files;
  const isCurrent = () => revision === files.revision && !unsaved().length;
  for (const step of [readStory, priceLines, followLook, findDeaths]) if (isCurrent()) await step(isCurrent);
  if (isCurrent()) document.body.ariaBusy = null;
});

async function readStory(isCurrent = () => true) {
  const read = await call("inspect/story");
  if (!isCurrent()) return;
  // An episode that does not compile just now still has the files that it had.
  for (const [index, episode] of (read.story?.episodes ?? []).entries()) {
    const before = story.episodes[index];
    if (!episode.sources.length && before?.file === episode.file) episode.sources = before.sources;
  }
  Object.assign(story, read.story, { findings: read.findings, isSound: Boolean(read.story) });
  heading.textContent = story.title ?? "Last Words";
  document.title = `${heading.textContent} · workbench`;
  markFindings();
  tell("read");
}

function markFindings() {
  showFindings(
    editor.view,
    story.findings.filter((each) => each.file === editor.textPath),
  );
}

async function priceLines() {
  const [file, revision] = [editor.textPath, files.revision];
  const prices = file.endsWith(".ink") && (await call("inspect/prices", { file }).catch(() => null));
  if (prices && file === editor.textPath && revision === files.revision) showPrices(editor.view, prices);
}

/** @param {KeyboardEvent} event */
function shortcut(event) {
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
  const action = {
    s: settle,
    "shift f": () => searchBox.select(),
    enter: () => playFrom(editor.textPath, knotAt(editor.textPath, editor.line)?.name ?? ""),
  }[`${event.shiftKey ? "shift " : ""}${event.key.toLowerCase()}`];
  if (!action) return;
  event.preventDefault();
  action();
}

on("go", (place) => (showPage("Write"), editor.open(place)));
on("opened", () => (markFindings(), priceLines()));
on("typed", () => (clearTimeout(quiet), (document.body.ariaBusy = "true")));
on("changed", () => ((document.body.ariaBusy = "true"), refreshPreview()));
on("played", () => document.body.ariaBusy || findDeaths());
on("saving", ({ state, text }) => {
  saving.className = `saving ${state}`;
  saving.textContent = state === "failed" ? "Not saved" : "Saved as you type";
  trouble.hidden = state !== "failed";
  lookPage.inert = state === "failed"; // its fields have no drafts
  if (state === "failed" && trouble.title !== text) fill(trouble, sentence((trouble.title = text)));
});

addEventListener("keydown", shortcut);
addEventListener("dragover", (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
addEventListener("drop", (event) => {
  if (!event.dataTransfer.files.length) return;
  event.preventDefault();
  addFiles([...event.dataTransfer.files]);
});
addEventListener("unhandledrejection", ({ reason }) => {
  if (reason?.code !== "stopped") notify(String(reason?.message ?? reason), { isTrouble: true });
});

const pages = Object.values(PAGES).map((each) => each.node);
fill(
  document.body,
  el("header", "top", heading, el("nav", { class: "tabs", "aria-label": "Pages" }, tabs), corner),
  trouble,
  el(
    "main",
    "",
    sidebar,
    el("div", "centre", pages, notices),
    divider("--preview", "Width of the preview", "right"),
    preview,
  ),
);
showPage("Write");
document.body.ariaBusy = "true";
await startFiles();
await readStory();
await editor.open(editor.firstPlace);
await refreshPreview();
