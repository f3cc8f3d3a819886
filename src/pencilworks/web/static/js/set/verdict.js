// The Verdict card: what the solver makes of the draft after each edit.

/** @import { Board } from "../board/board.js" */
/** @import { Draft } from "./draft.js" */
import { answerMarks, noMarks, readMarks } from "../board/marks.js";
import { puzzleRecord, regionsOf } from "../board/puzzle.js";
import { ASSUMPTION, techniqueTag } from "../lessons/names.js";
import { post } from "../page/server.js";
import { sentence } from "../play/step-card.js";
import { choices, remark } from "../ui/controls.js";
import { capitalised, counted, el, fill } from "../ui/dom.js";
import { reason } from "../ui/notices.js";
import { Mending } from "./mending.js";
import { RIVALS, solveKeeping } from "./rivals.js";

const HEADLINES = {
  unique: "Unique",
  multiple: "Several answers",
  none: "No answer",
  timeout: "Out of time",
};

export class Verdict {
  #work = new AbortController();
  /** @type {Solution | null} */
  #solution = null;
  /** `forced`, `nothing`, or the number of an answer. */
  #showing = "forced";
  /** The answer that was on show at the last edit. @type {string[] | undefined} */
  #chosen;
  /** @type {number[]} */
  #spare = [];
  /** What all answers share. @type {StateRecord | undefined} */
  #forced;
  #headline = el("div", { class: "headline", "aria-live": "polite" });
  #details = el("div", { class: "said" });
  #switch = el("div");

  /** @param {Draft} draft @param {Board} board */
  constructor(draft, board) {
    this.draft = draft;
    this.board = board;
    this.mending = new Mending(draft, board, () => this.#rival);
    const flip = { label: "Flip between answers", keys: ["F"], run: () => this.#flip() };
    this.commands = [...this.mending.commands, flip];
    this.element = el(
      "section",
      { class: "card verdict", "aria-label": "Verdict" },
      this.#headline,
      this.#details,
      this.#switch,
      this.mending.menu,
      this.mending.offers,
    );
  }

  /** The answer on show, if one of several is. */
  get #rival() {
    return this.#solution?.answers[Number(this.#showing)];
  }

  close() {
    this.#work.abort();
    this.mending.withdraw();
  }

  /** Calls off whatever was asked about the last draft. */
  async judge() {
    this.#work.abort();
    const { signal } = (this.#work = new AbortController());
    const record = puzzleRecord(this.draft.puzzle);
    if (this.#solution) this.#chosen = this.mending.kept ?? this.#rival;
    this.mending.kept = undefined;
    this.#solution = null;
    this.#forced = undefined;
    this.#spare = [];
    this.mending.withdraw();
    this.element.setAttribute("aria-busy", "true");
    this.board.showOverlay({});

    // A quick verdict replaces the last one without a flicker.
    const slow = setTimeout(
      () => signal.aborted || this.#blank(remark("busy", el("h2", {}, "Solving…"))),
      150,
    );
    try {
      const { solution, kept } = await solveKeeping(record, this.#chosen, signal);
      this.#solution = solution;
      if (this.#showing !== "nothing") this.#showing = kept ? "0" : "forced";
    } catch (error) {
      if (!signal.aborted)
        this.#blank(remark("bad", el("h2", {}, "No verdict"), el("p", {}, reason(error))));
    }
    clearTimeout(slow);
    if (signal.aborted) return;
    this.element.removeAttribute("aria-busy");
    if (this.#solution) this.#announce(this.#solution, record, signal);
  }

  /** @param {Child} headline */
  #blank(headline) {
    fill(this.#headline, headline);
    fill(this.#details);
    fill(this.#switch);
    this.#draw();
  }

  /** @param {Solution} solution @param {PuzzleRecord} record @param {AbortSignal} signal */
  #announce({ status, answers, conflict }, record, signal) {
    fill(
      this.#headline,
      remark(status === "unique" ? "good" : "bad", el("h2", {}, HEADLINES[status])),
    );
    this.mending.suggestButton.disabled = status === "unique";
    this.#offerChoices();
    this.#draw();
    if (status === "unique") {
      fill(
        this.#details,
        this.#later(this.#grade(record, signal)),
        this.#later(this.#findSpare(record, signal)),
      );
    } else if (status === "multiple") {
      const count = answers.length < RIVALS ? answers.length : `at least ${RIVALS}`;
      fill(
        this.#details,
        el("p", {}, `It has ${count} answers.`),
        this.#later(this.#findForced(record, signal)),
      );
    } else {
      const text =
        status === "none"
          ? conflict?.text
          : "The solver could not decide this board in the time allowed.";
      fill(this.#details, sentence(text ?? "The clues contradict each other.", this.board));
    }
  }

  /**
   * Asked apart from the verdict, which is far quicker.
   * @param {PuzzleRecord} record
   * @param {AbortSignal} signal
   */
  async #findForced(record, signal) {
    /** @type {Solution} */
    const { forced, forced_walls, forced_joins } = await post(
      "solve",
      { ...record, forced: true },
      signal,
    );
    this.#forced = forced && { state: forced, walls: forced_walls, joins: forced_joins };
    this.#draw();
    if (!forced) return ["There was no time to find what they all share."];
    const cells = forced.join("");
    const open = cells.split("?").length - 1;
    if (open === cells.length) return ["They leave every cell in doubt."];
    return [`They leave ${counted(open, "cell")} in doubt, and share the rest.`];
  }

  /** A line that is filled in when its answer comes. @param {Promise<Child[]>} coming */
  #later(coming) {
    const line = el("p", {}, el("span", { class: "faint" }, "…"));
    coming.then(
      (words) => fill(line, ...words),
      (error) => fill(line, reason(error)),
    );
    return line;
  }

  /** @param {PuzzleRecord} record @param {AbortSignal} signal */
  async #grade(record, signal) {
    const { difficulty, score, direct, techniques } = await post("grade", record, signal);
    const { kind } = this.draft.puzzle;
    const needs = direct ? "no assumption" : counted(techniques[ASSUMPTION], "assumption");
    const tags = Object.entries(techniques).map(([name, n]) => techniqueTag(kind, name, `×${n}`));
    return [
      el("strong", {}, capitalised(difficulty)),
      `, score ${score.toFixed(1)}. ${direct ? "Direct" : "Not direct"}: it needs ${needs}.`,
      el("span", { class: "techniques" }, ...tags),
    ];
  }

  /** @param {PuzzleRecord} record @param {AbortSignal} signal */
  async #findSpare(record, signal) {
    const { grid, kind } = this.draft.puzzle;
    if (kind.clues === "regions") return [];
    this.#spare = grid.indices((await post("spare", record, signal)).spare);
    this.mending.trimButton.disabled = this.#spare.length === 0;
    this.#draw();
    return [
      this.#spare.length
        ? `${counted(this.#spare.length, "clue")} could go, though perhaps not all at once. See the dotted rings.`
        : "Every clue is needed.",
    ];
  }

  #offerChoices() {
    const { status, answers = [] } = this.#solution ?? {};
    /** @type {[string, string][]} */
    const rivals = status === "multiple" ? answers.map((_, n) => [`${n}`, "ABCD"[n]]) : [];
    const show = (/** @type {string} */ value) => {
      this.#showing = value;
      this.#draw();
    };
    /** @type {[string, string][]} */
    const options = [
      ["nothing", "Clues"],
      ["forced", rivals.length ? "Forced" : "Answer"],
      ...rivals,
    ];
    fill(
      this.#switch,
      answers.length > 0 && status !== "timeout" && choices("Show", options, this.#showing, show),
    );
  }

  #flip() {
    if (this.#solution?.status !== "multiple") return;
    this.#showing = `${(Number(this.#showing) + 1) % this.#solution.answers.length || 0}`;
    this.#offerChoices();
    this.#draw();
  }

  #draw() {
    const { board } = this;
    const { puzzle } = board;
    const { grid } = puzzle;
    const solution = this.#solution;
    const rival = this.#rival;
    /** @type {Overlay} */
    const overlay = { spare: this.#spare };
    let marks = noMarks(puzzle);
    if (solution?.status === "none") {
      const cells = grid.indices(solution.conflict?.cells ?? []);
      const regions = regionsOf(puzzle).filter((region) =>
        region.some((cell) => cells.includes(cell)),
      );
      overlay.broken = regions.length ? regions : [cells];
    } else if (solution && rival) {
      const other = solution.answers[rival === solution.answers[0] ? 1 : 0].join("");
      const own = rival.join("");
      marks = answerMarks(puzzle, rival);
      overlay.because = grid.cells.filter((cell) => own[cell] !== other[cell]);
    } else if (solution?.status === "unique" && this.#showing === "forced") {
      marks = answerMarks(puzzle, solution.answers[0]);
    } else if (solution && this.#showing === "forced") {
      marks = readMarks(puzzle, this.#forced ?? {});
    }
    board.showMarks(marks);
    board.showOverlay(overlay);
  }
}
