// A player's marks, to and from the API's states and steps.

import { BLANK, INK, NOTE } from "./ink.js";
import { settle, spelledEdges } from "./pieces.js";
import { isGiven, isOpenEdge, rowsOf } from "./puzzle.js";

const CHARACTERS = ["?", "#", "."];

/** @param {Puzzle} puzzle @returns {Marks} */
export function noMarks({ grid }) {
  return new Uint8Array(grid.slots);
}

/** @param {Marks} marks @param {Change[]} changes @returns {Marks} */
export function withChanges(marks, changes) {
  const changed = marks.slice();
  for (const [slot, value] of changes) changed[slot] = value;
  return changed;
}

/** Every mark that is not blank. @param {Marks} marks @returns {Change[]} */
export function madeMarks(marks) {
  return [...marks.entries()].filter(([, value]) => value !== BLANK);
}

/**
 * @param {Puzzle} puzzle
 * @param {Pick<Step, "sets" | "walls" | "joins">} step
 * @returns {Change[]}
 */
export function stepChanges(puzzle, { sets, walls = [], joins = [] }) {
  const { grid } = puzzle;
  const characters = new Map(sets.map(([row, column, x]) => [grid.index([row, column]), x]));
  if (puzzle.kind.marks === "shading") {
    return [...characters]
      .filter(([cell, x]) => CHARACTERS.indexOf(x) > BLANK && !isGiven(puzzle, cell))
      .map(([cell, x]) => [cell, CHARACTERS.indexOf(x)]);
  }
  const edges = new Map(spelledEdges(grid, characters));
  for (const edge of joins) edges.set(grid.slot(edge), NOTE);
  for (const edge of walls) edges.set(grid.slot(edge), INK);
  return [...edges].filter(([slot]) => isOpenEdge(puzzle, slot));
}

/** @param {Puzzle} puzzle @param {StateRecord} record */
export function readMarks(puzzle, { state = [], walls, joins }) {
  /** @type {Step["sets"]} */
  const sets = [];
  state.forEach((text, row) => [...text].forEach((x, column) => sets.push([row, column, x])));
  return withChanges(noMarks(puzzle), stepChanges(puzzle, { sets, walls, joins }));
}

/**
 * A finished board as it is printed, with no dots.
 * @param {Puzzle} puzzle
 * @param {string[]} answer
 */
export function answerMarks(puzzle, answer) {
  return readMarks(puzzle, { state: answer.map((row) => row.replaceAll(".", "?")) });
}

/** @param {Puzzle} puzzle @param {Marks} marks @returns {StateRecord} */
export function stateRecord(puzzle, marks) {
  const { grid } = puzzle;
  const characters = grid.cells.map(
    (cell) => CHARACTERS[isGiven(puzzle, cell) ? BLANK : marks[cell]],
  );
  const state = rowsOf(grid, characters);
  if (puzzle.kind.marks === "shading") return { state };
  const settled = settle(puzzle, marks).marks;
  const edges = (/** @type {number} */ value) =>
    grid.edges.filter((slot) => settled[slot] === value).map((slot) => grid.edge(slot));
  return { state, walls: edges(INK), joins: edges(NOTE) };
}
