// The Play view. The standalone page shows it too, with a coach of its own.

/** @import { Save } from "../saves/save.js" */
import { Board } from "../board/board.js";
import { cellTool } from "../board/cell-tool.js";
import { edgeTool } from "../board/edge-tool.js";
import { BLANK } from "../board/ink.js";
import { madeMarks } from "../board/marks.js";
import { button, remark, toggle } from "../ui/controls.js";
import { el, fill, oncePerEvent } from "../ui/dom.js";
import { labelTag, layout, nameplate, rulesCard } from "../ui/layout.js";
import { reason } from "../ui/notices.js";
import { changeSettings, settings } from "../ui/settings.js";
import { Game } from "./game.js";
import { Help } from "./help.js";
import { sentence } from "./step-card.js";
import { Timer } from "./timer.js";

const MOST_ERRORS = 3;
/** @type {Review} */
const UNREVIEWED = { solved: false, errors: [], satisfied: [] };

/** @implements {View} */
export class PlayView {
  #closed = new AbortController();
  #review = UNREVIEWED;
  /** What the Help card points at. @type {Overlay} */
  #pointed = {};
  #reviewing = false;
  #stale = false;
  #drawStroke = oncePerEvent(() => this.#drawMarks());
  /** The errors last put into words, which a screen reader should not hear twice. */
  #worded = "";
  #solved = el("div", { class: "solved", "aria-live": "assertive" });
  #errors = el("div", { class: "errors", "aria-live": "polite" });
  #label = labelTag();
  #depth = el("span", { class: "depth" });

  /**
   * @param {Puzzle} puzzle @param {Save<"game">} save @param {Coach} coach
   * @param {{ badge?: Child, next?: Command }} [extras] beside the title; offered once it is solved
   */
  constructor(puzzle, save, coach, { badge, next } = {}) {
    const game = new Game(puzzle, (settled) => this.#changed(settled));
    const tool =
      puzzle.kind.marks === "pieces"
        ? edgeTool(() => puzzle, game, "Join cells into one piece")
        : cellTool(puzzle, game);
    this.game = game;
    this.coach = coach;
    this.next = next;
    this.save = save;
    this.timer = new Timer(this.#closed.signal);
    this.board = new Board(puzzle, tool, () => game.abandon());
    this.help = new Help(game, this.board, coach, (overlay) => {
      const same = [overlay, this.#pointed].every((each) => Object.keys(each).length === 0);
      this.#pointed = overlay;
      if (!same) this.#drawOverlay();
    });

    const moves = moveCommands(game);
    this.commands = [...Object.values(moves), ...this.help.commands, ...this.board.zoomCommands];
    this.buttons = {
      undo: button(moves.undo, "bare"),
      redo: button(moves.redo, "bare"),
      clear: button(moves.clear, "bare"),
      trial: button(moves.trial, "quiet"),
      keep: button({ ...moves.keep, label: "Keep" }, "quiet trial"),
      drop: button({ ...moves.drop, label: "Drop" }, "quiet trial"),
    };
    this.buttons.trial.append(this.#depth);
    const showErrors = toggle("Show rule errors", settings.errors, (errors) => {
      changeSettings({ errors });
      this.#drawReview();
    });
    this.element = layout(this.board, {
      heading: [nameplate(puzzle, [badge, this.#label]), this.timer.element],
      tools: Object.values(this.buttons),
      cards: [
        this.#solved,
        this.help.element,
        coach.live && el("div", { class: "card" }, showErrors, this.#errors),
        rulesCard(puzzle.kind),
      ],
    });

    const { signal } = this.#closed;
    addEventListener("pagehide", () => this.#saveTime(), { signal });
    document.addEventListener("visibilitychange", () => document.hidden && this.#saveTime(), {
      signal,
    });
    // The same game in another tab: follow it, so that neither writes over the other's moves.
    save.stored.watch(() => this.#load(), signal);
    this.#load();
  }

  marks() {
    return this.game.marks;
  }

  close() {
    this.#saveTime();
    this.#closed.abort();
  }

  /** Asks for a review. One is in flight at a time, and only the latest is shown. */
  async refresh() {
    this.#stale = true;
    if (this.#reviewing) return;
    this.#reviewing = true;
    try {
      while (this.#stale) {
        this.#stale = false;
        this.#review = await this.coach.review(this.game.marks);
      }
    } catch (error) {
      reason(error); // A lost server has its own banner.
      this.#review = UNREVIEWED;
    } finally {
      this.#reviewing = false;
    }
    if (this.#closed.signal.aborted) return;
    this.#drawMarks();
    this.#drawReview();
    if (this.#review.solved !== this.#solved.hasChildNodes()) this.#showSolved(this.#review.solved);
  }

  #load() {
    const saved = this.save.read();
    this.game.restore(saved ?? { moves: [], position: 0, trials: [] });
    this.#label.textContent = saved?.label ?? "";
    this.timer.seconds = saved?.seconds ?? 0;
    this.timer.running = !saved?.solved;
    this.timer.show();
    this.#show();
  }

  get #time() {
    return { seconds: this.timer.seconds, solved: !this.timer.running };
  }

  #saveTime() {
    this.save.amend(this.#time);
  }

  /** @param {boolean} settled */
  #changed(settled) {
    if (!settled) return this.#drawStroke();
    if (this.game.moves.length) this.save.keep({ ...this.game.progress, ...this.#time });
    this.#show();
  }

  #show() {
    const { game, buttons } = this;
    this.#drawMarks();
    this.help.boardChanged();
    buttons.undo.disabled = !game.canUndo;
    buttons.redo.disabled = !game.canRedo;
    buttons.keep.disabled = buttons.drop.disabled = game.trials.length === 0;
    this.#depth.textContent = `${game.trials.length || ""}`;
    this.refresh();
  }

  #drawMarks() {
    const { game, board } = this;
    board.showMarks(game.marks, {
      beforeTrial: game.trials.length && !this.#review.solved ? game.marksAt(game.trials[0]) : null,
      satisfied: new Set(
        this.#review.solved ? [] : board.puzzle.grid.indices(this.#review.satisfied),
      ),
    });
  }

  get #shownErrors() {
    return settings.errors ? this.#review.errors : [];
  }

  #drawReview() {
    const errors = this.#shownErrors;
    const more = errors.length - MOST_ERRORS;
    const worded = errors.map(({ message }) => message).join();
    this.#drawOverlay();
    if (worded === this.#worded) return;
    this.#worded = worded;
    fill(
      this.#errors,
      ...errors
        .slice(0, MOST_ERRORS)
        .map(({ message }) => remark("bad", sentence(message, this.board))),
      more > 0 && el("p", { class: "faint" }, `And ${more} more.`),
    );
  }

  #drawOverlay() {
    const broken = this.#shownErrors.map(({ cells }) => this.board.puzzle.grid.indices(cells));
    this.board.showOverlay({
      ...this.#pointed,
      broken: [...broken, ...(this.#pointed.broken ?? [])],
    });
  }

  /** @param {boolean} solved */
  #showSolved(solved) {
    const { timer, next } = this;
    this.element.classList.toggle("is-solved", solved);
    if (timer.running === solved) {
      timer.running = !solved;
      this.#saveTime();
    }
    const words = remark(
      "good",
      el("h2", {}, "Solved"),
      settings.timer && el("p", {}, `in ${timer.text}`),
    );
    fill(
      this.#solved,
      solved && el("div", { class: "card row" }, words, next && button(next, "primary")),
    );
  }
}

/** @param {Game} game */
function moveCommands(game) {
  const clear = () => game.play(madeMarks(game.marks).map(([slot]) => [slot, BLANK]));
  return {
    undo: { label: "Undo", icon: "undo", keys: ["Z", "Ctrl+Z"], run: () => game.undo() },
    redo: {
      label: "Redo",
      icon: "redo",
      keys: ["Y", "Ctrl+Y", "Ctrl+Shift+Z"],
      run: () => game.redo(),
    },
    clear: {
      label: "Clear the board",
      icon: "broom",
      keys: ["Ctrl+Delete", "Ctrl+Backspace"],
      run: clear,
    },
    trial: { label: "Trial", icon: "trial", keys: ["T"], run: () => game.startTrial() },
    keep: { label: "Keep the trial", icon: "check", keys: ["K"], run: () => game.keepTrial() },
    drop: { label: "Drop the trial", icon: "close", keys: ["R"], run: () => game.dropTrial() },
  };
}
