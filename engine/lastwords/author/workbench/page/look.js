// The story's title screen and theme. Each control changes one key of story.yaml.

import { notify } from "./asking.js";
import { oneAtATime } from "./calls.js";
import { button, el, field, fill, nameOf, select } from "./dom.js";
import { mediumOf } from "./editor.js";
import { addMedia, pickFiles, upload } from "./file_actions.js";
import { change, files, KEYS, setKey } from "./files.js";
import { on, tell } from "./news.js";
import { showTitle } from "./preview.js";
import { fileCalled, reference, story } from "./story.js";

const STYLESHEET = "story/theme.css";
const FIRST_STYLES = `/* Goes further than the theme. A line tagged "# class: whisper" takes this style: */
.whisper {
  font-style: italic;
  opacity: 0.8;
}
`;
/** Each key of a theme, its name here, and its name in a palette. */
const COLOURS = [
  ["background", "Background", "ground"],
  ["text", "Speech", "text"],
  ["narration", "Narration", "narration"],
  ["accent", "Accent", "amber"],
  ["carried", "What is carried", "carried"],
];
const FONTS = [
  ["", "The theme's own"],
  ["Baskerville, Georgia, serif", "A book"],
  ["'Helvetica Neue', Arial, sans-serif", "Plain"],
  ["'Avenir Next', 'Trebuchet MS', 'URW Gothic', sans-serif", "Rounded"],
  ["'Courier New', Courier, monospace", "A typewriter"],
];

/** With no theme, the page follows the system's light or dark. */
const daylight = matchMedia("(prefers-color-scheme: light)");

export const lookPage = el("div", "page scrolls");

let drawn = "";
let unwritten = 0;
/** What the text fields have shown since they were drawn. Any other value has come from elsewhere. */
let familiar = new Set();

const textsIn = (node) =>
  [...node.querySelectorAll("[type=text]")].map((each) => `${each.name}: ${each.value}`);

/** As a mapping, though story.yaml may have only a name. */
function theme() {
  return typeof story.theme === "object" ? story.theme : { base: story.theme };
}

function isByDay(chosen) {
  return !chosen && daylight.matches;
}

function setTheme(changes) {
  // A theme with no background is dark, and one change should not turn day into night.
  const before = isByDay(story.theme) ? { background: reference.by_day.ground } : theme();
  if (!story.theme && !changes.background)
    notify("With a font or colour of its own, a story keeps this background by day and by night.");
  return writeTheme({ ...before, ...changes });
}

function writeTheme(wanted) {
  const keys = Object.fromEntries(Object.entries(wanted).filter(([, value]) => value));
  const { base, ...own } = keys;
  const isUsual = !base && JSON.stringify(own) === JSON.stringify({ background: reference.by_day.ground });
  // The next change may come before story.yaml has been read again.
  story.theme = isUsual || !Object.keys(own).length ? (base ?? "") : keys;
  return setKey(["theme"], story.theme || null);
}

/** The author's fonts stay, except under the usual theme, which takes none. */
async function chooseTheme(name) {
  const before = story.theme;
  const { base, font, speech_font, ...colours } = theme();
  await writeTheme(name ? { base: name, font, speech_font } : {});
  const gone = [Object.keys(colours).length && "colours", !name && (font || speech_font) && "fonts"];
  if (gone.some(Boolean)) {
    notify(`Your own ${gone.filter(Boolean).join(" and ")} have made way for the theme's.`, {
      action: ["Undo", () => setKey(["theme"], before)],
    });
  }
}

function card({ name, about, font, palette: own }) {
  const palette = isByDay(name) ? reference.by_day : own;
  const style = `background: ${palette.ground}; color: ${palette.narration}; font-family: ${font}`;
  const sample = el(
    "span",
    { class: "sample", style, "aria-hidden": "true" },
    el("span", "", "A chat opens."),
    el(
      "span",
      { style: `color: ${palette.text}` },
      el("b", { style: `color: ${palette.amber}` }, "AI "),
      "I am here.",
    ),
  );
  const attributes = { class: "theme", "aria-pressed": String(name === (theme().base ?? "")) };
  return button(
    attributes,
    () => chooseTheme(name),
    sample,
    el("b", "", name || "usual"),
    el("small", "", about),
  );
}

function colour(name, value, set) {
  const input = el("input", { type: "color", value, name, onchange: () => set(input.value) });
  return el("label", "colour", input, name);
}

function font(name, key) {
  const own = theme()[key] ?? "";
  const options = FONTS.some(([value]) => value === own) ? FONTS : [...FONTS, [own, own]];
  const choice = select({ name, onchange: () => setTheme({ [key]: choice.value }) }, options, own);
  return field(name, choice);
}

/** It is saved as it is typed, like a script. */
function text(name, value, set, hint = "") {
  const input = el("input", {
    type: "text",
    name,
    value: value.trim().replace(/\s*\n\s*/g, " "),
    oninput: keep,
  });
  const write = oneAtATime(() => {
    familiar.add(`${name}: ${input.value.trim()}`);
    return set(input.value.trim());
  });
  function keep() {
    unwritten++;
    return write().finally(() => unwritten--);
  }
  return field(name, input, hint);
}

async function chooseCover() {
  const [file] = await pickFiles(reference.endings.picture);
  if (!file) return;
  await setKey(["cover"], { file: nameOf(await upload(file, "episodes")), alt: story.cover?.alt ?? "" });
  await showTitle(true);
}

function cover() {
  const entry = story.cover && fileCalled(story.cover.file);
  const describe = (alt) => setKey(["cover"], { file: story.cover.file, alt });
  return el(
    "div",
    "row cover",
    entry && mediumOf(entry),
    story.cover && text("What the cover shows", story.cover.alt, describe, "For players who cannot see it."),
    button("button", chooseCover, story.cover ? "Change" : "Choose a cover picture"),
    story.cover && button("button", () => setKey(["cover"], null), "Remove"),
  );
}

async function editStylesheet() {
  if (!files.entries.some((entry) => entry.path === STYLESHEET))
    await change("add", { path: STYLESHEET, text: FIRST_STYLES });
  tell("go", { file: STYLESHEET });
}

/** A warning about a colour, by the name of its control. */
function inOwnWords(message) {
  const [, key, rest] = message.match(/the colour of (.+?)(, #.*)/) ?? [];
  return key ? `“${COLOURS.find(([each]) => each === key)?.[1] ?? key}”${rest}` : message;
}

function sections() {
  const palette = isByDay(story.theme) ? reference.by_day : story.palette;
  const speaker = ([name, role]) => {
    const usual = role === "assistant" ? palette.amber : palette.text;
    return colour(name, theme().cast?.[name] ?? usual, (value) =>
      setTheme({ cast: { ...theme().cast, [name]: value } }),
    );
  };
  const warnings = story.findings.filter((each) => each.kind === "contrast");
  return [
    el("h2", "", "Theme"),
    el("div", "themes", reference.themes.map(card)),
    el(
      "div",
      "row wrap",
      COLOURS.map(([key, name, inPalette]) =>
        colour(name, palette[inPalette], (value) => setTheme({ [key]: value })),
      ),
    ),
    el("div", "row wrap", el("span", "quiet", "Speakers"), Object.entries(story.cast).map(speaker)),
    warnings.map((each) => el("p", "warning", inOwnWords(each.message))),
    el("div", "pair", font("Font of the narration", "font"), font("Font of the speech", "speech_font")),
    el(
      "div",
      "row",
      el("h2", "", "Title screen"),
      button("button small push", () => showTitle(true), "Show the title screen"),
      button("button small", () => showTitle(false), "Show the story"),
    ),
    el(
      "div",
      "pair",
      text("Title", story.title, (value) => value && setKey(["title"], value)),
      text("Author", story.author, (value) => setKey(["author"], value)),
    ),
    text("Tagline", story.tagline, (value) => setKey(["tagline"], value || null)),
    cover(),
    el("h2", "", "More"),
    el(
      "div",
      "row wrap",
      button("button", addMedia, "Add a picture or a sound"),
      button("button", editStylesheet, "Write CSS of your own"),
    ),
  ];
}

/** Not if nothing that it shows has changed, nor for what is being typed into it. */
export function showLook() {
  const focused = lookPage.contains(document.activeElement) ? document.activeElement : null;
  const state = JSON.stringify([story, daylight.matches]);
  if (state === drawn || unwritten) return;
  const mend = button(
    "link",
    () => tell("go", story.findings[0] ?? { file: KEYS }),
    "Mend story.yaml first.",
  );
  const fresh = el("div", "stack column", story.isSound ? sections() : mend);
  const isTyping = focused?.matches("[type=text]");
  if (isTyping && textsIn(fresh).every((each) => familiar.has(each))) return;
  drawn = state;
  familiar = new Set(textsIn(fresh));
  const controls = () => [...lookPage.querySelectorAll("button, input, select")];
  const index = controls().indexOf(focused);
  fill(lookPage, fresh);
  const again = controls()[index];
  again?.focus();
  if (again?.type === "text") again.setSelectionRange(again.value.length, again.value.length);
}

on("read", () => lookPage.offsetParent && showLook());
daylight.onchange = () => lookPage.offsetParent && showLook();
