// One step of an explanation in words, with its cases, or a refutation to walk line by line.

/** @import { Board } from "../board/board.js" */
import { stepChanges } from "../board/marks.js";
import { caseList } from "../lessons/cases.js";
import { ASSUMPTION, techniqueTag } from "../lessons/names.js";
import { button } from "../ui/controls.js";
import { counted, el, fill } from "../ui/dom.js";

const LEADS = { assume: "Assumption", deduce: "Consequence", contradiction: "Contradiction" };

/**
 * A sentence in which each cell's name points at that cell.
 * @param {string} text
 * @param {Board} board
 */
export function sentence(text, board) {
  const parts = text.split(/\b(r\d+c\d+)\b/).map((part, n) => {
    if (n % 2 === 0) return part;
    const [row, column] = part.slice(1).split("c").map(Number);
    return el(
      "span",
      {
        class: "cell-name",
        onpointerenter: () => board.pointAt([row - 1, column - 1]),
        onpointerleave: () => board.pointAt(null),
      },
      part,
    );
  });
  return el("p", {}, ...parts);
}

/** The lines whose marks still hold at line `last`. @param {Step[]} lines @param {number} last */
function standing(lines, last) {
  /** @type {Step[]} */
  let kept = [];
  for (const line of lines.slice(0, last + 1)) {
    const deepest = (line.depth ?? 0) - (line.kind === "assume" ? 1 : 0);
    kept = [...kept.filter(({ depth = 0 }) => depth <= deepest), line];
  }
  return kept;
}

export class StepCard {
  /** The line in view, or -1 for the step itself. */
  #at = -1;
  #line = el("div", { class: "proof-line" });
  #place = el("span");
  /** What the line in view points out, while none of its cases is shown. @type {Overlay} */
  #overlay = {};

  /** @param {Step} step @param {Board} board @param {(overlay: Overlay) => void} point */
  constructor(step, board, point) {
    this.step = step;
    this.lines = step.substeps ?? [];
    this.board = board;
    this.point = point;
    const walk = el(
      "div",
      { class: "pager" },
      button(
        { label: "Previous line", icon: "previous", keys: ["["], run: () => this.walk(-1) },
        "bare",
      ),
      this.#place,
      button({ label: "Next line", icon: "next", keys: ["]"], run: () => this.walk(1) }, "bare"),
    );
    this.element = el(
      "div",
      { class: "step" },
      sentence(step.text, board),
      caseList(step, board, [], (overlay) => point(overlay ?? this.#overlay)),
      this.lines.length > 0 && el("div", { class: "refutation" }, walk, this.#line),
    );
    this.walk(0);
  }

  /** Past either end is the step itself. @param {number} by */
  walk(by) {
    const { lines, board } = this;
    const { puzzle } = board;
    const stops = lines.length + 1;
    this.#at = ((this.#at + 1 + by + stops) % stops) - 1;
    const line = lines[this.#at];
    const because = puzzle.grid.indices((line ?? this.step).because);
    const marksOf = (/** @type {Step[]} */ steps) =>
      steps
        .flatMap((each) => stepChanges(puzzle, each))
        .filter(([slot, value]) => board.marks[slot] !== value);
    const held = line ? standing(lines, this.#at) : [this.step];
    const proposed = marksOf(held);
    this.#overlay =
      line?.kind === "contradiction" ? { broken: [because], proposed } : { because, proposed };
    board.pointAt(null);
    this.point(this.#overlay);
    this.#place.textContent = line
      ? `${LEADS[line.kind ?? "deduce"]} · ${this.#at + 1} of ${lines.length}`
      : `Step through ${counted(lines.length, "line")}`;
    if (!line) return fill(this.#line);
    const show = (/** @type {Overlay | null} */ overlay) => this.point(overlay ?? this.#overlay);
    fill(
      this.#line,
      line.technique !== ASSUMPTION && techniqueTag(puzzle.kind, line.technique),
      sentence(line.text, board),
      caseList(line, board, marksOf(held.slice(0, -1)), show),
    );
  }
}

/**
 * The keys that walk whichever card is showing.
 * @param {() => StepCard | null} showing
 * @returns {Command[]}
 */
export function walkCommands(showing) {
  return [
    { label: "Previous line of a refutation", keys: ["["], run: () => showing()?.walk(-1) },
    { label: "Next line of a refutation", keys: ["]"], run: () => showing()?.walk(1) },
  ];
}
