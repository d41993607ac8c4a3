// The Write page: the editor, its bar, and the drawer of tools below it.

import { budgetPanel } from "./budget.js";
import { button, el, fill, icon, nameOf, select } from "./dom.js";
import { editor } from "./editor.js";
import { addMedia, place, remove, rename } from "./file_actions.js";
import { files, KEYS } from "./files.js";
import { on } from "./news.js";
import { notesPanel } from "./notes.js";
import { checkPanel, problemsPanel, testsPanel } from "./results.js";
import { divider } from "./sizes.js";
import { story } from "./story.js";

const speaker = (role) => Object.keys(story.cast).find((name) => story.cast[name] === role) ?? "AI";

/** @type {Record<string, () => string>} */
const SNIPPETS = {
  "Two choices": () =>
    `* ${speaker("user")}: #{One thing to say.}\n\t${speaker("assistant")}: #{An answer.}\n* [#{Something to do}]\n\t#{What happens.}\n- #{And either way.}`,
  "A scene": () => "\n=== #{name}\n# scene\n#{What happens.}\n-> #{END}",
  "Does the AI know a fact?": () => {
    const [fact, ai] = [`#{${Object.keys(story.facts)[0] ?? "fact"}}`, speaker("assistant")];
    return `{\n- knows("${fact}"):\n\t${ai}: #{It has it.} # test: ${fact}\n- misremembers("${fact}"):\n\t${ai}: #{It has it wrong.} # test: ${fact}\n- else:\n\t${ai}: #{It has lost it.} # test: ${fact}\n}`;
  },
  "Has it been given an order?": () => {
    const order = '"#{Water the cactus.}"';
    return `{holds(${order}):\n\t${speaker("assistant")}: You told me: "{quote_holding(${order})}"\n}`;
  },
  "End this life on purpose": () => "~ fork()",
  "An ending": () => `#{The last line.} # ending: #{${Object.keys(story.endings)[0] ?? "name"}}\n-> END`,
};

const bar = el("div", "bar");
const count = el("span", "count");
const PANELS = {
  Budget: budgetPanel,
  Notes: notesPanel,
  Problems: problemsPanel,
  Tests: testsPanel,
  Check: checkPanel,
};
const tabs = Object.keys(PANELS).map((name) =>
  button({ class: "tab", "data-name": name }, () => showPanel(name), name, name === "Problems" && count),
);
const panels = el(
  "div",
  { class: "panels scrolls", tabindex: 0, role: "group", "aria-label": "The open tool" },
  Object.values(PANELS),
);
const drawer = el("section", { class: "drawer", "aria-label": "Tools" }, el("div", "tabs", tabs), panels);

export const writingPage = el(
  "div",
  "writing",
  bar,
  editor.node,
  divider("--drawer", "Height of the tools", "bottom"),
  drawer,
);

let shown = "";

/** The open tab closes the drawer. @param {string} name */
function showPanel(name) {
  shown = name === shown ? "" : name;
  panels.hidden = !shown;
  for (const [each, panel] of Object.entries(PANELS)) panel.hidden = each !== shown;
  for (const tab of tabs) tab.ariaExpanded = String(tab.dataset.name === shown);
  PANELS[shown]?.querySelector("textarea")?.focus();
}

function showBar() {
  const { path } = editor;
  const entry = files.entries.find((each) => each.path === path);
  const isScript = path.endsWith(".ink");
  const snippets = select({ "aria-label": "Insert", onchange: insert }, [
    ["", "Insert…"],
    ...Object.keys(SNIPPETS).map((name) => [name, name]),
  ]);
  function insert() {
    editor.insert(SNIPPETS[snippets.value]());
    snippets.value = "";
  }
  fill(
    bar,
    el("h2", "file-name", nameOf(path)),
    isScript && [snippets, button("button", addMedia, icon("picture"), "Picture or sound")],
    ["picture", "sound"].includes(entry?.kind) &&
      button("button", () => place(entry), "Put it in the script"),
    path !== KEYS && [
      button("link", () => rename(path), "Rename"),
      button("link", () => remove(path), "Delete"),
    ],
  );
}

showPanel("Budget");
on("opened", showBar);
on("read", () => {
  count.className = `count ${story.findings[0]?.severity ?? ""}`;
  fill(count, story.findings.length && String(story.findings.length));
});
