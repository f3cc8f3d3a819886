// The coach that asks the server.

import { readMarks, stateRecord } from "../board/marks.js";
import { puzzleRecord } from "../board/puzzle.js";
import { builtInCoach } from "../play/built-in-coach.js";
import { NoServer, post } from "./server.js";

/**
 * @param {Puzzle} puzzle
 * @param {Promise<Solution | null>} solution by which a finish is known while the server is away
 * @param {AbortSignal} closed @returns {Coach}
 */
export function serverCoach(puzzle, solution, closed) {
  const record = puzzleRecord(puzzle);
  const position = (/** @type {Marks} */ marks) => ({ ...record, ...stateRecord(puzzle, marks) });
  let asking = new AbortController();
  /** A newer question calls off the older. */
  const fresh = () => {
    asking.abort();
    asking = new AbortController();
    return AbortSignal.any([closed, asking.signal]);
  };
  return {
    live: true,
    review: (marks) =>
      post("review", position(marks), closed).catch(async (error) => {
        if (!(error instanceof NoServer)) throw error;
        const answers = (await solution)?.answers ?? [];
        return builtInCoach(puzzle, { answers, steps: [], note: "" }).review(marks);
      }),
    hint: (marks, mistakes_only) => post("hint", { ...position(marks), mistakes_only }, fresh()),
    async obvious(marks) {
      /** @type {Fixpoint} */
      const found = await post(
        "climb",
        { ...position(marks), up_to: puzzle.kind.obvious },
        fresh(),
      );
      return found.contradiction ? null : readMarks(puzzle, found);
    },
  };
}
