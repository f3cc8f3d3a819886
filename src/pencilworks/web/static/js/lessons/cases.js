// The cases that a step goes through, as small pictures that can be shown on the board.

/** @import { Board } from "../board/board.js" */
import { stepChanges, withChanges } from "../board/marks.js";
import { picture } from "../board/picture.js";
import { UNIT } from "../board/shapes.js";
import { el } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

/** Cited cells that would make a picture larger than this are left out of it. */
const WIDEST_CROP = 6;
/** So much of the cells beyond shows, which tells a cut from the board's own edge. */
const FRINGE = 0.2;

/** @param {Case} each @returns {Cell[]} */
function markedBy({ sets, walls = [], joins = [] }) {
  /** @type {Cell[]} */
  const cells = sets.map(([row, column]) => [row, column]);
  return [...cells, ...(joins.length ? joins : walls).flat()];
}

/** @param {string} text @returns {Cell[]} */
function namedIn(text) {
  return [...text.matchAll(/\br(\d+)c(\d+)\b/g)].map(([, row, column]) => [+row - 1, +column - 1]);
}

/** @param {Cell[]} cells */
function boxRound(cells) {
  const [rows, columns] = [cells.map(([row]) => row), cells.map(([, column]) => column)];
  const [top, left] = [Math.min(...rows), Math.min(...columns)];
  return { top, left, down: Math.max(...rows) + 1 - top, across: Math.max(...columns) + 1 - left };
}

/** One for all the cases, so that they can be compared: what they mark or name. @param {Step} step */
function cropOf({ cases = [], because }) {
  const cells = cases.flatMap((each) => [...markedBy(each), ...namedIn(each.text)]);
  const wider = boxRound([...cells, ...because]);
  return Math.max(wider.down, wider.across) <= WIDEST_CROP ? wider : boxRound(cells);
}

/**
 * @param {Puzzle} puzzle @param {Marks} marks @param {Overlay} overlay
 * @param {ReturnType<typeof boxRound>} crop
 */
function croppedPicture(puzzle, marks, overlay, { top, left, down, across }) {
  const element = picture(puzzle, marks, overlay);
  const box = [left - FRINGE, top - FRINGE, across + 2 * FRINGE, down + 2 * FRINGE];
  element.setAttribute("viewBox", box.map((cells) => cells * UNIT).join(" "));
  element.style.setProperty("--across", `${box[2]}`);
  return element;
}

/**
 * Pointing at a case shows it for the moment, and a click or a tap keeps it.
 * @param {Step} step @param {Board} board
 * @param {Change[]} supposed the marks of the assumption that the step is a line of
 * @param {(overlay: Overlay | null) => void} show with null, the step itself is wanted again
 */
export function caseList(step, board, supposed, show) {
  const { puzzle } = board;
  const marks = withChanges(board.marks, supposed);
  /** @type {Overlay | null} */
  let kept = null;

  const buttons = (step.cases ?? []).map((each, n) => {
    const proposed = stepChanges(puzzle, each).filter(([slot, value]) => marks[slot] !== value);
    const { grid } = puzzle;
    const outline = each.possible
      ? { because: grid.indices((each.joins ?? []).flat()) }
      : { broken: [[...new Set(grid.indices(markedBy(each)))]] };
    const overlay = { ...outline, proposed: [...supposed, ...proposed] };
    const keep = () => {
      kept = kept === overlay ? null : overlay;
      buttons.forEach((other, m) => other.setAttribute("aria-pressed", `${!!kept && m === n}`));
      show(kept);
    };
    const hovering = (/** @type {PointerEvent} */ event) => event.pointerType !== "touch";
    const name = `Case ${String.fromCharCode(65 + (n % 26))}${each.possible ? "" : ", ruled out"}`;
    return el(
      "button",
      {
        type: "button",
        class: `case ${each.possible ? "" : "ruled-out"}`,
        "aria-pressed": "false",
        onclick: keep,
        onpointerenter: (event) => hovering(event) && show(overlay),
        onpointerleave: (event) => hovering(event) && show(kept),
      },
      markedBy(each).length > 0 &&
        croppedPicture(puzzle, marks, { ...outline, proposed }, cropOf(step)),
      el("span", {}, el("strong", {}, !each.possible && icon("close"), name), each.text),
    );
  });
  return buttons.length > 0 && el("div", { class: "cases" }, ...buttons);
}
