// A board on the page: a drawing that can be zoomed, and drawn on with a tool.

import { el } from "../ui/dom.js";
import { Cursor } from "./cursor.js";
import { Drawing } from "./drawing.js";
import { ARROWS } from "./grid.js";
import { noMarks } from "./marks.js";
import { followPointers } from "./pointer.js";
import { describe } from "./puzzle.js";
import { UNIT, squares } from "./shapes.js";
import { Viewport } from "./viewport.js";

/** Boards with a side longer than this get zoom buttons. */
const SMALL = 10;

export class Board {
  #spoken = el("div", { class: "unseen", "aria-live": "polite" });

  /**
   * @param {Puzzle} puzzle
   * @param {Tool | null} tool
   * @param {() => void} abandon takes back the stroke in hand
   */
  constructor(puzzle, tool = null, abandon = () => {}) {
    this.tool = tool;
    this.marks = noMarks(puzzle);
    this.drawing = new Drawing(puzzle, true);
    this.drawing.element.setAttribute("aria-hidden", "true");
    this.viewport = new Viewport(this.drawing);
    this.cursor = new Cursor(this.drawing);
    this.element = el(
      "div",
      { class: "board", tabindex: 0, role: "application", "aria-roledescription": "puzzle board" },
      this.drawing.element,
      this.#spoken,
    );
    this.#measure();
    this.element.addEventListener("keydown", (event) => this.press(event));
    this.element.addEventListener("blur", () => this.element.classList.remove("pointing"));
    followPointers(
      this.element,
      this.viewport,
      (point, button) => this.#begin(point, button),
      abandon,
    );

    /** @type {Command[]} */
    this.zoomCommands = [
      { label: "Zoom out", icon: "minus", keys: ["-"], run: () => this.viewport.zoomBy(1 / 1.4) },
      { label: "Zoom in", icon: "plus", keys: ["+", "="], run: () => this.viewport.zoomBy(1.4) },
    ];
  }

  get puzzle() {
    return this.drawing.puzzle;
  }

  /** @param {Puzzle} puzzle */
  showPuzzle(puzzle) {
    const resized = puzzle.grid !== this.puzzle.grid;
    this.drawing.drawPuzzle(puzzle);
    if (!resized) return;
    this.#measure();
    this.viewport.fit();
    this.cursor.moveTo(-1);
    this.cursor.chosen = false;
  }

  /** @param {Marks} marks @param {Parameters<Drawing["drawMarks"]>[1]} [extras] */
  showMarks(marks, extras) {
    this.marks = marks;
    this.drawing.drawMarks(marks, extras);
  }

  /** @param {Overlay} overlay */
  showOverlay(overlay) {
    this.drawing.drawOverlay(overlay);
  }

  /** Bring into view all that an overlay points out. @param {Overlay} overlay */
  reveal({ because = [], proposed = [], broken = [], wrong = [] }) {
    const { grid } = this.puzzle;
    const slots = [...because, ...proposed.map(([slot]) => slot), ...broken.flat(), ...wrong];
    this.viewport.reveal(slots.flatMap((slot) => grid.cellsOf(slot)));
  }

  /** Pick out the cell that a sentence names. @param {Cell | null} cell */
  pointAt(cell) {
    const { grid } = this.puzzle;
    this.drawing.draw("pointed", cell ? squares(grid, [grid.index(cell)], 1) : "");
    if (cell) this.viewport.reveal([grid.index(cell)]);
  }

  /** The keys go to the board, but its cursor stays hidden until one is pressed. */
  takeFocus() {
    this.element.focus({ preventScroll: true });
    this.element.classList.add("pointing");
  }

  #measure() {
    const { grid } = this.puzzle;
    const { width, height } = this.drawing.bounds;
    this.element.classList.toggle("large", Math.max(grid.height, grid.width) > SMALL);
    this.element.style.setProperty("--across", `${width / UNIT}`);
    this.element.style.setProperty("--down", `${height / UNIT}`);
    this.element.setAttribute(
      "aria-label",
      `${describe(this.puzzle)}. Arrow keys move; question mark lists the keys.`,
    );
  }

  /** @param {Point} point @param {Button} button */
  #begin(point, button) {
    this.takeFocus();
    if (this.viewport.isUnderRuler(point)) return null;
    const stroke = this.tool?.begin(point, button, this.cursor) ?? null;
    const cell = this.puzzle.grid.at(point);
    this.cursor.moveTo(cell);
    this.cursor.chosen ||= cell >= 0;
    return stroke;
  }

  /** Takes the focus if it has a use for the key. @param {KeyboardEvent} event */
  press(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const used = this.tool?.key(event, this.cursor);
    const step = ARROWS[event.key];
    if (step) this.cursor.moveTo(this.cursor.beside(step));
    if (!used && !step) return;
    event.preventDefault();
    this.takeFocus();
    this.cursor.chosen = true;
    this.element.classList.remove("pointing");
    this.viewport.reveal([this.cursor.cell]);
    this.#spoken.textContent = this.cursor.spoken(this.marks);
  }
}
