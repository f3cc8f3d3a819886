// A board as a still picture, for lists, examples and paper.

import { Drawing } from "./drawing.js";

/** @param {Puzzle} puzzle @param {Marks} [marks] */
export function picture(puzzle, marks) {
  const drawing = new Drawing(puzzle, false);
  if (marks) drawing.drawMarks(marks);
  const { x, y, width, height } = drawing.bounds;
  drawing.element.setAttribute("viewBox", `${x} ${y} ${width} ${height}`);
  drawing.element.setAttribute("aria-hidden", "true");
  return drawing.element;
}
