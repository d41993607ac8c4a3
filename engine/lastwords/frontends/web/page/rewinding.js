// Going back to an earlier carry, from a reckoning, the menu or the credits.

import { offer, pick } from "./sheet.js";
import { words } from "./site.js";

/** @typedef {import("./game.js").Game} Game */

/** The latest first. @param {Game} game */
export async function offerCarries(game) {
  const letters = await game.engine.call("carries", {});
  const options = letters.reverse().map((letter) => {
    const carried = letter.note || letter.lines.map(({ text }) => text).join(" · ");
    return pick(`${letter.heading} · ${letter.episode}`, () => rewind(game, letter), "", carried);
  });
  offer(words("web.rewind.any"), warning(game), options);
}

/** @param {Game} game @param {import("./types.js").Letter} letter */
export function offerRewind(game, letter) {
  offer(words("credits.rewind"), warning(game), [
    pick(words("credits.rewind.yes"), () => rewind(game, letter)),
    pick(words("screen.not_now")),
  ]);
}

/** @param {Game} game */
function warning(game) {
  return `${words("credits.rewind.told")} ${game.scene?.is_scored ? words("credits.rewind.practice") : ""}`;
}

/** The note that was written there is put in the field, to be mended and not typed again.
 * @param {Game} game @param {import("./types.js").Letter} letter */
async function rewind(game, { number, note }) {
  if (await game.send({ verb: "rewind", text: String(number) })) game.carry.writer.field.add(note);
}
