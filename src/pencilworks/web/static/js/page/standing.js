// A puzzle's standing in a word or two: its grade, or why it has none.

import { puzzleRecord } from "../board/puzzle.js";
import { reason } from "../ui/notices.js";
import { post } from "./server.js";

/**
 * Empty if it cannot be had: it is a courtesy, and the page goes on without it.
 * @param {Puzzle} puzzle @param {AbortSignal} signal @returns {Promise<string>}
 */
export async function standing(puzzle, signal) {
  try {
    /** @type {Solution} */
    const { status } = await post("solve", { ...puzzleRecord(puzzle), conflict: false }, signal);
    if (status === "unique") return (await post("grade", puzzleRecord(puzzle), signal)).difficulty;
    return { none: "no answer", multiple: "several answers", timeout: "" }[status];
  } catch (error) {
    reason(error);
    return "";
  }
}
