// A board as a still picture, for lists, examples and paper.

import { Drawing } from "./drawing.js";

/** @param {Puzzle} puzzle @param {Marks} [marks] @param {Overlay} [overlay] */
export function picture(puzzle, marks, overlay) {
  const drawing = new Drawing(puzzle, false);
  if (marks) drawing.drawMarks(marks);
  if (overlay) drawing.drawOverlay(overlay);
  const { x, y, width, height } = drawing.bounds;
  drawing.element.setAttribute("viewBox", `${x} ${y} ${width} ${height}`);
  drawing.element.setAttribute("aria-hidden", "true");
  return drawing.element;
}
