// Resizing, rotating and mirroring a draft.

import { Grid } from "../board/grid.js";
import { EMPTY } from "../board/puzzle.js";

/**
 * @param {Puzzle} puzzle
 * @param {Grid} grid
 * @param {(cell: Cell) => Cell} landing
 * @returns {Puzzle}
 */
function moved(puzzle, grid, landing) {
  const to = (/** @type {number} */ cell) => grid.index(landing(puzzle.grid.cell(cell)));
  const clues = grid.cells.map(() => EMPTY);
  puzzle.clues.forEach((clue, cell) => {
    if (to(cell) >= 0) clues[to(cell)] = clue;
  });
  const slotTo = (/** @type {number} */ slot) => {
    if (slot < puzzle.grid.area) return to(slot);
    const [a, b] = puzzle.grid.sides(slot);
    return grid.between(to(a), to(b));
  };
  const [walls, locked, usable] = [puzzle.walls, puzzle.locked, puzzle.usable].map(
    (slots) => new Set([...slots].map(slotTo).filter((slot) => slot >= 0)),
  );
  return { ...puzzle, grid, clues, walls, locked, usable };
}

/**
 * Rows and columns come and go at the bottom and right.
 * @param {Puzzle} puzzle
 * @param {number} height
 * @param {number} width
 */
export function resized(puzzle, height, width) {
  return moved(puzzle, new Grid(height, width), (cell) => cell);
}

/** A quarter turn clockwise. @param {Puzzle} puzzle */
export function rotated(puzzle) {
  const { height, width } = puzzle.grid;
  return moved(puzzle, new Grid(width, height), ([row, column]) => [column, height - 1 - row]);
}

/** Left for right. @param {Puzzle} puzzle */
export function mirrored(puzzle) {
  return moved(puzzle, puzzle.grid, ([row, column]) => [row, puzzle.grid.width - 1 - column]);
}

/** @param {Genre} kind @param {Grid} grid @returns {Puzzle} */
export function blank(kind, grid) {
  return {
    kind,
    grid,
    clues: grid.cells.map(() => EMPTY),
    walls: new Set(),
    locked: new Set(),
    usable: new Set(),
    title: "",
    author: "",
  };
}
