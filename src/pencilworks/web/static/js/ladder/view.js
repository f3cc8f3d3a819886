// The Ladder view: what each rung proves from the untouched board, and the explanation replayed.

import { Board } from "../board/board.js";
import { COLOURS } from "../board/drawing.js";
import { noMarks, readMarks, stepChanges, withChanges } from "../board/marks.js";
import { puzzleRecord } from "../board/puzzle.js";
import { techniqueTag } from "../lessons/names.js";
import { post } from "../page/server.js";
import { StepCard, walkCommands } from "../play/step-card.js";
import { button, card, choices, remark } from "../ui/controls.js";
import { counted, el, fill, present } from "../ui/dom.js";
import { layout, nameplate, rulesCard } from "../ui/layout.js";
import { reason } from "../ui/notices.js";

/** @implements {View} */
export class LadderView {
  #closed = new AbortController();
  /** @type {Map<string, Fixpoint>} */
  #fixpoints = new Map();
  /** @type {{ steps: Step[], solved: boolean, note?: string } | null} */
  #explanation = null;
  /** @type {StepCard | null} */
  #card = null;
  /** The rung on the board, or "" during the replay. */
  #rung;
  #summary = el("div", { class: "said", "aria-live": "polite" });
  #said = el("div", { class: "said", "aria-live": "polite" });
  #slider = el("input", {
    type: "range",
    min: 0,
    max: 0,
    value: 0,
    disabled: true,
    "aria-label": "Step of the explanation",
  });

  /** @param {Puzzle} puzzle */
  constructor(puzzle) {
    const { rungs } = puzzle.kind;
    this.board = new Board(puzzle);
    this.#rung = rungs[0].name;
    this.gauges = rungs.map(() => ({
      share: el("output", {}, "…"),
      bar: el("span", { class: "bar" }),
    }));
    this.rungs = choices(
      "Run the ladder up to",
      rungs.map(({ name, text }, n) => {
        const { share, bar } = this.gauges[n];
        bar.classList.add(`colour-${n % COLOURS}`);
        return [
          name,
          el("span", { class: `numeral colour-${n % COLOURS}` }, `${n + 1}`),
          el("strong", {}, name),
          share,
          bar,
          el("small", {}, text),
        ];
      }),
      this.#rung,
      (name) => this.#showRung(name),
      "rungs",
    );

    const earlier = {
      label: "Previous step",
      icon: "previous",
      keys: [","],
      run: () => this.#replay(-1),
    };
    const later = { label: "Next step", icon: "next", keys: ["."], run: () => this.#replay(1) };
    this.#slider.addEventListener("input", () => this.#replay(0));
    this.commands = [earlier, later, ...walkCommands(() => this.#card), ...this.board.zoomCommands];
    this.element = layout(this.board, {
      heading: [nameplate(puzzle)],
      tools: [button(earlier, "bare"), this.#slider, button(later, "bare")],
      cards: [
        card("Explanation", this.#said),
        card("Ladder", this.rungs, this.#summary),
        rulesCard(puzzle.kind),
      ],
    });
    this.refresh();
  }

  marks() {
    return this.board.marks;
  }

  close() {
    this.#closed.abort();
  }

  refresh() {
    this.#climb().catch((error) => fill(this.#summary, remark("bad", reason(error))));
    this.#explain().catch((error) => fill(this.#said, remark("bad", reason(error))));
  }

  async #climb() {
    const { puzzle } = this.board;
    for (const [n, { name }] of puzzle.kind.rungs.entries()) {
      /** @type {Fixpoint} */
      const found = await post(
        "climb",
        { ...puzzleRecord(puzzle), up_to: name },
        this.#closed.signal,
      );
      this.#fixpoints.set(name, found);
      this.gauges[n].share.textContent = found.contradiction ? "no answer" : percent(found.share);
      this.gauges[n].bar.style.setProperty("--share", `${found.contradiction ? 0 : found.share}`);
      if (name === this.#rung) this.#showRung(name);
    }
  }

  async #explain() {
    if (this.#explanation) return;
    fill(this.#said, remark("busy", "Working it out…"));
    const explanation = await post("explain", puzzleRecord(this.board.puzzle), this.#closed.signal);
    this.#explanation = explanation;
    this.#slider.max = `${explanation.steps.length + 1}`;
    this.#slider.disabled = explanation.steps.length === 0;
    this.#invite();
  }

  #invite() {
    if (!this.#explanation) return;
    const { steps, solved, note } = this.#explanation;
    const place = Math.min(this.#slider.valueAsNumber, steps.length);
    const words = place
      ? `The replay waits at step ${place} of ${steps.length}. Move the slider to go on.`
      : `Move the slider to replay its ${counted(steps.length, "step")}.`;
    const none = solved
      ? remark("good", "The clues leave nothing to work out.")
      : remark("bad", note);
    fill(this.#said, steps.length ? el("p", { class: "faint" }, words) : none);
  }

  /** @param {string} name */
  #showRung(name) {
    const { board } = this;
    const { puzzle } = board;
    const found = this.#fixpoints.get(name);
    const place = (/** @type {string} */ rung) =>
      puzzle.kind.rungs.findIndex((each) => each.name === rung);
    const written = found && !found.contradiction ? found.written : [];
    this.#rung = name;
    this.#card = null;
    this.#invite();
    board.showMarks(readMarks(puzzle, found && !found.contradiction ? found : {}));
    board.showOverlay({
      rungs: new Map(
        written.map(([row, column, rung]) => [puzzle.grid.index([row, column]), place(rung)]),
      ),
    });
    if (!found) fill(this.#summary, remark("busy", "Climbing…"));
    else if (found.contradiction)
      fill(this.#summary, remark("bad", "This rung proves that the puzzle has no answer."));
    else {
      const own = written.filter(([, , rung]) => rung === name).length;
      fill(
        this.#summary,
        el(
          "p",
          {},
          `${percent(found.share)} of the board is settled. `,
          rungTag(puzzle.kind, name),
          ` wrote ${counted(own, "cell")}.`,
        ),
      );
    }
  }

  /**
   * Place 0 is the untouched board, place n shows step n, and the last is the end.
   * @param {number} by
   */
  #replay(by) {
    if (!this.#explanation?.steps.length) return;
    const { steps, solved, note } = this.#explanation;
    const { board } = this;
    const { puzzle } = board;
    const place = Math.max(0, Math.min(this.#slider.valueAsNumber + by, steps.length + 1));
    const done = steps
      .slice(0, Math.max(place - 1, 0))
      .flatMap((each) => stepChanges(puzzle, each));
    const step = steps[place - 1];
    this.#rung = "";
    for (const radio of this.rungs.querySelectorAll("input")) radio.checked = false;
    fill(this.#summary);
    this.#slider.value = `${place}`;
    board.showMarks(withChanges(noMarks(puzzle), done));
    board.showOverlay({});
    const point = (/** @type {Overlay} */ overlay) => {
      board.showOverlay(overlay);
      board.reveal(overlay);
    };
    this.#card = step ? new StepCard(step, board, point) : null;
    if (this.#card) {
      const count = el("span", { class: "faint" }, `Step ${place} of ${steps.length}`);
      present(
        this.#said,
        el("div", { class: "row" }, techniqueTag(puzzle.kind, step.technique), count),
        this.#card.element,
      );
    } else if (place === 0) this.#invite();
    else
      fill(this.#said, solved ? remark("good", "That is the whole answer.") : remark("bad", note));
  }
}

/** @param {Genre} kind @param {string} rung */
function rungTag(kind, rung) {
  const place = kind.rungs.findIndex(({ name }) => name === rung);
  return el(
    "span",
    { class: `tag colour-${place < 0 ? "none" : place % COLOURS}`, title: kind.rungs[place]?.text },
    rung,
  );
}

/** Never rounded up to all. @param {number} share */
function percent(share) {
  return `${share < 1 ? Math.min(Math.round(share * 100), 99) : 100}%`;
}
