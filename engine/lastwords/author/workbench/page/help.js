// What an author needs at hand: the keys, and the commonest things to write.

import { button, el, sentence } from "./dom.js";

const WRITING = [
  ["`YOU: …` `AI: …`", "A message, which costs tokens. Any other line is narration, and free."],
  ["`=== name` `-> name`", "A knot, and going to it. `-> END` ends the story."],
  ["`*` `+` `-`", "A choice offered once, one that stays, and where choices come together."],
  ['`knows("key")`', "Whether the AI has a fact of story.yaml. `misremembers` is for a false version."],
  ['`holds("Ring Ada.")`', "Whether its window gives this order, or states any other sentence."],
  ['`quote_holding("Ring Ada.")`', "The player's own words for that. For a fact, use `quote_fact`."],
  ["`~ fork()`", "Ends this life on purpose."],
  ["`# scene` `-> resume`", "Marks a main knot. After a death, goes on from the next."],
];
const KEYS = [
  ["`Ctrl+Space`", "Offers knots, facts, tags, functions and the keys of story.yaml."],
  ["`Ctrl+Enter`", "Plays from the cursor's knot."],
  ["`Ctrl`+click, `F12`", "Goes to where a name is defined."],
  ["`Ctrl+F` `Ctrl+Shift+F`", "Finds and replaces in this file. Searches all files."],
  ["`Esc`, then `Tab`", "Leaves the editor."],
];

/** @param {string[][]} rows each what is written or pressed, and what it does */
function list(rows) {
  return el(
    "dl",
    "",
    rows.map(([term, meaning]) => [el("dt", "", sentence(term)), el("dd", "", sentence(meaning))]),
  );
}

export function showHelp() {
  const close = button("button push", () => dialog.close(), "Close");
  const contents = el(
    "div",
    "stack",
    el("div", "row", el("h2", "", "Writing"), close),
    list(WRITING),
    el("h2", "", "Keys (⌘ for Ctrl on a Mac)"),
    list(KEYS),
  );
  const dialog = el(
    "dialog",
    { class: "help", "aria-label": "Help", onclose: () => dialog.remove() },
    contents,
  );
  document.body.append(dialog);
  dialog.showModal();
}
