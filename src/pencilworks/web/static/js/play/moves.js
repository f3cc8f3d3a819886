// The commands on a game's history, for its toolbar and its keys.

/** @import { Game } from "./game.js" */
import { BLANK } from "../board/ink.js";
import { madeMarks } from "../board/marks.js";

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
