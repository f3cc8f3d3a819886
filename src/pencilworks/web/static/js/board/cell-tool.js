// Shading cells, as on puzz.link: left shades, right marks white, a tap goes round all three.

import { ARROWS } from "./grid.js";
import { BLANK, INK, NOTE } from "./ink.js";
import { BLACK, isGiven } from "./puzzle.js";

/** What a press turns a slot into. @param {number} value @param {Button} button */
export function pressed(value, button) {
  if (button === "touch") return (value + 1) % 3;
  const wanted = button === "left" ? INK : NOTE;
  return value === wanted ? BLANK : wanted;
}

/** The button that each key stands for. @type {Record<string, Button>} */
const KEYS = {
  " ": "touch",
  Enter: "touch",
  x: "left",
  1: "left",
  ".": "right",
  c: "right",
  2: "right",
};

/** @param {Puzzle} puzzle @param {Sheet} sheet @returns {Tool} */
export function cellTool(puzzle, sheet) {
  const { grid, kind } = puzzle;
  const free = (/** @type {number} */ cell) => cell >= 0 && !isGiven(puzzle, cell);
  const grey = (/** @type {number} */ cell) => {
    if (cell >= 0 && puzzle.clues[cell] !== BLACK) sheet.set(cell, sheet.get(cell) ? BLANK : NOTE);
  };

  return {
    touch: [
      ["Tap", "Shaded, white, undecided in turn"],
      ["Drag", "Do to each cell what a tap does to the first"],
    ],
    help: [
      ["Left click", "Shade; drag to shade more"],
      ["Right click", "Mark white"],
      ["Tap, Space", "Shaded, white, undecided in turn"],
      ["X, 1", "Shade"],
      ["C, 2", "Mark white"],
      ["Delete", "Undecided"],
      ["Shift+Arrow", "Copy this cell’s mark to the next"],
    ],

    begin(point, button) {
      const start = grid.at(point);
      const painted = new Set();
      let dragged = false;
      /** Fixed by the first cell that takes a mark. @type {number | null} */
      let value = null;
      const paint = (/** @type {number} */ cell) => {
        if (!free(cell) || painted.has(cell)) return;
        value ??= pressed(sheet.get(cell), button);
        if (value === INK && painted.size >= (kind.drag_limit ?? Infinity)) return;
        painted.add(cell);
        sheet.set(cell, value);
      };
      paint(start);
      return {
        move(to) {
          dragged ||= grid.at(to) !== start;
          paint(grid.at(to));
        },
        end() {
          if (!dragged && !free(start)) grey(start);
          sheet.commit();
        },
      };
    },

    key(event, cursor) {
      const { cell } = cursor;
      const button = KEYS[event.key] ?? KEYS[event.key.toLowerCase()];
      if (event.shiftKey && event.key in ARROWS) {
        const next = cursor.beside(ARROWS[event.key]);
        if (free(next)) sheet.set(next, free(cell) ? sheet.get(cell) : NOTE);
      } else if (event.key === "Delete" || event.key === "Backspace") sheet.set(cell, BLANK);
      else if (!button) return false;
      else if (free(cell)) sheet.set(cell, pressed(sheet.get(cell), button));
      else grey(cell);
      sheet.commit();
      return true;
    },
  };
}
