// The saved game of each puzzle. docs/web.md gives the format.

/** @import { Progress } from "./game.js" */
import { Stored } from "../ui/storage.js";

/** @typedef {Progress & { seconds: number, solved: boolean }} SavedGame */

/** @param {string} link @returns {string} the part of a puzzle's link that names it */
export function nameIn(link) {
  return link.slice(link.indexOf("?") + 1);
}

/** @param {string} name @param {number} slots @returns {Stored<SavedGame>} */
export function savedGame(name, slots = Infinity) {
  const below = (/** @type {any} */ value, /** @type {number} */ bound) =>
    Number.isInteger(value) && value >= 0 && value < bound;
  const all = (/** @type {any} */ list, /** @type {(item: any) => boolean} */ test) =>
    Array.isArray(list) && list.every(test);
  const isChange = (/** @type {any} */ change) =>
    Array.isArray(change) && below(change[0], slots) && below(change[1], 3) && below(change[2], 3);

  return new Stored(
    `game:${name}`,
    "this game",
    ({ moves, position, trials, seconds }) =>
      all(moves, (move) => all(move, isChange)) &&
      below(position, moves.length + 1) &&
      all(trials, (start) => below(start, position + 1)) &&
      below(seconds, Infinity),
  );
}
