// What the three views share: the board on a stage, with cards beside it.

/** @import { Board } from "../board/board.js" */
import { Drawing } from "../board/drawing.js";
import { ARROWS } from "../board/grid.js";
import { answerMarks } from "../board/marks.js";
import { describe, readPuzzle } from "../board/puzzle.js";
import { button, card } from "./controls.js";
import { el, fill } from "./dom.js";

/** Boards with a side longer than this get zoom buttons. */
const SMALL = 10;

/**
 * @param {Board} board
 * @param {{ heading: Child[], tools: Child[], cards: Child[] }} parts
 */
export function layout(board, { heading, tools, cards }) {
  const { height, width } = board.puzzle.grid;
  const zoom =
    Math.max(height, width) > SMALL
      ? board.zoomCommands.map((each) => button(each, "bare zoom"))
      : [];
  const toolbar = el(
    "div",
    { class: "toolbar", role: "group", "aria-label": "Board tools" },
    ...tools,
    ...zoom,
  );
  // After a click on a button, the arrow keys go back to the board.
  const onkeydown = (/** @type {KeyboardEvent} */ { key, target }) =>
    key in ARROWS && target instanceof HTMLButtonElement && board.element.focus();
  return el(
    "div",
    { class: "view", onkeydown },
    el(
      "div",
      { class: "stage" },
      el("div", { class: "heading" }, ...heading),
      el("div", { class: "desk" }, board.element),
      toolbar,
    ),
    el("div", { class: "cards" }, ...cards),
  );
}

/**
 * The puzzle's name and byline, written into `element`.
 * @param {Puzzle} puzzle
 * @param {Child} [extra]
 */
export function nameplate(puzzle, extra, element = el("div", { class: "nameplate" })) {
  const { title, author, kind, grid } = puzzle;
  const what = title ? describe(puzzle) : `${grid.height}×${grid.width}`;
  fill(
    element,
    el("h1", {}, title || kind.title),
    el("p", {}, what, author && ` · by ${author}`, extra),
  );
  return element;
}

/** A genre's small example, bare or answered. @param {Genre} kind @param {boolean} answered */
export function examplePicture(kind, answered) {
  const drawing = new Drawing(readPuzzle(kind.example, kind), false);
  if (answered) drawing.drawMarks(answerMarks(drawing.puzzle, kind.example.answer ?? []));
  const { x, y, width, height } = drawing.bounds;
  drawing.element.setAttribute("viewBox", `${x} ${y} ${width} ${height}`);
  drawing.element.setAttribute("aria-hidden", "true");
  return drawing.element;
}

/** @param {Genre} kind */
export function rulesCard(kind) {
  const figure = (/** @type {string} */ caption, /** @type {boolean} */ answered) =>
    el("figure", {}, examplePicture(kind, answered), el("figcaption", {}, caption));
  const rules = card(
    "Rules",
    el("ol", {}, ...kind.rules.map((rule) => el("li", {}, rule))),
    el(
      "div",
      { class: "example" },
      figure("Example", false),
      kind.example.answer && figure("Answer", true),
    ),
  );
  rules.classList.add("rules");
  return rules;
}
