// Offering the names that could come next: knots, facts, tags, functions, speakers and the keys of story.yaml.

import { nameOf } from "./dom.js";
import { files, KEYS } from "./files.js";
import { knotAt, namesFor, pathOf, reference, story } from "./story.js";

const TAGS = {
  scene: "After a death, the story goes on from the next scene",
  "ending: ": "Names the ending that has been reached",
  "test: ": "Shows the player, at the end, whether the AI had this fact",
  "image: ": "Shows a picture",
  "alt: ": "Says what the picture shows",
  "audio: ": "Plays a sound once",
  "audioloop: ": "Plays a sound until another replaces it",
  "attach: ": "Adds a file's text to this message",
  "ask: ": "Lets the player type a value into a variable",
  "class: ": "Gives the line a class, for theme.css",
  clear: "Clears the page",
  guess: "The AI may state here a fact that it does not hold",
  discovery: "The AI finds this fact out for itself",
  "next: ": "The scene that follows this one after a death",
  "consequence: ": "What the reckoning shows in place of this line",
  again: "This line is meant to be read again after a waking",
  recap: "Sets narration apart as the story so far",
};
const ENGINE_KNOTS = {
  END: "ends the episode",
  DONE: "ends an event, and the scene goes on",
  resume: "after a waking: the next scene",
  pick_up: "after a waking: the line after the cut",
};

/** The engine's functions, each under the heading that lastwords.ink gives it. */
const FUNCTIONS = [...reference.include.matchAll(/^\/\/ (.*)\n((?:EXTERNAL .*\n)+)/gm)].flatMap(
  ([, heading, declarations]) =>
    [...declarations.matchAll(/EXTERNAL (\w+)\((.*)\)/g)].map(([, name, parameters]) => ({
      name,
      parameters: parameters.replaceAll("_", ""),
      heading,
    })),
);
const TAKES_A_FACT = FUNCTIONS.filter((each) => each.parameters === "fact").map((each) => each.name);

const described = (all) => Object.entries(all).map(([label, { about }]) => ({ label, detail: about }));
const explained = (all) => Object.entries(all).map(([label, detail]) => ({ label, detail }));
const facts = () => described(story.facts);
const endings = () => described(story.endings);

/** @param {string} kind */
function filesOf(kind) {
  const isUsable = (entry) =>
    entry.kind === kind && !/^tests\/|\.ink$/.test(entry.path) && entry.path !== KEYS;
  return files.entries.filter(isUsable).map((entry) => ({ label: nameOf(entry.path) }));
}

/** @param {string} file @param {number} line */
function places(file, line) {
  const here = knotAt(file, line)?.name ?? "";
  return namesFor(file).flatMap((each) => {
    if (["stitch", "label"].includes(each.kind) && each.knot === here)
      return { label: each.name, detail: "here" };
    return ["knot", "stitch"].includes(each.kind) ? { label: pathOf(each) } : [];
  });
}

/** @param {string} file */
function values(file) {
  const own = namesFor(file).filter((each) => ["variable", "function"].includes(each.kind));
  const engine = FUNCTIONS.map(({ name, parameters, heading }, index) => ({
    label: name,
    detail: `(${parameters})  ${heading}`,
    boost: -index / 2,
  }));
  return [...own.map((each) => ({ label: each.name, detail: each.kind })), ...engine];
}

/** What has been typed before the name, and the names that fit. @type {[RegExp, Function][]} */
const IN_A_SCRIPT = [
  [/(?:->|<-)\s*$/, (file, line) => [...places(file, line), ...explained(ENGINE_KNOTS)]],
  [new RegExp(String.raw`\b(?:${TAKES_A_FACT.join("|")})\(\s*"$`), facts],
  [/#\s*test:[^#]*$/, facts],
  [/#\s*ending:\s*$/, endings],
  [/#\s*next:\s*$/, places],
  [/#\s*image:\s*$/i, () => filesOf("picture")],
  [/#\s*audio(?:loop)?:\s*$/i, () => filesOf("sound")],
  [/#\s*(?:attach|poem):\s*$/, () => filesOf("text")],
  [/#\s*$/, () => explained(TAGS)],
  [/^\s*~[^"]*$|\{(?:[^{}:|"]*(?:[(,<>=!&]|\band|\bor|\bnot))?\s*$/, values],
];

/** @type {[RegExp, Function][]} */
const IN_A_TEST = [
  [/^\s*(?:fact|teach|forget|expect (?:knows|lost|misremembers))\s[\s\w,]*$/, facts],
  [/^\s*expect ending\s+$/, endings],
];

/** @param {string} file */
export function completionsFor(file) {
  return (context) => {
    const word = context.matchBefore(/[\p{L}\p{N}_./]*(?:-[\p{L}\p{N}_./]+)*/u);
    const line = context.state.doc.lineAt(context.pos);
    const before = line.text.slice(0, word.from - line.from);
    const isAsked = context.explicit || word.text !== "" || /(?:-> |\("|# |#\s*\w+: )$/.test(before);
    if (!isAsked || before.includes("//")) return null;
    const options =
      file === KEYS ? forKeys(context.state.doc, line, before) : forText(file, line, before, word);
    if (options.some((option) => option.label.trim() === word.text)) return null;
    return { from: word.from, options };
  };
}

function forText(file, line, before, word) {
  const isScript = file.endsWith(".ink");
  const contexts = isScript ? IN_A_SCRIPT : file.startsWith("tests/") ? IN_A_TEST : [];
  const fitting = contexts.find(([pattern]) => pattern.test(before));
  if (fitting) return fitting[1](file, line.number);
  if (!isScript || !/^[\s*+-]*$/.test(before) || word.text.length < 2) return [];
  const speakers = Object.entries(story.cast).filter(([name]) => name.startsWith(word.text));
  return speakers.map(([name, role]) => ({ label: `${name}: `, detail: role }));
}

/** The keys that may stand here, or the values of the key before the cursor, as the schema has them. */
function forKeys(doc, line, before) {
  const [, margin, key] = before.match(/^(\s*(?:-\s+)?)(?:([\w%]+):\s+)?$/) ?? [];
  if (margin === undefined) return [];
  const path = keysAbove(doc, line.number, margin.length);
  if (!path) return [];
  if (key && path.at(-1) === "events") return places(story.episodes[0]?.file ?? "", 0);
  const shapes = [...path, ...(key ? [key] : [])].reduce(
    (outer, name) => outer.flatMap((each) => shapesOf(each.properties?.[name] ?? each.additionalProperties)),
    shapesOf(reference.schema),
  );
  if (key) return shapes.flatMap((each) => each.enum ?? []).map((value) => ({ label: String(value) }));
  return shapes
    .flatMap((each) => Object.entries(each.properties ?? {}))
    .map(([name, { description }]) => ({ label: `${name}: `, info: description }));
}

/** Null if one of them has a value on its own line, since no key can then stand under it. */
function keysAbove(doc, number, indent) {
  const path = [];
  while (indent > 0 && --number > 0) {
    const [, margin, name, value] =
      doc.line(number).text.match(/^(\s*(?:-\s+)?)([^\s#:][^#:]*):\s*([^\s#&]?)/) ?? [];
    if (name && margin.length < indent) {
      if (value) return null;
      path.unshift(name);
      indent = margin.length;
    }
  }
  return path;
}

/** Each form that a value may take. A list counts as its items. */
function shapesOf(schema) {
  if (!schema || typeof schema !== "object") return [];
  if (schema.$ref) return shapesOf(reference.schema.$defs[schema.$ref.split("/").pop()]);
  return schema.anyOf?.flatMap(shapesOf) ?? (schema.items ? shapesOf(schema.items) : [schema]);
}
