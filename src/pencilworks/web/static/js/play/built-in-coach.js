// The coach of a standalone page, which carries the puzzle's answers and its explanation.

import { BLANK, INK, NOTE } from "../board/ink.js";
import { madeMarks, readMarks, stepChanges } from "../board/marks.js";
import { settle } from "../board/pieces.js";
import { isGiven } from "../board/puzzle.js";

/**
 * @param {Puzzle} puzzle
 * @param {{ answers: string[][], steps: Step[], note: string }} known
 * @returns {Coach}
 */
export function builtInCoach(puzzle, { answers, steps, note }) {
  const { grid } = puzzle;
  const finished = answers.map((state) => readMarks(puzzle, { state }));

  /**
   * The marks, with the edges that finished pieces imply and without greyed clues.
   * @param {Marks} drawn
   */
  function meant(drawn) {
    if (puzzle.kind.marks === "shading")
      return drawn.map((value, slot) =>
        slot < grid.area && isGiven(puzzle, slot) ? BLANK : value,
      );
    const { marks, letters } = settle(puzzle, drawn);
    for (const slot of grid.edges) {
      if (marks[slot] === BLANK && grid.sides(slot).every((cell) => letters.has(cell)))
        marks[slot] = NOTE;
    }
    return marks;
  }

  return {
    live: false,

    async review(drawn) {
      const marks = meant(drawn);
      const solved = finished.some((answer) =>
        answer.every((value, slot) => (value === INK) === (marks[slot] === INK)),
      );
      return { solved, errors: [], satisfied: [] };
    },

    async hint(drawn) {
      const marks = meant(drawn);
      const made = madeMarks(marks);
      const [wrong] = finished
        .map((answer) =>
          made.filter(([slot, value]) => answer[slot] !== value).map(([slot]) => slot),
        )
        .sort((a, b) => a.length - b.length);
      if (wrong.length) {
        return {
          mistakes: wrong.filter((slot) => slot < grid.area).map((slot) => grid.cell(slot)),
          wrong_edges: wrong.filter((slot) => slot >= grid.area).map((slot) => grid.edge(slot)),
        };
      }
      // Every step before the first unfinished one is on the board, so its grounds are too.
      const step = steps.find((each) =>
        stepChanges(puzzle, each).some(([slot, value]) => marks[slot] !== value),
      );
      return { step, note: step ? "" : note };
    },
  };
}
