// What is known of the story: its keys as they last made sense, and the names that its scripts declare.
// The names are found here, line by line, so that the outline and completion go on working past an error.

import { call } from "./calls.js";
import { nameOf } from "./dom.js";
import { files, KEYS } from "./files.js";

export const reference = await call("inspect/reference");

/** As `_described` in inspecting.py gives it. `isSound` is false while story.yaml has an error. @type {any} */
export const story = { cast: {}, facts: {}, endings: {}, episodes: [], findings: [], isSound: false };

/** @typedef {{kind: string, name: string, knot: string, file: string, line: number, isPlayable: boolean}} Name */

const WORD = String.raw`[\p{L}\p{N}_]+`;
const DECLARATIONS = Object.entries({
  function: String.raw`^\s*={2,}\s*function\s+(${WORD})`,
  knot: String.raw`^\s*={2,}\s*(${WORD})\s*(\()?`,
  stitch: String.raw`^\s*=\s*(${WORD})\s*(\()?`,
  label: String.raw`^\s*[-*+][-*+\s]*\(\s*(${WORD})\s*\)`,
  variable: String.raw`^\s*(?:VAR|CONST|LIST|~\s*temp)\s+(${WORD})`,
}).map(([kind, pattern]) => ({ kind, pattern: new RegExp(pattern, "u") }));

/** @type {Map<string, {text: string, names: Name[]}>} */
const found = new Map();

/** @param {string} file @returns {Name[]} */
export function namesIn(file) {
  const text = file.endsWith(".ink") ? (files.texts.get(file)?.text ?? "") : "";
  if (found.get(file)?.text !== text) found.set(file, { text, names: declaredIn(file, text) });
  return found.get(file).names;
}

/** The episode that a script is of. One that several include is of `preferred`, if that is among them. */
export function episodeOf(file, preferred = 1) {
  const all = story.episodes.filter((each) => each.file === file || each.sources.includes(file));
  return all.find((each) => each.number === preferred) ?? all[0];
}

/** The names that a file can use, its own first. @param {string} file */
export function namesFor(file) {
  const sources = episodeOf(file)?.sources ?? [];
  return [...new Set([file, ...(sources.length ? sources : files.texts.keys())])].flatMap(namesIn);
}

/** The knot that a line is in. @param {string} file @param {number} line */
export function knotAt(file, line) {
  return namesIn(file).findLast((each) => ["knot", "function"].includes(each.kind) && each.line <= line);
}

/** As a divert from elsewhere would write it. @param {Name} name */
export function pathOf({ kind, knot, name }) {
  return kind === "stitch" && knot ? `${knot}.${name}` : name;
}

/** The file that a tag or a key names. @param {string} name */
export function fileCalled(name) {
  const paths = [`episodes/${name}`, `story/${name}`, name];
  return files.entries.find((entry) => paths.includes(entry.path));
}

/** Names of the pack's files, which may hold spaces. The longest come first. @param {string} text */
export function filesNamedIn(text) {
  const names = files.entries.map(({ path }) => nameOf(path)).sort((one, other) => other.length - one.length);
  return names.flatMap((name) => {
    const literal = name.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
    return [...text.matchAll(new RegExp(String.raw`(?<![\p{L}\p{N}_/-])${literal}`, "gu"))];
  });
}

/** Where a word of a file is declared. @param {string} word @param {string} file @param {number} line */
export function definitionOf(word, file, line, isQuoted = false) {
  const entry = fileCalled(word);
  if (entry) return { file: entry.path };
  const [name, outer = knotAt(file, line)?.name] = word.split(".").reverse();
  const script = (file === KEYS && story.episodes.findLast((each) => each.line <= line)?.file) || file;
  const alike = namesFor(script).filter((each) => each.name === name);
  const inScript = alike.find((each) => each.knot === outer) ?? alike[0];
  const keys = [story.facts, story.endings].find((each) => Object.hasOwn(each, word));
  const inKeys = keys && { file: KEYS, line: keys[word].line };
  return isQuoted ? (inKeys ?? inScript) : (inScript ?? inKeys);
}

/** @param {string} file @param {string} text */
function declaredIn(file, text) {
  const names = [];
  let knot = "";
  const uncommented = text.replace(/\/\/.*|\/\*[^]*?\*\//g, (comment) => comment.replace(/.+/g, ""));
  uncommented.split("\n").forEach((written, index) => {
    const declaration = DECLARATIONS.find(({ pattern }) => pattern.test(written));
    if (!declaration) return;
    const { kind, pattern } = declaration;
    const [, name, parameters] = written.match(pattern);
    if (kind === "knot" || kind === "function") knot = name;
    const isPlayable = ["knot", "stitch"].includes(kind) && !parameters && knot !== "";
    names.push({ kind, name, knot, file, line: index + 1, isPlayable });
  });
  return names;
}
