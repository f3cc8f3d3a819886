// A draft's answers, with the one that its setter has chosen kept first from edit to edit.

import { post } from "../page/server.js";
import { reason } from "../ui/notices.js";

export const RIVALS = 4;

/**
 * `kept` says whether `chosen` is still one of several answers.
 * @param {PuzzleRecord} record @param {string[] | undefined} chosen @param {AbortSignal} signal
 */
export async function solveKeeping(record, chosen, signal) {
  /** @type {Solution} */
  const solution = await post("solve", { ...record, limit: RIVALS }, signal);
  if (!chosen || solution.status !== "multiple") return { solution, kept: false };
  const others = solution.answers.filter((rows) => `${rows}` !== `${chosen}`);
  const kept = others.length < solution.answers.length || (await isAnswer(record, chosen, signal));
  signal.throwIfAborted();
  if (kept) solution.answers = [chosen, ...others].slice(0, RIVALS);
  return { solution, kept };
}

/** @param {PuzzleRecord} record @param {string[]} rows @param {AbortSignal} signal */
async function isAnswer(record, rows, signal) {
  try {
    return Boolean((await post("review", { ...record, state: rows }, signal)).solved);
  } catch (error) {
    reason(error); // Rows of another size, or with other black cells, are refused.
    return false;
  }
}
