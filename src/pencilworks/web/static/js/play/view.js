// The Play view. The standalone page shows it too, with a coach of its own.

/** @import { Save } from "../saves/save.js" */
import { Board } from "../board/board.js";
import { madeMarks } from "../board/marks.js";
import { hasPlayed } from "../saves/shelf.js";
import { button, remark, toggle } from "../ui/controls.js";
import { el, fill, oncePerEvent } from "../ui/dom.js";
import { labelTag, layout, nameplate, rulesCard } from "../ui/layout.js";
import { notify, reason } from "../ui/notices.js";
import { changeSettings, settings } from "../ui/settings.js";
import { finishCard } from "./finish.js";
import { lessonOffer } from "./first-lesson.js";
import { Game } from "./game.js";
import { Help } from "./help.js";
import { markingTool, moveCommands } from "./moves.js";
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
  /** What the timer showed at the last move, which is the time of a finish. */
  #movedAt = 0;
  /** What the card about the finish says now. */
  #finish = "";
  #refused = el("div", { class: "refused", "aria-live": "polite" });
  #solved = el("div", { class: "solved", "aria-live": "assertive" });
  #errors = el("div", { class: "errors", "aria-live": "polite" });
  #label = labelTag();
  #depth = el("span", { class: "depth" });

  /**
   * @param {Puzzle} puzzle @param {Save<"game">} save @param {Coach} coach
   * @param {{ badge?: Child, afresh(): void, next?: Command }} extras a tag beside the title, and
   * what is offered once it is solved
   */
  constructor(puzzle, save, coach, { badge, ...offers }) {
    const game = new Game(puzzle, (settled) => this.#changed(settled));
    this.game = game;
    this.coach = coach;
    this.offers = offers;
    this.save = save;
    this.timer = new Timer(this.#closed.signal);
    this.board = new Board(puzzle, markingTool(puzzle, game), () => game.abandon());
    this.help = new Help(game, this.board, coach, (overlay) => {
      const same = [overlay, this.#pointed].every((each) => Object.keys(each).length === 0);
      this.#pointed = overlay;
      this.board.reveal(overlay);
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
        this.#refused,
        !hasPlayed(puzzle.kind) && lessonOffer(puzzle.kind),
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

  /** Progress from a file is one move, so that undo returns to the game here. @param {Marks} marks */
  bring(marks) {
    const { game } = this;
    if (!madeMarks(marks).length) return;
    const covered = madeMarks(game.marks).some(([slot, value]) => marks[slot] !== value);
    game.play(marks.entries());
    if (covered) notify("These marks replace those of your game. Undo brings yours back.");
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
    let refusal = "";
    try {
      while (this.#stale) {
        this.#stale = false;
        this.#review = await this.coach.review(this.game.marks);
      }
    } catch (error) {
      refusal = reason(error);
      this.#review = UNREVIEWED;
    } finally {
      this.#reviewing = false;
    }
    if (this.#closed.signal.aborted) return;
    this.#drawMarks();
    this.#drawReview();
    this.#showFinish(this.#review.solved);
    const words = refusal && `The board could not be checked. ${refusal}`;
    if (words !== this.#refused.textContent)
      fill(this.#refused, words && el("div", { class: "card" }, remark("bad", words)));
  }

  #load() {
    const saved = this.save.read();
    this.game.restore(saved ?? { moves: [], position: 0, trials: [] });
    this.#label.textContent = saved?.label ?? "";
    // The time since the last move is not stored yet, so a rename or another tab must not undo it.
    const unstored = saved && !saved.solved ? this.timer.seconds : 0;
    this.timer.seconds = this.#movedAt = Math.max(saved?.seconds ?? 0, unstored);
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
    this.#movedAt = this.timer.seconds;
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

  /** The first finish stops the timer for good. @param {boolean} solved */
  #showFinish(solved) {
    const { timer } = this;
    this.element.classList.toggle("is-solved", solved);
    this.help.offer(!solved);
    if (solved && timer.running) {
      timer.stopAt(this.#movedAt);
      this.#saveTime();
    }
    const finish = timer.running ? "" : `${solved} ${timer.text}`;
    if (finish === this.#finish) return;
    this.#finish = finish;
    fill(this.#solved, finish && finishCard(solved, timer.text, this.offers));
    if (solved) this.#solved.parentElement?.scrollTo(0, 0);
  }
}
