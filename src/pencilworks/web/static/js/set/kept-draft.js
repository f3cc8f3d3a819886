// The last draft, kept in the browser. The address alone would lose walls that part no regions yet,
// and edits made while the server was away.

import { Grid } from "../board/grid.js";
import { Stored } from "../ui/storage.js";

/**
 * @typedef {Omit<Puzzle, "kind" | "grid" | "walls"> & { address: string, height: number, width:
 * number, walls: number[] }} KeptDraft
 */

/** @type {Stored<KeptDraft>} */
const stored = new Stored(
  "draft",
  "your draft",
  ({ height, width, clues, walls, title, author }) =>
    [height, width].every((side) => Number.isInteger(side) && side > 0) &&
    Array.isArray(clues) &&
    clues.length === height * width &&
    [...clues, title, author].every((text) => typeof text === "string") &&
    Array.isArray(walls) &&
    walls.every(Number.isInteger),
);

/** @param {Puzzle} puzzle */
export function keepDraft({ grid: { height, width }, clues, walls, title, author }) {
  stored.write({ address: location.hash, height, width, clues, walls: [...walls], title, author });
}

/** The draft that was last edited at this address. @param {Genre} kind @returns {Puzzle | null} */
export function keptDraft(kind) {
  const kept = stored.read();
  if (kept?.address !== location.hash) return null;
  const { height, width, clues, walls, title, author } = kept;
  return { kind, grid: new Grid(height, width), clues, walls: new Set(walls), title, author };
}
