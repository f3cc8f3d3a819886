// Three-cell pieces: those that a player's edges finish, and those that letters spell.

/** @import { Grid } from "./grid.js" */
import { INK, NOTE } from "./ink.js";
import { isOpenEdge } from "./puzzle.js";

/** The second and third cell of each shape, from its first. @type {Record<string, Cell[]>} */
// prettier-ignore
const SHAPES = {
  "-": [[0, 1], [0, 2]],
  "|": [[1, 0], [2, 0]],
  "F": [[0, 1], [1, 0]],
  "7": [[0, 1], [1, 1]],
  "L": [[1, 0], [1, 1]],
  "J": [[1, -1], [1, 0]],
};
/** In the order of their colours. */
export const LETTERS = [..."-|F7LJ"];

/** @param {Grid} grid @param {string} letter @param {number} first */
function placed(grid, letter, first) {
  return [first, ...SHAPES[letter].map((step) => grid.beside(first, step))];
}

/** The walls round a piece and the joins within it. @param {Grid} grid @param {number[]} cells */
function pieceEdges(grid, cells) {
  return cells.flatMap((cell) =>
    grid
      .neighbours(cell)
      .map(
        (other) =>
          /** @type {Change} */ ([grid.between(cell, other), cells.includes(other) ? NOTE : INK]),
      ),
  );
}

/** @param {Grid} grid @param {Map<number, string>} letters by cell */
export function spelledEdges(grid, letters) {
  const left = new Map([...letters].sort(([a], [b]) => a - b));
  const edges = [];
  for (const [first, letter] of left) {
    if (!(letter in SHAPES)) continue;
    const cells = placed(grid, letter, first);
    if (cells.some((cell) => left.get(cell) !== letter)) continue;
    for (const cell of cells) left.delete(cell);
    edges.push(...pieceEdges(grid, cells));
  }
  return edges;
}

/**
 * A piece is finished by the walls round it, or by the joins within it, which then imply its walls.
 * @param {Puzzle} puzzle @param {Marks} drawn
 */
export function settle(puzzle, drawn) {
  const { grid } = puzzle;
  const marks = drawn.slice();
  const triples = (/** @type {(slot: number) => boolean} */ passable) =>
    grid
      .areas((slot) => passable(slot) && isOpenEdge(puzzle, slot))
      .filter((cells) => cells.length === 3);

  const walled = new Set(triples((slot) => drawn[slot] !== INK).flat());
  for (const cells of triples((slot) => drawn[slot] === NOTE)) {
    if (walled.has(cells[0])) continue;
    for (const [slot, value] of pieceEdges(grid, cells)) {
      if (isOpenEdge(puzzle, slot)) marks[slot] = value;
    }
  }
  /** @type {Map<number, string>} */
  const letters = new Map();
  for (const cells of triples((slot) => marks[slot] !== INK)) {
    const fits = (/** @type {string} */ letter) =>
      `${placed(grid, letter, cells[0])}` === `${cells}`;
    const letter = LETTERS.find(fits) ?? "";
    for (const cell of cells) letters.set(cell, letter);
  }
  return { marks, letters, walled };
}
