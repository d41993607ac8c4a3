// The player's settings, which all stories on a host share.

import { prefersStillness } from "./dom.js";
import { recall, remember } from "./local.js";

export const settings = {
  get typing() {
    const chosen = recall("typing");
    return chosen ? chosen === "on" : !prefersStillness();
  },
  set typing(isOn) {
    remember("typing", isOn ? "on" : "off");
  },
};
