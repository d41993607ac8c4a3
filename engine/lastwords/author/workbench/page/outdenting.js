// Bringing a line of a script back out from under a choice, as its first marks are typed.

import { EditorView } from "./libraries.js";

const MARKS = /^(\s*)((?:[*+] )+|(?:- )+|=)/;

const depthOf = (marks) => marks.length / 2;

export const outdenting = EditorView.inputHandler.of((view, from, to, typed) => {
  const line = view.state.doc.lineAt(from);
  const written = line.text + typed;
  const [all, margin, marks] = written.match(MARKS) ?? [];
  if (all !== written || from !== line.to || to !== from || view.composing) return false;
  const wanted = marks === "=" ? "" : marginFor(view.state.doc, line.number, depthOf(marks));
  if (wanted === null || wanted === margin) return false;
  const insert = wanted + marks;
  const selection = { anchor: line.from + insert.length };
  view.dispatch({ changes: { from: line.from, to, insert }, selection, userEvent: "input.type" });
  return true;
});

/** That of the last choice or gather of this depth, or a step in from a shallower one. Null leaves it be. */
function marginFor(doc, number, depth) {
  while (--number > 0) {
    const { text } = doc.line(number);
    const [, margin, marks] = text.match(MARKS) ?? [];
    if (marks === "=" || /^\s*(?:\}|\{[^}]*$)/.test(text)) return null;
    if (marks && depthOf(marks) <= depth) return depthOf(marks) === depth ? margin : `${margin}    `;
  }
  return null;
}
