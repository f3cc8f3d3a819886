// The cell that the keyboard acts on, and what a screen reader says of it.

/** @import { Drawing } from "./drawing.js" */
import { ARROWS } from "./grid.js";
import { INK, NOTE } from "./ink.js";
import { BLACK, EMPTY, isGiven } from "./puzzle.js";
import { squares } from "./shapes.js";

const SIDES = ["above", "left", "right", "below"];

export class Cursor {
  cell = 0;
  /** False while it is only where it happened to start. */
  chosen = false;

  /** @param {Drawing} drawing */
  constructor(drawing) {
    this.drawing = drawing;
    this.moveTo(0);
  }

  /** @param {number} cell -1 leaves it where it is */
  moveTo(cell) {
    const { grid } = this.drawing.puzzle;
    this.cell = Math.min(cell < 0 ? this.cell : cell, grid.area - 1);
    this.drawing.draw("cursor", squares(grid, [this.cell], 2.5));
  }

  /** The cell one step away, or -1. @param {Cell} step */
  beside(step) {
    return this.drawing.puzzle.grid.beside(this.cell, step);
  }

  /** Such as "r3c5, clue 4, shaded". @param {Marks} marks */
  spoken(marks) {
    const { puzzle } = this.drawing;
    const { grid, clues, kind, walls } = puzzle;
    const clue = clues[this.cell];
    const words = [grid.name(this.cell)];
    if (clue !== EMPTY)
      words.push(clue === BLACK ? "black" : `clue ${clue === "?" ? "without a number" : clue}`);
    if (puzzle.locked.has(this.cell)) words.push("locked");
    if (puzzle.usable.has(this.cell)) words.push("usable");
    if (kind.marks === "shading" && !isGiven(puzzle, this.cell)) {
      words.push(["undecided", "shaded", "white"][marks[this.cell]]);
    }
    Object.values(ARROWS).forEach((step, n) => {
      const slot = grid.between(this.cell, this.beside(step));
      if (walls.has(slot) || marks[slot] === INK) words.push(`wall ${SIDES[n]}`);
      if (marks[slot] === NOTE) words.push(`joined ${SIDES[n]}`);
    });
    return words.join(", ");
  }
}
