// The step from one version of a draft to the next, in the short form in which it is saved.

import { Grid } from "../board/grid.js";
import { blank } from "./reshape.js";

/** The sets of slots in a draft. An edit lists the slots that enter or leave each. */
const SETS = /** @type {const} */ (["walls", "locked", "usable"]);

/** @param {Puzzle | null} before @param {Puzzle} after @returns {Edit} */
export function editBetween(before, after) {
  const { height, width } = after.grid;
  const sameSize = before?.grid.height === height && before.grid.width === width;
  const from = sameSize ? before : blank(after.kind, after.grid);
  const clues = [...after.clues.entries()].filter(([cell, token]) => token !== from.clues[cell]);
  const flipped = SETS.flatMap((name) => {
    const slots = [...new Set([...from[name], ...after[name]])];
    const changed = slots.filter((slot) => after[name].has(slot) !== from[name].has(slot));
    return changed.length ? [[name, changed]] : [];
  });
  return {
    ...(!sameSize && { size: [height, width] }),
    ...(clues.length > 0 && { clues }),
    ...Object.fromEntries(flipped),
    ...(after.title !== (before?.title ?? "") && { title: after.title }),
    ...(after.author !== (before?.author ?? "") && { author: after.author }),
  };
}

/** The draft at its start and after each edit. @param {Genre} kind @param {DraftHistory} history */
export function versionsOf(kind, { start, edits }) {
  let puzzle = blank(kind, new Grid(1, 1));
  return [start, ...edits].map((edit) => (puzzle = edited(puzzle, edit)));
}

/** @param {Puzzle} puzzle @param {Edit} edit @returns {Puzzle} */
function edited(puzzle, edit) {
  const { size, clues = [], title = puzzle.title, author = puzzle.author } = edit;
  const from = size ? blank(puzzle.kind, new Grid(...size)) : puzzle;
  const next = { ...from, title, author };
  if (clues.length) next.clues = [...from.clues];
  for (const [cell, token] of clues) next.clues[cell] = token;
  for (const name of SETS) {
    if (!edit[name]) continue;
    next[name] = new Set(from[name]);
    for (const slot of edit[name]) if (!next[name].delete(slot)) next[name].add(slot);
  }
  return next;
}
