// The puzzle being set, with its undo history.

import { BLANK, INK } from "../board/ink.js";

/** As a sheet, its edges hold the region walls. @implements {Sheet} */
export class Draft {
  /** @type {Puzzle[]} */
  #versions;
  #position = 0;

  /** @param {Puzzle} puzzle @param {(settled: boolean) => void} changed false in mid-stroke */
  constructor(puzzle, changed) {
    this.puzzle = puzzle;
    this.changed = changed;
    this.#versions = [puzzle];
  }

  get canUndo() {
    return this.#position > 0;
  }

  get canRedo() {
    return this.#position + 1 < this.#versions.length;
  }

  /** @param {number} slot */
  get(slot) {
    return this.puzzle.walls.has(slot) ? INK : BLANK;
  }

  /**
   * A join has no place in a puzzle, so it only erases a wall.
   * @param {number} slot
   * @param {number} value
   */
  set(slot, value) {
    if (this.puzzle.walls.has(slot) === (value === INK)) return;
    const walls = new Set(this.puzzle.walls);
    if (!walls.delete(slot)) walls.add(slot);
    this.puzzle = { ...this.puzzle, walls };
    this.changed(false);
  }

  /** @param {number} cell @param {string} token */
  setClue(cell, token) {
    if (this.puzzle.clues[cell] === token) return;
    this.puzzle = { ...this.puzzle, clues: this.puzzle.clues.with(cell, token) };
    this.changed(false);
  }

  commit() {
    if (this.puzzle === this.#versions[this.#position]) return;
    this.#versions.splice(++this.#position, Infinity, this.puzzle);
    this.changed(true);
  }

  abandon() {
    this.puzzle = this.#versions[this.#position];
    this.changed(false);
  }

  /** @param {Puzzle} puzzle */
  replace(puzzle) {
    this.puzzle = puzzle;
    this.commit();
  }

  /** Undo with -1, redo with 1. @param {number} by */
  step(by) {
    if (!this.#versions[this.#position + by]) return;
    this.#position += by;
    this.puzzle = this.#versions[this.#position];
    this.changed(true);
  }
}
