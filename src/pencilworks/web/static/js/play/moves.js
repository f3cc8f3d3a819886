// The ways to change a game: the tool that marks its board, and the commands on its history.

/** @import { Game } from "./game.js" */
import { cellTool } from "../board/cell-tool.js";
import { edgeTool } from "../board/edge-tool.js";
import { BLANK } from "../board/ink.js";
import { madeMarks } from "../board/marks.js";

/** @param {Puzzle} puzzle @param {Game} game */
export function markingTool(puzzle, game) {
  return puzzle.kind.marks === "pieces"
    ? edgeTool(() => puzzle, game, "Join cells into one piece")
    : cellTool(puzzle, game);
}

/** @param {Game} game */
export function moveCommands(game) {
  const clear = () => game.play(madeMarks(game.marks).map(([slot]) => [slot, BLANK]));
  return {
    undo: { label: "Undo", icon: "undo", keys: ["Z", "Ctrl+Z"], run: () => game.undo() },
    redo: {
      label: "Redo",
      icon: "redo",
      keys: ["Y", "Ctrl+Y", "Ctrl+Shift+Z"],
      run: () => game.redo(),
    },
    clear: {
      label: "Clear the board",
      icon: "broom",
      keys: ["Ctrl+Delete", "Ctrl+Backspace"],
      run: clear,
    },
    trial: { label: "Trial", icon: "trial", keys: ["T"], run: () => game.startTrial() },
    keep: { label: "Keep the trial", icon: "check", keys: ["K"], run: () => game.keepTrial() },
    drop: { label: "Drop the trial", icon: "close", keys: ["R"], run: () => game.dropTrial() },
  };
}
