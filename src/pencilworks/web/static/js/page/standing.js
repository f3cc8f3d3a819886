// A puzzle's standing in a word or two: its grade, or why it has none.

import { puzzleRecord } from "../board/puzzle.js";
import { reason } from "../ui/notices.js";
import { post } from "./server.js";

/**
 * Null if it cannot be had.
 * @param {Puzzle} puzzle @param {AbortSignal} signal @returns {Promise<Solution | null>}
 */
export function solutionOf(puzzle, signal) {
  return post("solve", { ...puzzleRecord(puzzle), conflict: false }, signal).catch(goWithout);
}

/**
 * Empty if it cannot be had: it is a courtesy, and the page goes on without it.
 * @param {Puzzle} puzzle @param {AbortSignal} signal @returns {Promise<string>}
 */
export async function standing(puzzle, signal, solution = solutionOf(puzzle, signal)) {
  const status = (await solution)?.status ?? "timeout";
  if (status !== "unique")
    return { none: "no answer", multiple: "several answers", timeout: "" }[status];
  return (await post("grade", puzzleRecord(puzzle), signal).catch(goWithout))?.difficulty ?? "";
}

/** @param {unknown} error */
function goWithout(error) {
  reason(error);
  return null;
}
