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

  /**
   * Zoom, and bring what was under `from` to `to`.
   * @param {number} factor
   * @param {Point} from
   * @param {Point} to
   */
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
    const { element } = this.drawing;
    // The element may be wider or taller than the view box, and then shows more.
    const shape = (this.zoom > 1 && element.clientWidth / element.clientHeight) || width / height;
    const x = within(this.#middle.x * UNIT, Math.max(width, height * shape), all.x, all.width);
    const y = within(this.#middle.y * UNIT, Math.max(height, width / shape), all.y, all.height);
    this.#middle = { x: x / UNIT, y: y / UNIT };
    element.setAttribute("viewBox", `${x - width / 2} ${y - height / 2} ${width} ${height}`);
  }
}

/**
 * The nearest middle for a view of this `span` that keeps it on the sheet.
 * @param {number} middle @param {number} span @param {number} start @param {number} length
 */
function within(middle, span, start, length) {
  const half = Math.min(span, length) / 2;
  return clamp(middle, start + half, start + length - half);
}

/** @param {number} value @param {number} low @param {number} high */
function clamp(value, low, high) {
  return Math.max(low, Math.min(value, high));
}
