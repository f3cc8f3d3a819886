// A save at a glance: its board as it stands, and how far along it is.

import { settle } from "../board/pieces.js";
import { EMPTY, isGiven, readPuzzle, regionsOf } from "../board/puzzle.js";
import { Game } from "../play/game.js";
import { clockText } from "../play/timer.js";
import { versionsOf } from "../set/edits.js";
import { counted } from "../ui/dom.js";

/**
 * @param {Saved} saved @param {Genre} kind
 * @returns {{ puzzle: Puzzle, marks?: Marks, progress: string }}
 */
export function summary(saved, kind) {
  if (saved.kind === "draft") {
    const puzzle = versionsOf(kind, saved)[saved.position];
    const clues = puzzle.clues.filter((clue) => clue !== EMPTY).length;
    const progress = {
      numbers: counted(clues, "clue"),
      blocks: counted(clues, "black cell"),
      regions: counted(regionsOf(puzzle).length, "region"),
    }[kind.clues];
    return { puzzle, progress };
  }
  const puzzle = readPuzzle(saved.puzzle, kind);
  const marks = new Game(puzzle, () => {}).restore(saved).marks;
  const time = clockText(saved.seconds);
  if (saved.solved) return { puzzle, marks, progress: `solved in ${time}` };
  const free = puzzle.grid.cells.filter((cell) => !isGiven(puzzle, cell));
  const [done, how] =
    kind.marks === "pieces"
      ? [settle(puzzle, marks).letters.size, "in pieces"]
      : [free.filter((cell) => marks[cell]).length, "marked"];
  return { puzzle, marks, progress: `${done} of ${counted(free.length, "cell")} ${how} · ${time}` };
}
