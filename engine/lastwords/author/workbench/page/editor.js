// The editor. Each file keeps its own cursor, scroll and undo history while another is on show.

import { addressOf, BASE } from "./calls.js";
import { changesBetween } from "./changes.js";
import { completionsFor } from "./completion.js";
import { el, fill, nameOf, sentence } from "./dom.js";
import { files, KEYS, textOf, typed } from "./files.js";
import { colours, languageOf } from "./languages.js";
import * as cm from "./libraries.js";
import { hangingIndents, remarks, scriptMargins } from "./margins.js";
import { on, tell } from "./news.js";
import { outdenting } from "./outdenting.js";
import { definitionOf, fileCalled, filesNamedIn, story } from "./story.js";

const WORD = /[\p{L}\p{N}_]+(?:[./-][\p{L}\p{N}_]+)*/gu;
const language = new cm.Compartment();
const LAST_PLACE = `place ${BASE.pathname}`;

/** @type {Map<string, {state: any, scroll: any}>} */
const putAside = new Map();
const textPane = el("div", "text-pane");
const otherPane = el("div", { class: "other-pane", hidden: true });
let castInUse = "";

export const editor = {
  node: el("div", "editor", textPane, otherPane),
  view: new cm.EditorView({ parent: textPane }),
  /** The file on show, and the text that the view has, which is the same unless a picture is on show. */
  path: "",
  textPath: "",

  get line() {
    const { doc, selection } = this.view.state;
    return doc.lineAt(selection.main.head).number;
  },

  /** @param {{file: string, line?: number}} place */
  async open({ file, line }) {
    const entry = files.entries.find((each) => each.path === file);
    if (!entry) return;
    try {
      if (entry.kind === "text") showText(await textOf(file), line);
      else showOther(mediumOf(entry) ?? el("p", "quiet", "The workbench cannot show this kind of file."));
    } catch (failure) {
      showOther(el("p", "error", sentence(failure.message)));
    }
    this.path = file;
    tell("opened");
  },

  /** Puts a snippet on lines of its own, below the cursor's. `#{words}` in it are there to be typed over. */
  insert(template) {
    const { view } = this;
    const line = view.state.doc.line(this.line);
    if (line.text.trim())
      view.dispatch({ changes: { from: line.to, insert: `\n${line.text.match(/^\s*/)[0]}` } });
    const at = view.state.doc.line(line.number + (line.text.trim() ? 1 : 0)).to;
    view.dispatch({ selection: { anchor: at } });
    cm.snippet(template)(view, null, at, at);
    view.focus();
  },

  /** Where this tab was before a reload, or else the first script. */
  get firstPlace() {
    const last = history.state?.[LAST_PLACE];
    const has = (path) => files.entries.some((each) => each.path === path);
    return has(last?.file) ? last : { file: [story.episodes[0]?.file, KEYS].find(has) };
  },
};

function showText({ path, text }, line) {
  const { view } = editor;
  textPane.hidden = false;
  otherPane.hidden = true;
  fill(otherPane);
  if (path !== editor.textPath) {
    putAside.set(editor.textPath, { state: view.state, scroll: view.scrollSnapshot() });
    const earlier = putAside.get(path);
    editor.textPath = path;
    view.setState(earlier?.state ?? cm.EditorState.create({ doc: text, extensions: extensionsFor(path) }));
    view.dispatch({
      effects: [language.reconfigure(languageOf(path, story.cast)), earlier?.scroll ?? []].flat(),
    });
  }
  takeText(text);
  if (line) {
    const { from, text: written } = view.state.doc.line(Math.min(line, view.state.doc.lines));
    const anchor = from + written.match(/^\s*/)[0].length;
    view.dispatch({ selection: { anchor }, effects: cm.EditorView.scrollIntoView(anchor, { y: "center" }) });
    const lit = [{ backgroundColor: "var(--flash)" }, {}];
    requestAnimationFrame(() => view.dom.querySelector(".cm-activeLine")?.animate(lit, 1200));
  }
  view.focus();
}

function showOther(node) {
  textPane.hidden = true;
  otherPane.hidden = false;
  fill(otherPane, node);
}

/** As the smallest change that gives it, so that the cursor stays where it is. Undo passes over it, since it
 * is not the author's typing. @param {string} text */
function takeText(text) {
  const old = editor.view.state.doc.toString();
  const annotations = cm.Transaction.addToHistory.of(false);
  if (old !== text) editor.view.dispatch({ changes: changesBetween(old, text), annotations });
}

/** @param {{path: string, kind: string, stamp: string}} entry */
export function mediumOf({ path, kind, stamp }) {
  const src = `${addressOf(path)}?${stamp}`;
  if (kind === "picture") return el("img", { src, alt: nameOf(path) });
  return kind === "sound" ? el("audio", { src, controls: true, "aria-label": nameOf(path) }) : null;
}

/** The name at a position, and whether it stands where a fact or an ending would. */
function wordAt(state, position) {
  const line = state.doc.lineAt(position);
  const column = position - line.from;
  const words = [...filesNamedIn(line.text), ...line.text.matchAll(WORD)];
  const word = words.find((each) => each.index <= column && column <= each.index + each[0].length);
  if (!word) return null;
  const isQuoted = /\(\s*"$|#\s*(?:test|ending):[^#]*$/.test(line.text.slice(0, word.index));
  return { text: word[0], from: line.from + word.index, line: line.number, isQuoted };
}

function goToDefinition(view, position) {
  const word = position === null ? null : wordAt(view.state, position);
  const place = word && definitionOf(word.text, editor.textPath, word.line, word.isQuoted);
  if (place) tell("go", place);
  return Boolean(place);
}

/** Tab takes the first name on offer. Enter takes only one that was picked, since a writer may mean a new name. */
function complete(view) {
  return cm.acceptCompletion(view) || (cm.moveCompletionSelection(true)(view) && cm.acceptCompletion(view));
}

/** In story.yaml a new line stands under the key above it, or further in if that has no value yet. */
function newKey(view) {
  const { from } = view.state.selection.main;
  const line = view.state.doc.lineAt(from);
  const before = line.text.slice(0, from - line.from);
  const margin = before.match(/^ *(?:- +(?=[\w-]+:))?/)[0].length;
  const opens = /^[^#]*:\s*(?:[|>][+-]?\s*)?$/.test(before);
  const typed = view.state.replaceSelection(`\n${" ".repeat(margin + (opens ? 2 : 0))}`);
  view.dispatch(typed, { scrollIntoView: true, userEvent: "input" });
  return true;
}

/** A picture, a sound or a fact's sentence, for the name under the pointer. */
function glimpse(view, position) {
  const word = wordAt(view.state, position);
  const entry = word && fileCalled(word.text);
  const about = word?.isQuoted && (story.facts[word.text] ?? story.endings[word.text])?.about;
  const shown = (entry && mediumOf(entry)) || about;
  if (!shown) return null;
  const create = () => ({ dom: el("div", "glimpse", shown) });
  return { pos: word.from, end: word.from + word.text.length, above: true, create };
}

/** @param {string} path */
function extensionsFor(path) {
  const isScript = path.endsWith(".ink");
  const attributes = {
    "aria-label": nameOf(path),
    spellcheck: String(isScript),
    lang: story.language ?? "en",
  };
  return [
    cm.lineNumbers(),
    isScript
      ? [scriptMargins, hangingIndents, outdenting, cm.EditorView.editorAttributes.of({ class: "script" })]
      : [],
    remarks,
    language.of([]),
    colours,
    cm.history(),
    cm.EditorState.allowMultipleSelections.of(true),
    cm.drawSelection(),
    cm.dropCursor(),
    cm.highlightActiveLine(),
    cm.highlightSpecialChars(),
    cm.search({ top: true }),
    cm.hoverTooltip(glimpse),
    cm.indentUnit.of(isScript ? "    " : "  "),
    cm.autocompletion({ override: [completionsFor(path)], icons: false, selectOnOpen: false }),
    cm.EditorView.lineWrapping,
    cm.EditorView.contentAttributes.of(attributes),
    cm.keymap.of([
      { key: "F12", run: (view) => goToDefinition(view, view.state.selection.main.head) },
      { key: "Enter", run: (view) => path === KEYS && newKey(view) },
      { key: "Tab", run: complete },
      ...cm.defaultKeymap.filter((binding) => binding.key !== "Mod-Enter"),
      ...cm.historyKeymap,
      ...cm.searchKeymap,
      cm.indentWithTab,
    ]),
    cm.EditorView.domEventHandlers({
      mousedown: (event, view) =>
        (event.ctrlKey || event.metaKey) && goToDefinition(view, view.posAtCoords(event)),
      drop(event, view) {
        if (!event.dataTransfer.files.length) return false;
        view.dispatch({ selection: { anchor: view.posAtCoords(event, false) } });
        return true; // the file is added to the story, and not pasted into the script
      },
    }),
    cm.EditorView.updateListener.of(({ docChanged, selectionSet, state }) => {
      const text = docChanged && state.doc.toString();
      if (docChanged && text !== files.texts.get(path)?.text) typed(path, text);
      if (docChanged || selectionSet) tell("moved");
    }),
  ];
}

on("replaced", (path) => {
  if (path === editor.textPath && files.texts.has(path)) takeText(files.texts.get(path).text);
});

on("listed", () => {
  const isGone = (path) => !files.entries.some((each) => each.path === path) && !files.texts.has(path);
  if (editor.path && isGone(editor.path)) editor.open(editor.firstPlace);
});

on("read", () => {
  if (castInUse === JSON.stringify(story.cast)) return;
  castInUse = JSON.stringify(story.cast);
  editor.view.dispatch({ effects: language.reconfigure(languageOf(editor.textPath, story.cast)) });
});

addEventListener("beforeunload", () => {
  history.replaceState({ [LAST_PLACE]: { file: editor.textPath, line: editor.line } }, "");
});
