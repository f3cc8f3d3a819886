// The numbers of the rows and columns. On a zoomed board they stay at the edges of the view.

/** @import { Grid } from "./grid.js" */
import { fill, svg } from "../ui/dom.js";
import { UNIT } from "./shapes.js";

/** The breadth of a ruler, in SVG units. It stops short of the frame. */
export const RULER = 0.5 * UNIT;
export const MARGIN = 0.55 * UNIT;

export class Rulers {
  #columns = svg("g");
  #rows = svg("g");
  #corner = svg("rect", { x: -MARGIN, y: -MARGIN, width: RULER, height: RULER });
  element = svg("g", { class: "labels" }, this.#columns, this.#rows, this.#corner);

  /** @param {Grid} grid */
  draw({ height, width }) {
    const numbers = (/** @type {number} */ length, /** @type {string} */ axis) =>
      Array.from({ length }, (_, n) =>
        svg("text", { x: -11, y: -11, [axis]: (n + 0.5) * UNIT }, `${n + 1}`),
      );
    const strip = (/** @type {number} */ length, /** @type {string} */ way) =>
      svg("rect", {
        x: -MARGIN,
        y: -MARGIN,
        width: RULER,
        height: RULER,
        [way]: length * UNIT + 2 * MARGIN,
      });
    fill(this.#columns, strip(width, "width"), ...numbers(width, "x"));
    fill(this.#rows, strip(height, "height"), ...numbers(height, "y"));
  }

  /** @param {number} left @param {number} top the corner of the view */
  pin(left, top) {
    const [x, y] = [left, top].map((edge) => Math.max(edge + MARGIN, 0));
    this.#columns.setAttribute("transform", `translate(0 ${y})`);
    this.#rows.setAttribute("transform", `translate(${x} 0)`);
    this.#corner.setAttribute("transform", `translate(${x} ${y})`);
  }
}
