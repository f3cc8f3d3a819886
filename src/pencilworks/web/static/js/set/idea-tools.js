// The editor's tools for locking clues, and for marking the cells that may be used.

/** @import { Draft } from "./draft.js" */
import { edgeTool } from "../board/edge-tool.js";
import { BLANK, INK } from "../board/ink.js";
import { EMPTY } from "../board/puzzle.js";

/** @param {Draft} draft @returns {Tool} */
export function lockTool(draft) {
  const hasClue = (/** @type {number} */ cell) => draft.puzzle.clues[cell] !== EMPTY;
  if (draft.puzzle.kind.clues !== "regions")
    return paintTool(draft, "locked", hasClue, "Lock or unlock; drag for more");
  /** @type {Sheet} */
  const sheet = {
    get: (slot) => (draft.puzzle.locked.has(slot) ? INK : BLANK),
    set: (slot, value) => draft.puzzle.walls.has(slot) && draft.flag("locked", slot, value === INK),
    commit: () => draft.commit(),
  };
  return {
    ...edgeTool(() => draft.puzzle, sheet, ""),
    touch: [["Drag along walls", "Lock or unlock them"]],
    help: [
      ["Drag along walls", "Lock or unlock them"],
      ["W, A, S, D", "The wall above, left, below, right"],
    ],
  };
}

/** @param {Draft} draft @returns {Tool} */
export function usableTool(draft) {
  return paintTool(draft, "usable", () => true, "Mark or unmark; drag for more");
}

/**
 * @param {Draft} draft @param {"locked" | "usable"} name
 * @param {(cell: number) => boolean} takes @param {string} meaning
 * @returns {Tool}
 */
function paintTool(draft, name, takes, meaning) {
  return {
    touch: [["Tap", meaning]],
    help: [["Click, Space", meaning]],
    begin(point) {
      /** Fixed by the first cell. @type {boolean | undefined} */
      let on;
      const move = (/** @type {Point} */ to) => {
        const cell = draft.puzzle.grid.at(to);
        if (cell >= 0 && takes(cell))
          draft.flag(name, cell, (on ??= !draft.puzzle[name].has(cell)));
      };
      move(point);
      return { move, end: () => draft.commit() };
    },
    key({ key }, { cell }) {
      if (key !== " " && key !== "Enter") return false;
      if (takes(cell)) draft.flag(name, cell, !draft.puzzle[name].has(cell));
      draft.commit();
      return true;
    },
  };
}
