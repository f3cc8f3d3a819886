// The puzzle being set, with its undo history.

import { BLANK, INK } from "../board/ink.js";
import { EMPTY } from "../board/puzzle.js";
import { editBetween, versionsOf } from "./edits.js";
import { resized } from "./reshape.js";

/** As a sheet, its edges hold the region walls. @implements {Sheet} */
export class Draft {
  /** @type {Puzzle[]} */
  #versions;
  /** Edit n leads from version n to the next. @type {Edit[]} */
  #edits = [];
  #position = 0;
  /** The field whose letters the last edit holds, while more may join them. */
  #typing = "";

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
    return this.#position < this.#edits.length;
  }

  /** @returns {DraftHistory} */
  get history() {
    const start = editBetween(null, this.#versions[0]);
    return { start, edits: this.#edits, position: this.#position };
  }

  /** @param {DraftHistory} history */
  restore(history) {
    this.#versions = versionsOf(this.puzzle.kind, history);
    this.#edits = history.edits;
    this.#position = history.position;
    this.#typing = "";
    this.puzzle = this.#versions[this.#position];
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
    this.flag("locked", slot, false);
    this.changed(false);
  }

  /** @param {number} cell @param {string} token */
  setClue(cell, token) {
    if (this.puzzle.clues[cell] === token) return;
    this.puzzle = { ...this.puzzle, clues: this.puzzle.clues.with(cell, token) };
    if (token === EMPTY) this.flag("locked", cell, false);
    this.changed(false);
  }

  /** @param {"locked" | "usable"} name @param {number} slot @param {boolean} on */
  flag(name, slot, on) {
    if (this.puzzle[name].has(slot) === on) return;
    const slots = new Set(this.puzzle[name]);
    if (!slots.delete(slot)) slots.add(slot);
    this.puzzle = { ...this.puzzle, [name]: slots };
    this.changed(false);
  }

  /** @param {Edit} extras */
  commit(extras = {}) {
    const last = this.#versions[this.#position];
    if (this.puzzle === last) return;
    this.#edits.splice(this.#position, Infinity, { ...editBetween(last, this.puzzle), ...extras });
    this.#versions.splice(++this.#position, Infinity, this.puzzle);
    this.#typing = "";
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

  /** Letters typed in a row are one edit. @param {"title" | "author"} field @param {string} text */
  type(field, text) {
    if (this.#typing === field) this.#position -= 1;
    this.replace({ ...this.puzzle, [field]: text });
    this.#typing = field;
  }

  /**
   * Changes of size in a row all start from the board before the first, so that what one cuts off
   * comes back with the next.
   * @param {number} height @param {number} width
   */
  resize(height, width) {
    let first = this.#position;
    while (this.#edits[first - 1]?.resized) first -= 1;
    this.puzzle = resized(this.#versions[first], height, width);
    this.commit({ resized: true });
  }

  /** Undo with -1, redo with 1. @param {number} by */
  step(by) {
    if (!this.#versions[this.#position + by]) return;
    this.#position += by;
    this.#typing = "";
    this.puzzle = this.#versions[this.#position];
    this.changed(true);
  }
}
