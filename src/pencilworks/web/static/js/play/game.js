// A player's marks with their history: moves, undo, redo and nested trials.

import { noMarks } from "../board/marks.js";

/** @implements {Sheet} */
export class Game {
  /** @type {Move[]} */
  moves = [];
  /** How many of the moves are on the board. The rest can be redone. */
  position = 0;
  /** The position at which each open trial began, outermost first. @type {number[]} */
  trials = [];
  /** What each slot held before the stroke in hand. @type {Map<number, number>} */
  #stroke = new Map();

  /** @param {Puzzle} puzzle @param {(settled: boolean) => void} changed false in mid-stroke */
  constructor(puzzle, changed) {
    this.marks = noMarks(puzzle);
    this.changed = changed;
  }

  get drawing() {
    return this.#stroke.size > 0;
  }

  get canUndo() {
    return this.position > (this.trials.at(-1) ?? 0);
  }

  get canRedo() {
    return this.position < this.moves.length;
  }

  /** @returns {Progress} */
  get progress() {
    return { moves: this.moves, position: this.position, trials: this.trials };
  }

  /** @param {number} slot */
  get(slot) {
    return this.marks[slot];
  }

  /** @param {number} slot @param {number} value */
  set(slot, value) {
    if (this.#write(slot, value)) this.changed(false);
  }

  commit() {
    /** @type {Move} */
    const move = [];
    for (const [slot, before] of this.#stroke) {
      if (before !== this.marks[slot]) move.push([slot, before, this.marks[slot]]);
    }
    if (!this.drawing) return;
    this.#stroke.clear();
    if (move.length) this.moves.splice(this.position++, Infinity, move);
    this.changed(true);
  }

  abandon() {
    for (const [slot, before] of this.#stroke) this.marks[slot] = before;
    this.commit();
  }

  /** Several changes as one move. @param {Iterable<Change>} changes */
  play(changes) {
    for (const [slot, value] of changes) this.#write(slot, value);
    this.commit();
  }

  undo() {
    if (this.canUndo) this.goTo(this.position - 1);
  }

  redo() {
    if (this.canRedo) this.goTo(this.position + 1);
  }

  /**
   * Trials that began after `position` end. Later moves stay, to be redone.
   * @param {number} position
   */
  goTo(position) {
    this.marks = this.marksAt(position);
    this.position = position;
    this.trials = this.trials.filter((start) => start <= position);
    this.#stroke.clear();
    this.changed(true);
  }

  /** @param {number} position */
  marksAt(position) {
    const marks = new Uint8Array(this.marks.length);
    for (const move of this.moves.slice(0, position))
      for (const [slot, , after] of move) marks[slot] = after;
    return marks;
  }

  startTrial() {
    this.trials.push(this.position);
    this.changed(true);
  }

  keepTrial() {
    this.trials.pop();
    this.changed(true);
  }

  dropTrial() {
    this.goTo(this.trials.pop() ?? this.position);
  }

  /** @param {Progress} progress */
  restore({ moves, position, trials }) {
    Object.assign(this, { moves, position, trials });
    this.marks = this.marksAt(position);
    this.#stroke.clear();
    return this;
  }

  /** @param {number} slot @param {number} value */
  #write(slot, value) {
    if (this.marks[slot] === value) return false;
    if (!this.#stroke.has(slot)) this.#stroke.set(slot, this.marks[slot]);
    this.marks[slot] = value;
    return true;
  }
}
