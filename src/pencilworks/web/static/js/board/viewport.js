// Zoom and pan, by moving the view box over a drawing.

/** @import { Drawing } from "./drawing.js" */
import { RULER } from "./rulers.js";
import { UNIT } from "./shapes.js";

/** The closest view still shows this many cells across. */
const CLOSEST = 4;
/** Room left round what is revealed, in cells: enough to clear the rulers. */
const CLEARANCE = 0.6;

const AXES = /** @type {const} */ (["x", "y"]);

export class Viewport {
  zoom = 1;
  /** The middle of the view, in cells. */
  #middle = { x: 0, y: 0 };
  /** How much is in view, in cells. */
  #span = { x: 0, y: 0 };

  /** @param {Drawing} drawing */
  constructor(drawing) {
    this.drawing = drawing;
    this.fit();
    new ResizeObserver(() => this.#show()).observe(drawing.element);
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

  /** Whether a pinned ruler hides this place on the board. @param {Point} point */
  isUnderRuler(point) {
    return AXES.some((axis) => {
      const end = this.#middle[axis] - this.#span[axis] / 2 + RULER / UNIT;
      return end > 0 && point[axis] < end;
    });
  }

  /** Pan, and zoom out, just far enough to show these cells. @param {number[]} cells */
  reveal(cells) {
    if (this.zoom === 1 || cells.length === 0) return;
    const places = cells.map((cell) => this.drawing.puzzle.grid.cell(cell));
    const extent = (/** @type {number[]} */ all) => [
      Math.min(...all) - CLEARANCE,
      Math.max(...all) + 1 + CLEARANCE,
    ];
    const box = { x: extent(places.map(([, x]) => x)), y: extent(places.map(([y]) => y)) };
    const fits = AXES.map((axis) => this.#span[axis] / (box[axis][1] - box[axis][0]));
    this.zoomBy(Math.min(1, ...fits));
    for (const axis of AXES) {
      const [[first, last], half] = [box[axis], this.#span[axis] / 2];
      this.#middle[axis] = clamp(this.#middle[axis], last - half, first + half);
    }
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
    const [across, down] = [Math.max(width, height * shape), Math.max(height, width / shape)];
    const x = within(this.#middle.x * UNIT, across, all.x, all.width);
    const y = within(this.#middle.y * UNIT, down, all.y, all.height);
    this.#middle = { x: x / UNIT, y: y / UNIT };
    this.#span = { x: across / UNIT, y: down / UNIT };
    this.drawing.rulers.pin(x - across / 2, y - down / 2);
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
