// Puzzles, to and from the API's records.

import { Grid } from "./grid.js";

export const EMPTY = ".";
export const BLACK = "#";

/** @param {PuzzleRecord} record @param {Genre} kind @returns {Puzzle} */
export function readPuzzle(record, kind) {
  const rows = record.grid.map((row) => row.split(" "));
  const grid = new Grid(rows.length, rows[0].length);
  const tokens = rows.flat();
  const regions = kind.clues === "regions";
  const differ = (/** @type {number} */ slot) => {
    const [a, b] = grid.sides(slot);
    return tokens[a] !== tokens[b];
  };
  return {
    kind,
    grid,
    clues: regions ? tokens.map(() => EMPTY) : tokens,
    walls: new Set(regions ? grid.edges.filter(differ) : []),
    locked: new Set(),
    usable: new Set(),
    title: record.title ?? "",
    author: record.author ?? "",
  };
}

/** @param {Puzzle} puzzle @returns {PuzzleRecord} */
export function puzzleRecord(puzzle) {
  const { kind, grid, title, author } = puzzle;
  const tokens = [...puzzle.clues];
  regionsOf(puzzle).forEach((cells, number) =>
    cells.forEach((cell) => (tokens[cell] = `${number}`)),
  );
  return { genre: kind.name, grid: rowsOf(grid, tokens, " "), title, author };
}

/** @param {Puzzle} puzzle */
export function regionsOf({ kind, grid, walls }) {
  return kind.clues === "regions" ? grid.areas((slot) => !walls.has(slot)) : [];
}

/** @param {Grid} grid @param {string[]} tokens one for each cell */
export function rowsOf({ height, width }, tokens, separator = "") {
  return Array.from({ length: height }, (_, row) =>
    tokens.slice(row * width, (row + 1) * width).join(separator),
  );
}

/** Whether the rules settle a cell before play. @param {Puzzle} puzzle @param {number} cell */
export function isGiven({ kind, clues }, cell) {
  return clues[cell] === BLACK || (kind.clues_unshaded && clues[cell] !== EMPTY);
}

/**
 * Whether a slot is an edge with no black cell beside it.
 * @param {Puzzle} puzzle
 * @param {number} slot
 */
export function isOpenEdge({ grid, clues }, slot) {
  return slot >= grid.area && grid.sides(slot).every((cell) => clues[cell] !== BLACK);
}

/** Such as `Tasquare 8×8`. @param {Puzzle} puzzle */
export function describe({ kind, grid }) {
  return `${kind.title} ${grid.height}×${grid.width}`;
}

/** The part of a puzzle's link that names it. */
export function nameIn(link = "") {
  return link.slice(link.indexOf("?") + 1);
}
