// The picture of a board: the puzzle, the marks on it and what is pointed out. It takes no input.

import { fill, svg } from "../ui/dom.js";
import { BLANK, INK, NOTE } from "./ink.js";
import { LETTERS, settle } from "./pieces.js";
import { BLACK, EMPTY, isGiven } from "./puzzle.js";
import { MARGIN, Rulers } from "./rulers.js";
import * as shapes from "./shapes.js";
import { UNIT } from "./shapes.js";

export const COLOURS = 6;
const numbered = (/** @type {string} */ name) =>
  Array.from({ length: COLOURS }, (_, n) => `${name}-${n}`);

/** From the bottom up. Each is a path with its name for a class. */
// prettier-ignore
const LAYERS = [
  "white", "done", ...numbered("piece"), ...numbered("rung"), "because", "shaded", "trial-shaded",
  "trial-hatch", "black", "usable", "broken", "proposed-shaded", "rulings", "because-line",
  "dots", "rings", "trial-dots", "joins", "trial-joins", "implied-walls", "walls", "trial-walls",
  "regions", "locked-walls", "frame", "proposed-dots", "proposed-joins", "proposed-walls",
  "broken-line", "spare", "wrong-halo", "wrong", "locks", "pointed", "cursor",
];

export class Drawing {
  /** @type {Map<number, SVGElement>} */
  #numbers = new Map();
  #paths = new Map(LAYERS.map((name) => [name, svg("path", { class: name })]));
  rulers = new Rulers();
  #print = svg("g");
  #text = svg("g", { class: "numbers" });
  #badges = svg("g", { class: "badges" });

  /** @param {Puzzle} puzzle @param {boolean} labelled whether to number the rows and columns */
  constructor(puzzle, labelled) {
    this.puzzle = puzzle;
    this.labelled = labelled;
    this.element = svg(
      "svg",
      { class: "drawing" },
      this.#print,
      ...this.#paths.values(),
      this.#text,
      this.#paths.get("locks"), // Moved above the boxes of numbers.
      this.#badges,
      labelled && this.rulers.element,
    );
    this.drawPuzzle(puzzle);
  }

  /** The whole sheet, in SVG units. */
  get bounds() {
    const { height, width } = this.puzzle.grid;
    const margin = this.labelled ? MARGIN : 0.2 * UNIT;
    return {
      x: -margin,
      y: -margin,
      width: width * UNIT + 2 * margin,
      height: height * UNIT + 2 * margin,
    };
  }

  /** @param {string} layer @param {string} data */
  draw(layer, data) {
    const path = this.#paths.get(layer);
    if (path && (path.getAttribute("d") ?? "") !== data) path.setAttribute("d", data);
  }

  /** @param {Puzzle} puzzle */
  drawPuzzle(puzzle) {
    this.puzzle = puzzle;
    const { grid, clues, kind } = puzzle;
    const [width, height] = [grid.width * UNIT, grid.height * UNIT];
    fill(
      this.#print,
      svg("rect", { class: "sheet", rx: 7, ...this.bounds }),
      svg("rect", { class: "paper", width, height }),
    );
    if (this.labelled) this.rulers.draw(grid);
    const clued = grid.cells.filter((cell) => clues[cell] !== EMPTY && clues[cell] !== BLACK);
    this.draw("rulings", shapes.rulings(grid));
    this.draw("frame", `M0 0h${width}v${height}H0z`);
    this.draw("regions", shapes.walls(grid, puzzle.walls));
    this.draw(
      "black",
      shapes.squares(
        grid,
        grid.cells.filter((cell) => clues[cell] === BLACK),
      ),
    );
    this.#numbers = new Map(clued.map((cell) => [cell, this.#number(cell, kind.clues_unshaded)]));
    this.#text.replaceChildren(...this.#numbers.values());
  }

  /** @param {number} cell @param {boolean} boxed */
  #number(cell, boxed) {
    const { grid, clues } = this.puzzle;
    const [x, y] = shapes.centre(grid, cell);
    const text = boxed && clues[cell] === "?" ? "" : clues[cell];
    const size = Math.min(boxed ? 21 : 24, (boxed ? 40 : 48) / Math.max(text.length, 1));
    return svg(
      "g",
      {},
      boxed && svg("path", { class: "box", d: shapes.squares(grid, [cell], 5) }),
      svg("text", { x, y, "font-size": size }, text),
    );
  }

  /**
   * @param {Marks} marks
   * @param {{ beforeTrial?: Marks | null, satisfied?: Set<number> }} [extras]
   */
  drawMarks(marks, { beforeTrial = null, satisfied = new Set() } = {}) {
    const { puzzle } = this;
    const { grid } = puzzle;
    const onTrial = (/** @type {number} */ slot) =>
      !!beforeTrial && beforeTrial[slot] !== marks[slot];
    /** @param {number[]} slots @param {number} value @param {boolean} trial */
    const holding = (slots, value, trial) =>
      slots.filter((slot) => marks[slot] === value && onTrial(slot) === trial);

    if (puzzle.kind.marks === "pieces") {
      const settled = settle(puzzle, marks);
      LETTERS.forEach((letter, n) => {
        const cells = [...settled.letters.keys()].filter(
          (cell) => settled.letters.get(cell) === letter,
        );
        this.draw(`piece-${n}`, shapes.squares(grid, cells));
      });
      // Inside a walled piece, joins have done their work.
      const loose = grid.edges.filter(
        (slot) => !grid.sides(slot).every((cell) => settled.walled.has(cell)),
      );
      const implied = grid.edges.filter(
        (slot) => marks[slot] === BLANK && settled.marks[slot] === INK,
      );
      this.draw("implied-walls", shapes.walls(grid, implied));
      for (const [prefix, trial] of /** @type {const} */ ([
        ["", false],
        ["trial-", true],
      ])) {
        this.draw(`${prefix}walls`, shapes.walls(grid, holding(grid.edges, INK, trial)));
        this.draw(`${prefix}joins`, shapes.joins(grid, holding(loose, NOTE, trial)));
      }
    } else {
      const free = grid.cells.filter((cell) => !isGiven(puzzle, cell));
      const [white, tried] = [holding(free, NOTE, false), holding(free, NOTE, true)];
      const hasNumber = (/** @type {number} */ cell) => this.#numbers.has(cell);
      this.draw("shaded", shapes.squares(grid, holding(free, INK, false)));
      this.draw("trial-shaded", shapes.squares(grid, holding(free, INK, true)));
      this.draw("trial-hatch", shapes.hatching(grid, holding(free, INK, true)));
      this.draw("white", shapes.squares(grid, [...white, ...tried]));
      this.draw(
        "dots",
        shapes.circles(
          grid,
          white.filter((cell) => !hasNumber(cell)),
          2.6,
        ),
      );
      this.draw("rings", shapes.circles(grid, white.filter(hasNumber), 16));
      this.draw("trial-dots", this.#rings(tried));
    }
    this.draw("done", shapes.squares(grid, puzzle.kind.clues === "regions" ? satisfied : []));
    for (const [cell, number] of this.#numbers) {
      number.classList.toggle("inverse", marks[cell] === INK);
      number.classList.toggle("greyed", marks[cell] === NOTE && isGiven(puzzle, cell));
      number.classList.toggle("satisfied", satisfied.has(cell));
    }
  }

  /** Hollow dots, wide enough to go round a number. @param {number[]} cells */
  #rings(cells) {
    const { grid } = this.puzzle;
    return cells
      .map((cell) => shapes.circles(grid, [cell], this.#numbers.has(cell) ? 16 : 5))
      .join("");
  }

  /** @param {Overlay} overlay */
  drawOverlay({
    because = [],
    proposed = [],
    broken = [],
    wrong = [],
    spare = [],
    rungs = new Map(),
  }) {
    const { grid } = this.puzzle;
    /** @param {number} wanted @param {boolean} onEdges */
    const proposing = (wanted, onEdges) =>
      proposed
        .filter(([slot, value]) => value === wanted && slot >= grid.area === onEdges)
        .map(([slot]) => slot);
    this.draw("because", shapes.squares(grid, new Set(because)));
    this.draw("because-line", shapes.outlines(grid, [because]));
    this.draw("proposed-shaded", shapes.squares(grid, proposing(INK, false), 3));
    this.draw("proposed-dots", this.#rings(proposing(NOTE, false)));
    this.draw("proposed-walls", shapes.walls(grid, proposing(INK, true)));
    this.draw("proposed-joins", shapes.joins(grid, proposing(NOTE, true)));
    this.draw("broken", shapes.squares(grid, new Set(broken.flat())));
    this.draw("broken-line", shapes.outlines(grid, broken));
    this.draw("spare", shapes.circles(grid, spare, 17.5));
    for (const layer of ["wrong-halo", "wrong"]) this.draw(layer, shapes.crosses(grid, wrong, 7));
    this.#drawRungs(rungs);
  }

  /**
   * Each cell takes its rung's colour, and its number in a corner.
   * @param {Map<number, number>} rungs
   */
  #drawRungs(rungs) {
    const { grid } = this.puzzle;
    this.element.classList.toggle("by-rung", rungs.size > 0);
    numbered("rung").forEach((layer, n) => {
      const cells = [...rungs].filter(([, rung]) => rung % COLOURS === n).map(([cell]) => cell);
      this.draw(layer, shapes.squares(grid, cells));
    });
    const badges = [...rungs].map(([cell, rung]) => {
      const [x, y] = shapes.centre(grid, cell);
      return svg(
        "g",
        { class: `colour-${rung % COLOURS}`, transform: `translate(${x - 13.5} ${y - 13.5})` },
        svg("circle", { r: 5.5 }),
        svg("text", {}, `${rung + 1}`),
      );
    });
    this.#badges.replaceChildren(...badges);
  }
}
