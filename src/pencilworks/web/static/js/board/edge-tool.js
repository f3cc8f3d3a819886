// Marking edges: a drag along them draws walls, and a drag between centres draws joins.

/** @import { Grid } from "./grid.js" */
import { pressed } from "./cell-tool.js";
import { ARROWS } from "./grid.js";
import { BLANK, INK, NOTE } from "./ink.js";
import { isOpenEdge } from "./puzzle.js";

/** A click farther than this from every line, in cells, is in the middle of its cell. */
const EDGE_REACH = 0.24;
/** A drag this long has shown its direction. */
const HEADING = 0.3;
/** A drag that runs this near a line draws walls. Regions have no joins to leave room for. */
const WALL_REACH = { pieces: 0.19, regions: 0.3 };
/** A drag this near a corner has reached it. */
const CORNER_REACH = 0.36;

/** @type {Record<string, Cell>} */
const SIDES = { w: [-1, 0], a: [0, -1], s: [1, 0], d: [0, 1] };

/**
 * @param {() => Puzzle} current @param {Sheet} sheet
 * @param {string} joining what a drag between centres does, for the key list
 * @returns {Tool}
 */
export function edgeTool(current, sheet, joining) {
  const open = (/** @type {number} */ slot) => isOpenEdge(current(), slot);

  return {
    touch: [
      ["Drag along a line", "Draw or erase walls"],
      ["Drag across lines", joining],
    ],
    help: [
      ["Drag along edges", "Draw or erase walls"],
      ["Drag between centres", joining],
      ["W, A, S, D", "Wall above, left, below, right"],
      ["Shift+Arrow", joining],
      ["Delete", "Erase this cell’s four edges"],
    ],

    begin(point, button) {
      const { grid, kind } = current();
      const reach = kind.clues === "regions" ? WALL_REACH.regions : WALL_REACH.pieces;
      let walling = false;
      /** Fixed by the first edge. @type {number | null} */
      let value = null;
      const paint = (/** @type {number} */ slot) => {
        if (!open(slot)) return;
        value ??= pressed(sheet.get(slot), walling ? "left" : "right");
        // An erasing drag takes only its own kind of mark.
        if (value !== BLANK || sheet.get(slot) === (walling ? INK : NOTE)) sheet.set(slot, value);
      };
      let farthest = 0;
      /** @type {((point: Point) => void) | undefined} */
      let follow;
      return {
        move(to) {
          farthest = Math.max(farthest, Math.hypot(to.x - point.x, to.y - point.y));
          if (farthest < HEADING) return;
          if (!follow) {
            walling = button !== "right" && offCourse(point, to) < reach;
            follow = (walling ? alongEdges : betweenCentres)(grid, point, paint);
          }
          follow(to);
        },
        end() {
          const slot = nearestEdge(grid, point);
          const onLine = Math.min(offLine(point.x), offLine(point.y)) < EDGE_REACH;
          const clicked = value === null && farthest < 0.5 && onLine && !cornerAt(point, 0.12);
          if (clicked && open(slot)) sheet.set(slot, pressed(sheet.get(slot), button));
          sheet.commit();
        },
      };
    },

    key(event, cursor) {
      const toward = (/** @type {Cell} */ step) =>
        current().grid.between(cursor.cell, cursor.beside(step));
      const toggle = (/** @type {number} */ slot, /** @type {Button} */ button) => {
        if (open(slot)) sheet.set(slot, pressed(sheet.get(slot), button));
      };
      const side = SIDES[event.key.toLowerCase()];
      if (side) toggle(toward(side), "left");
      else if (event.shiftKey && event.key in ARROWS) toggle(toward(ARROWS[event.key]), "right");
      else if (event.key === "Delete" || event.key === "Backspace") {
        for (const slot of Object.values(SIDES).map(toward).filter(open)) sheet.set(slot, BLANK);
      } else return false;
      sheet.commit();
      return true;
    },
  };
}

/** @param {number} coordinate */
function offLine(coordinate) {
  return Math.abs(coordinate - Math.round(coordinate));
}

/** How far a drag runs from the nearest line that goes its way. @param {Point} from @param {Point} to */
function offCourse(from, to) {
  const across = Math.abs(to.x - from.x) > Math.abs(to.y - from.y) ? "y" : "x";
  return offLine((from[across] + to[across]) / 2);
}

/** @param {Point} point @param {number} reach @returns {Point | null} */
function cornerAt({ x, y }, reach) {
  return Math.max(offLine(x), offLine(y)) < reach ? { x: Math.round(x), y: Math.round(y) } : null;
}

/** @param {Grid} grid @param {Point} point */
function nearestEdge(grid, { x, y }) {
  if (offLine(x) < offLine(y)) {
    const line = Math.round(x);
    return grid.between(grid.at({ x: line - 1, y }), grid.at({ x: line, y }));
  }
  const line = Math.round(y);
  return grid.between(grid.at({ x, y: line - 1 }), grid.at({ x, y: line }));
}

/** @param {Grid} grid @param {Point} start @param {(slot: number) => void} paint */
function alongEdges(grid, start, paint) {
  let last = cornerAt(start, EDGE_REACH);
  return (/** @type {Point} */ point) => {
    const corner = cornerAt(point, CORNER_REACH);
    if (!corner) return;
    if (!last) {
      // The drag began in the middle of an edge.
      if (Math.hypot(corner.x - start.x, corner.y - start.y) < 0.85)
        paint(nearestEdge(grid, start));
    } else if (Math.abs(corner.x - last.x) + Math.abs(corner.y - last.y) === 1) {
      paint(nearestEdge(grid, { x: (corner.x + last.x) / 2, y: (corner.y + last.y) / 2 }));
    }
    last = corner;
  };
}

/** @param {Grid} grid @param {Point} start @param {(slot: number) => void} paint */
function betweenCentres(grid, start, paint) {
  let last = grid.at(start);
  return (/** @type {Point} */ point) => {
    const cell = grid.at(point);
    if (cell !== last) paint(grid.between(last, cell));
    last = cell;
  };
}
