// Zoom and pan, by moving the view box over a drawing.

/** @import { Drawing } from "./drawing.js" */
import { UNIT } from "./shapes.js";

/** The closest view still shows this many cells across. */
const CLOSEST = 4;

export class Viewport {
  zoom = 1;
  /** The middle of the view, in cells. */
  #middle = { x: 0, y: 0 };

  /** @param {Drawing} drawing */
  constructor(drawing) {
    this.drawing = drawing;
    this.fit();
  }

  fit() {
    this.zoom = 1;
    this.#show();
  }

  /** The place on the board under a place on the screen. @param {Point} screen @returns {Point} */
  toBoard({ x, y }) {
    const matrix = this.drawing.element.getScreenCTM()?.inverse();
    const point = new DOMPoint(x, y).matrixTransform(matrix);
    return { x: point.x / UNIT, y: point.y / UNIT };
  }

  /** Zoom, and bring what was under `from` to `to`. @param {number} factor @param {Point} from @param {Point} to */
  pinch(factor, from, to) {
    const held = this.toBoard(from);
    this.zoomBy(factor);
    const now = this.toBoard(to);
    this.#middle = { x: this.#middle.x + held.x - now.x, y: this.#middle.y + held.y - now.y };
    this.#show();
  }

  /** @param {number} factor */
  zoomBy(factor) {
    const { height, width } = this.drawing.puzzle.grid;
    this.zoom = Math.max(1, Math.min(this.zoom * factor, Math.max(height, width) / CLOSEST));
    this.#show();
  }

  /** Pan just far enough to show a cell. @param {number} cell */
  reveal(cell) {
    const [row, column] = this.drawing.puzzle.grid.cell(cell);
    const { width, height } = this.drawing.bounds;
    const [across, down] = [width, height].map((side) =>
      Math.max(side / UNIT / this.zoom / 2 - 1.1, 0),
    );
    this.#middle = {
      x: clamp(this.#middle.x, column + 0.5 - across, column + 0.5 + across),
      y: clamp(this.#middle.y, row + 0.5 - down, row + 0.5 + down),
    };
    this.#show();
  }

  #show() {
    // A zoomed board spreads over all the room that the page has for it.
    this.drawing.element.parentElement?.classList.toggle("zoomed", this.zoom > 1);
    const all = this.drawing.bounds;
    const [width, height] = [all.width / this.zoom, all.height / this.zoom];
    const x = clamp(this.#middle.x * UNIT - width / 2, all.x, all.x + all.width - width);
    const y = clamp(this.#middle.y * UNIT - height / 2, all.y, all.y + all.height - height);
    this.#middle = { x: (x + width / 2) / UNIT, y: (y + height / 2) / UNIT };
    this.drawing.element.setAttribute("viewBox", `${x} ${y} ${width} ${height}`);
  }
}

/** @param {number} value @param {number} low @param {number} high */
function clamp(value, low, high) {
  return Math.max(low, Math.min(value, high));
}
