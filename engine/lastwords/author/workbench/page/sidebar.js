// The files, the open script's outline, and the search across all of them.

import { call, oneAtATime } from "./calls.js";
import { button, el, fill, nameOf, plural, tool } from "./dom.js";
import { editor } from "./editor.js";
import { addMedia, newFile, newScript, startAfresh } from "./file_actions.js";
import { files, settle } from "./files.js";
import { on, tell } from "./news.js";
import { playFrom } from "./preview.js";
import { namesIn, pathOf, story } from "./story.js";

const MOST_SHOWN = 300;

const isScript = ({ path }) => path.endsWith(".ink");
const isMedium = ({ kind }) => kind === "picture" || kind === "sound";
const GROUPS = [
  { name: "Scripts", has: isScript, adding: "New script", add: newScript },
  {
    name: "Story",
    has: (entry) => !entry.path.startsWith("tests/") && !isMedium(entry),
    adding: "New file",
    add: newFile,
  },
  { name: "Pictures and sounds", has: isMedium, adding: "Add pictures or sounds", add: addMedia },
  { name: "Tests", has: () => true },
];

const outline = el("ul", { class: "outline", "aria-label": "Outline" });
const list = el("div", "file-list");
const found = el("div", { class: "found", hidden: true });
const search = oneAtATime(showFound);
export const searchBox = el("input", {
  type: "search",
  placeholder: "Search all files",
  "aria-label": "Search all files",
  oninput: search,
});
const afresh = button("link", startAfresh, "Start a blank story");
export const sidebar = el("nav", { class: "sidebar", "aria-label": "Files" }, searchBox, list, found, afresh);

let outlined = "";

function showFiles() {
  const order = (entry) => story.episodes.find((each) => each.file === entry.path)?.number ?? Infinity;
  const entries = files.entries.toSorted((one, other) => order(one) - order(other) || 0);
  const grouped = Map.groupBy(entries, (entry) => GROUPS.find((group) => group.has(entry)));
  const sections = GROUPS.map((group) =>
    el(
      "section",
      "",
      el("header", "", el("h2", "", group.name), group.add && tool("plus", group.adding, group.add)),
      el("ul", "", (grouped.get(group) ?? []).map(fileRow)),
    ),
  );
  const { scrollTop } = list;
  fill(list, sections);
  list.scrollTop = scrollTop;
  showOutline();
}

function fileRow({ path }) {
  const worst = story.findings.find((finding) => finding.file === path)?.severity;
  const isOpen = path === editor.path;
  const attributes = { class: "item", title: path, "aria-current": isOpen && "true" };
  const sign = worst && el("i", { class: `dot ${worst}`, role: "img", "aria-label": `has ${worst}s` });
  const open = button(attributes, () => tell("go", { file: path }), el("span", "", nameOf(path)), sign);
  return el("li", "", open, isOpen && outline);
}

function showOutline() {
  const file = editor.path;
  const parts = () => namesIn(file).filter((each) => ["knot", "stitch", "function"].includes(each.kind));
  const shape = JSON.stringify([file, parts().map(pathOf)]);
  if (shape !== outlined) {
    outlined = shape;
    const rows = parts().map((part, index) =>
      el(
        "li",
        part.kind,
        button("item", () => tell("go", parts()[index]), el("span", "", part.name)),
        part.isPlayable && tool("play", `Play from ${pathOf(part)}`, () => playFrom(file, pathOf(part))),
      ),
    );
    fill(outline, rows);
  }
  const here = parts().findLastIndex((part) => part.line <= editor.line);
  outline.querySelector(".here")?.classList.remove("here");
  outline.children[here]?.classList.add("here");
}

async function showFound() {
  const words = searchBox.value.trim();
  list.hidden = words !== "";
  found.hidden = words === "";
  if (!words) return;
  await settle();
  const lines = await call("files/search", { words });
  const sections = [...Map.groupBy(lines.slice(0, MOST_SHOWN), (each) => each.file)].map(([file, here]) => {
    const rows = here.map((each) => button("hit", () => tell("go", each), excerpt(each.text, words)));
    return el("section", "", el("header", "", el("h2", "", nameOf(file))), rows);
  });
  const rest = lines.length > MOST_SHOWN ? `, of which these are the first ${MOST_SHOWN}` : "";
  fill(found, el("p", { class: "quiet", role: "status" }, plural(lines.length, "line"), rest), sections);
}

/** @param {string} text @param {string} words */
function excerpt(text, words) {
  const at = text.toLowerCase().indexOf(words.toLowerCase());
  if (at < 0) return text.slice(0, 80);
  const end = at + words.length;
  const before = at > 24 ? `…${text.slice(at - 22, at)}` : text.slice(0, at);
  return [before, el("mark", "", text.slice(at, end)), text.slice(end, end + 44)];
}

for (const news of ["listed", "opened", "read"]) on(news, showFiles);
on("moved", () => requestAnimationFrame(showOutline));
on("read", () => searchBox.value && search());
