// What the three views share: the board on a stage, with cards beside it.

/** @import { Board } from "../board/board.js" */
import { answerMarks } from "../board/marks.js";
import { picture } from "../board/picture.js";
import { describe, readPuzzle } from "../board/puzzle.js";
import { lessonsCommand } from "../lessons/names.js";
import { button, card } from "./controls.js";
import { el, fill } from "./dom.js";

/**
 * @param {Board} board
 * @param {{ heading: Child[], tools: Child[], cards: Child[] }} parts
 */
export function layout(board, { heading, tools, cards }) {
  const zoom = board.zoomCommands.map((each) => button(each, "bare zoom"));
  const toolbar = el(
    "div",
    { class: "toolbar", role: "group", "aria-label": "Board tools" },
    ...tools,
    ...zoom,
  );
  return el(
    "div",
    { class: "view" },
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
 * @param {Child[]} tags
 */
export function nameplate(puzzle, tags = [], element = el("div", { class: "nameplate" })) {
  const { title, author, kind, grid } = puzzle;
  const what = title ? describe(puzzle) : `${grid.height}×${grid.width}`;
  fill(
    element,
    el("h1", {}, title || kind.title),
    el("p", {}, what, author && ` · by ${author}`, ...tags),
  );
  return element;
}

/** The name that a save was given in My puzzles, kept up to date by its view. */
export function labelTag() {
  return el("span", { class: "tag colour-0 grade label" });
}

/** A genre's small example, bare or answered. @param {Genre} kind @param {boolean} answered */
export function examplePicture(kind, answered) {
  const puzzle = readPuzzle(kind.example, kind);
  return picture(puzzle, answerMarks(puzzle, (answered && kind.example.answer) || []));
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
    button(lessonsCommand(kind)),
  );
  rules.classList.add("rules");
  return rules;
}
