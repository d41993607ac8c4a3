// The difference between two texts.

import { diff } from "./libraries.js";

/** Each run that differs, so that what lies between two keeps its cursor and its undo.
 * @param {string} old @param {string} text */
export function changesBetween(old, text) {
  const runs = diff(old, text, { scanLimit: 500 });
  return runs.map(({ fromA, toA, fromB, toB }) => ({ from: fromA, to: toA, insert: text.slice(fromB, toB) }));
}

/** Whether `theirs` lacks a line that `ours` has added to `base`.
 * @param {string} base @param {string} ours @param {string} theirs */
export function dropsLines(base, ours, theirs) {
  const others = new Set([...base.split("\n"), ...theirs.split("\n"), ""]);
  return ours.split("\n").some((line) => !others.has(line));
}

/** As one run that is replaced. @param {string} old @param {string} text */
function changeBetween(old, text) {
  let from = 0;
  let tail = 0;
  while (from < old.length && old[from] === text[from]) from++;
  while (tail < Math.min(old.length, text.length) - from && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  return { from, to: old.length - tail, insert: text.slice(from, text.length - tail) };
}

/** With the changes of both, or null unless they are in different parts of it.
 * @param {string} base @param {string} one @param {string} other */
export function merged(base, one, other) {
  const changes = [changeBetween(base, one), changeBetween(base, other)];
  const [first, second] = changes.sort((left, right) => left.from - right.from);
  const between = base.slice(first.to, second.from);
  if (!between.includes("\n")) return null;
  return base.slice(0, first.from) + first.insert + between + second.insert + base.slice(second.to);
}
