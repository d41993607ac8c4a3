// What the projector and the teacher's page share: orders to the class, and the editor for typing one.

import { $, call, element, reasonFor, setText } from "./shared.js";

let stage = {};
let editing = null;
let sent = Promise.resolve();

// Orders go one at a time, so that a clicker's presses arrive in order. Resolves to whether it was obeyed.
export function order(verb, details = {}, isWanted = () => true) {
  return (sent = sent.then(async () => {
    try {
      if (isWanted()) await call("order", { verb, ...details });
      setText("refusal", "");
      return true;
    } catch (error) {
      setText("refusal", reasonFor(error));
      return false;
    }
  }));
}

// With `follows`, the slide changes at every key, and `undo` puts it back.
const EDITORS = {
  count: () => ({ label: "Type or paste any text", follows: true, undo: ["uncount"] }),
  words: ({ invite, words, playing }) =>
    invite && { label: invite, text: words, follows: !playing, undo: !playing && ["words", { text: words }] },
  budget: ({ budget }) => budget && { label: "Budget, in tokens", text: `${budget}`, isFigure: true },
  guess: ({ guessing }) => guessing && { label: "The room's guess", isFigure: true },
  pair: () => ({ label: "The number on your phone", isFigure: true }),
};

const field = element("textarea", { id: "typed", rows: 2, spellcheck: false, oninput: followTyping });
const form = element(
  "form",
  { id: "editor", hidden: true, onsubmit: (event) => (event.preventDefault(), finish()) },
  element("label", { id: "asked", htmlFor: "typed" }),
  field,
  element("button.main", "Done"),
  element("button", { type: "button", onclick: cancel }, "Cancel"),
);
$("editor").replaceWith(form);

field.onkeydown = (event) => {
  if (event.isComposing) return;
  if (event.key === "Escape") cancel();
  else if (event.key === "Enter" && !event.shiftKey) finish();
  else if (event.key.startsWith("Page")) turn(event.key === "PageDown" ? "next" : "back");
  else return;
  event.preventDefault();
};

export function edit(verb, text) {
  const editor = EDITORS[verb](stage);
  if (!editor) return;
  editing = { verb, ...editor };
  setText("asked", editor.label);
  Object.assign(field, { value: text ?? editor.text ?? "", inputMode: editor.isFigure ? "decimal" : "text" });
  form.hidden = false;
  field.focus();
  if (editor.isFigure && text === undefined) field.select();
  if (verb === "count") followTyping();
}

function followTyping() {
  const text = field.value;
  if (editing.follows) order(editing.verb, { text, is_draft: true }, () => editing && field.value === text);
}

function close() {
  editing = null;
  field.blur();
  field.value = "";
  form.hidden = true;
  form.dispatchEvent(new Event("close"));
}

async function finish() {
  const { verb, isFigure } = editing;
  if ((isFigure && !field.value.trim()) || (await order(verb, { text: field.value }))) close();
}

function cancel() {
  if (editing.undo) order(...editing.undo);
  setText("refusal", "");
  close();
}

// A clicker finishes the typing and moves on, so that a slip never strands the teacher.
async function turn(verb) {
  await finish();
  if (!editing) order(verb);
}

// A button with `data-edit` opens that editor, and one with `data-order` sends that order.
document.addEventListener("click", ({ target }) => {
  const wanted = target.closest("button")?.dataset ?? {};
  if (wanted.edit) edit(wanted.edit);
  if (wanted.order) order(wanted.order);
});

// An element with `data-if` is shown only while the state has that.
export function followStage(next) {
  // The editor may hold a note that has just been hidden.
  if (editing?.verb === "words" && next.withdrawals !== stage.withdrawals) close();
  stage = next;
  for (const each of document.querySelectorAll("[data-if]")) each.hidden = !stage[each.dataset.if];
}
