// What the export wrote into index.html: the story's title screen, its words and where the files are.

/** @type {import("./types.js").Site} */
export const site = JSON.parse(document.getElementById("site")?.textContent ?? "");

/** What the browser keeps for this story is kept under this. One without an IFID is known by where it is. */
export const storyKey = site.ifid || `${site.title} ${new URL(".", document.baseURI).pathname}`;

/**
 * A text of the catalogue, in the pack's language. The export finds the keys by reading the calls, so write each
 * key out. Anything with a plural is worded by the engine.
 * @param {string} key
 * @param {Record<string, string | number>} [fields]
 */
export function words(key, fields = {}) {
  return site.words[key].replace(/\{(\w+)(:,)?\}/g, (whole, name) => String(fields[name] ?? whole));
}

/** @param {number} number */
export function figure(number) {
  return String(number).replace(/\B(?=(\d{3})+$)/g, words("number.thousands"));
}

/** @param {string} text */
export function capitalized(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Where a picture or a sound is, or "" if the story lacks it. @param {string} file */
export function addressOf(file) {
  const name = file.toLowerCase();
  return Object.hasOwn(site.media, name) ? site.media[name] : "";
}
