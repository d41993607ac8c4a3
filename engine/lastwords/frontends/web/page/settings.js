// The one setting. It is shared by all stories on a host, and lasts only for the visit where nothing is stored.

import { prefersStillness } from "./dom.js";

const KEY = "lastwords typing";

/** @type {string | null} */
let chosen = null;
try {
  chosen = localStorage.getItem(KEY);
} catch {}

export const settings = {
  get typing() {
    return chosen === null ? !prefersStillness() : chosen === "on";
  },
  set typing(isOn) {
    chosen = isOn ? "on" : "off";
    try {
      localStorage.setItem(KEY, chosen);
    } catch {}
  },
};
