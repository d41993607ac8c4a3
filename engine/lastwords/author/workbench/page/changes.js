// The difference between two texts, as one run that is replaced.

/** @param {string} old @param {string} text */
export function changeBetween(old, text) {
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
