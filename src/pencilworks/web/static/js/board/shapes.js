// SVG path data for the things on a board. Each layer is one path, so a redraw is cheap.

/** @import { Grid } from "./grid.js" */

/** The side of a cell, in SVG units. */
export const UNIT = 40;
const HALF = UNIT / 2;

/** The middle of a cell or an edge. @param {Grid} grid @param {number} slot */
export function centre(grid, slot) {
  const [row, column] = grid.cell(slot % grid.area);
  const side = Math.floor(slot / grid.area);
  return [column * UNIT + (side === 1 ? UNIT : HALF), row * UNIT + (side === 2 ? UNIT : HALF)];
}

/**
 * @param {Grid} grid @param {Iterable<number>} slots
 * @param {(x: number, y: number, upright: boolean) => string} draw
 */
function each(grid, slots, draw) {
  let data = "";
  for (const slot of slots) {
    const [x, y] = centre(grid, slot);
    data += draw(x, y, slot < 2 * grid.area);
  }
  return data;
}

/** @param {Grid} grid @param {Iterable<number>} cells */
export function squares(grid, cells, inset = 0) {
  const [r, side] = [HALF - inset, UNIT - 2 * inset];
  return each(grid, cells, (x, y) => `M${x - r} ${y - r}h${side}v${side}h${-side}z`);
}

/** @param {Grid} grid @param {Iterable<number>} slots @param {number} r */
export function circles(grid, slots, r) {
  const arc = `a${r} ${r} 0 1 0`;
  return each(grid, slots, (x, y) => `M${x - r} ${y}${arc} ${2 * r} 0${arc} ${-2 * r} 0`);
}

/** @param {Grid} grid @param {Iterable<number>} slots @param {number} r */
export function crosses(grid, slots, r) {
  return each(
    grid,
    slots,
    (x, y) => `M${x - r} ${y - r}l${2 * r} ${2 * r}m0 ${-2 * r}l${-2 * r} ${2 * r}`,
  );
}

/** Lines along edges. @param {Grid} grid @param {Iterable<number>} slots */
export function walls(grid, slots) {
  return each(grid, slots, (x, y, upright) =>
    upright ? `M${x} ${y - HALF}v${UNIT}` : `M${x - HALF} ${y}h${UNIT}`,
  );
}

/** Lines across edges, from centre to centre. @param {Grid} grid @param {Iterable<number>} slots */
export function joins(grid, slots) {
  return each(grid, slots, (x, y, upright) =>
    upright ? `M${x - HALF} ${y}h${UNIT}` : `M${x} ${y - HALF}v${UNIT}`,
  );
}

/**
 * The boundary of each group, with a shared side drawn once.
 * @param {Grid} grid @param {number[][]} groups
 */
export function outlines(grid, groups) {
  const sides = new Set();
  for (const cells of groups) {
    const inside = new Set(cells);
    for (const cell of inside) {
      const [x, y] = centre(grid, cell);
      const open = (/** @type {Cell} */ step) => !inside.has(grid.beside(cell, step));
      if (open([-1, 0])) sides.add(`M${x - HALF} ${y - HALF}h${UNIT}`);
      if (open([1, 0])) sides.add(`M${x - HALF} ${y + HALF}h${UNIT}`);
      if (open([0, -1])) sides.add(`M${x - HALF} ${y - HALF}v${UNIT}`);
      if (open([0, 1])) sides.add(`M${x + HALF} ${y - HALF}v${UNIT}`);
    }
  }
  return [...sides].join("");
}

/** @param {Grid} grid */
export function rulings({ height, width }) {
  let data = "";
  for (let row = 1; row < height; row++) data += `M0 ${row * UNIT}H${width * UNIT}`;
  for (let column = 1; column < width; column++) data += `M${column * UNIT} 0V${height * UNIT}`;
  return data;
}

/** Diagonal strokes over cells. @param {Grid} grid @param {Iterable<number>} cells */
export function hatching(grid, cells) {
  const strokes = (/** @type {number} */ x, /** @type {number} */ y) =>
    `M${x - HALF} ${y}l${HALF} ${-HALF}m${HALF} 0l${-UNIT} ${UNIT}m${HALF} 0l${HALF} ${-HALF}`;
  return each(grid, cells, strokes);
}

/**
 * A small padlock in the corner of each cell, or on the middle of each edge.
 * @param {Grid} grid @param {number[]} slots
 */
export function padlocks(grid, slots) {
  const body = "m-4.5 -1h1.2v-2a3.3 3.3 0 0 1 6.6 0v2h1.2v7h-9z";
  const hole = "m2.7 0h3.6v-2a1.8 1.8 0 0 0 -3.6 0z";
  return slots
    .map((slot) => {
      const [x, y] = centre(grid, slot);
      const aside = slot < grid.area ? 13 : 0;
      return `M${x + aside} ${y - aside}${body}${hole}`;
    })
    .join("");
}
