// Colouring ink, tests and the pack's other files.

import {
  css,
  HighlightStyle,
  StreamLanguage,
  syntaxHighlighting,
  Tag,
  tags,
  toml,
  yaml,
} from "./libraries.js";

const OWN = [
  "knot",
  "mark",
  "divert",
  "logic",
  "label",
  "speaker",
  "ai",
  "quoted",
  "markup",
  "todo",
  "indent",
];
const tokenTable = Object.fromEntries(OWN.map((name) => [`ink_${name}`, Tag.define()]));

export const colours = syntaxHighlighting(
  HighlightStyle.define([
    ...OWN.map((name) => ({ tag: tokenTable[`ink_${name}`], class: `as-${name}` })),
    { tag: tags.comment, class: "as-comment" },
    { tag: [tags.propertyName, tags.keyword], class: "as-divert" },
    { tag: [tags.string, tags.number, tags.atom], class: "as-quoted" },
    { tag: [tags.tagName, tags.variableName], class: "as-logic" },
  ]),
);

/** @param {string} path @param {Record<string, string>} cast each speaker's role */
export function languageOf(path, cast) {
  if (path.endsWith(".ink")) return ink(cast);
  if (path.startsWith("tests/")) return steps;
  if (path.endsWith(".yaml")) return yaml();
  if (path.endsWith(".css")) return StreamLanguage.define(css);
  return path.endsWith(".toml") ? StreamLanguage.define(toml) : [];
}

/** What may begin a line, each with its colour. @type {[RegExp, string][]} */
const OPENINGS = [
  [/^=+(?:[^/]|\/(?!\/))*/, "ink_knot"],
  [/^TODO\b.*/, "ink_todo"],
  [/^(?:INCLUDE|VAR|CONST|LIST|EXTERNAL)\s(?:[^/]|\/(?!\/))*/, "ink_logic"],
  [/^~(?:"[^"]*"|[^/]|\/(?!\/))*/, "ink_logic"],
];

/** And what may stand anywhere in one. @type {[RegExp, string | null][]} */
const SIGNS = [
  [/^\\./, null],
  [/^\/\/.*/, "comment"],
  [/^(?:->->|->|<-)\s*[\p{L}\p{N}_.]*/u, "ink_divert"],
  [/^<>/, "ink_logic"],
  [/^<\/?(?:em|i|strong|b|br)\s*\/?>/i, "ink_markup"],
  [/^#(?:(?!\/\/|->)[^#|{}\]])*/, "ink_label"],
];

const CONDITION = /^(?:"[^"]*"|\|\||[^{}|:"])*(?::|(?=\}))/;

/** @param {Record<string, string>} cast */
function ink(cast) {
  function speaker(stream) {
    const name = stream.match(/^([^:：{}|[\]#]+?) ?[:：]/, false)?.[1];
    if (!name || !Object.hasOwn(cast, name)) return null;
    stream.match(/^.*?[:：]/);
    return cast[name] === "assistant" ? "ink_ai" : "ink_speaker";
  }

  function opening(stream, state) {
    for (const [pattern, colour] of OPENINGS) if (stream.match(pattern)) return colour;
    const marks = stream.match(/^(?:[*+]\s*)+|^(?:-(?!>)\s*)+/);
    if (!marks) return null;
    state.isChoice = !marks[0].startsWith("-");
    state.isAfterMark = true;
    if (state.depth && !state.isChoice && !speaker(lookingAt(stream))) stream.match(CONDITION);
    return state.depth && !state.isChoice ? "ink_logic" : "ink_mark";
  }

  function brace(stream, state) {
    if (stream.eat("{")) {
      state.depth++;
      if (!stream.match(/^[&!~](?=.*\|)/) && !speaker(lookingAt(stream))) stream.match(CONDITION);
      return "ink_logic";
    }
    if (state.depth && stream.eat("|")) return "ink_logic";
    if (!stream.eat("}")) return null;
    state.depth = Math.max(0, state.depth - 1);
    return "ink_logic";
  }

  function token(stream, state) {
    if (state.isInComment || stream.match("/*")) {
      state.isInComment = !stream.match(/^.*?\*\//);
      if (state.isInComment) stream.skipToEnd();
      return "comment";
    }
    if (stream.sol()) {
      Object.assign(state, { isChoice: false, isAtStart: true, maySpeak: true });
      if (stream.eatSpace()) return "ink_indent";
    }
    const { isAtStart, isAfterMark, maySpeak } = state;
    state.isAtStart = state.isAfterMark = false;
    const opened = isAtStart && opening(stream, state);
    if (opened === "ink_knot") state.depth = 0;
    if (opened) return opened;
    if (isAfterMark && stream.match(/^\([^)]*\)/)) return "ink_divert";
    if (stream.eatSpace()) return null;
    state.maySpeak = true;
    if (state.isChoice && stream.eat(/[[\]]/)) return "ink_mark";
    const braced = brace(stream, state);
    if (braced) return braced;
    state.maySpeak = false;
    for (const [pattern, colour] of SIGNS) if (stream.match(pattern)) return colour;
    const spoken = maySpeak && speaker(stream);
    if (!spoken && !stream.match(/^[^\\/\-<#{}|[\]]+/)) stream.next();
    return spoken || null;
  }

  const languageData = { commentTokens: { line: "//" } };
  return StreamLanguage.define({ startState: () => ({ depth: 0 }), token, tokenTable, languageData });
}

/** The stream, but one that matching does not move on. */
function lookingAt(stream) {
  return { match: (pattern) => stream.match(pattern, false) };
}

const steps = StreamLanguage.define({
  token(stream) {
    if (!stream.sol()) return stream.skipToEnd() ?? null;
    if (stream.match(/^\s*#.*/)) return "comment";
    if (stream.match(/^\s*(?:expect\s+\S+|fact\b)/)) return "ink_logic";
    return stream.match(/^\s*\S+/) ? "ink_divert" : (stream.skipToEnd() ?? null);
  },
  tokenTable,
  languageData: { commentTokens: { line: "#" } },
});
