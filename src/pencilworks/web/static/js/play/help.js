// The Help card: hints in three stages, mistakes, the way back, and the obvious.

/** @import { Board } from "../board/board.js" */
/** @import { Game } from "./game.js" */
import { BLANK } from "../board/ink.js";
import { madeMarks, stepChanges } from "../board/marks.js";
import { techniqueTag } from "../lessons/names.js";
import { button, remark } from "../ui/controls.js";
import { counted, el, present } from "../ui/dom.js";
import { isWrong, lastCorrect, mistakesShown, noMistakes } from "./mistakes.js";
import { StepCard, sentence, walkCommands } from "./step-card.js";

const STAGES = ["Where", "Why", "Apply"];
const NEXT = ["Hint", "Show why", "Apply it"];

export class Help {
  /**
   * The hint on show, with the marks that it was asked from.
   * @type {{ step: Step, from: Marks } | null}
   */
  #hint = null;
  /** @type {StepCard | null} */
  #card = null;
  #stage = 0;
  /** Counts changes to the board, so that a late answer is dropped. */
  #version = 0;
  #said = el("div", { class: "said", "aria-live": "polite" });
  #stages = STAGES.map((name) => el("li", {}, name));

  /**
   * @param {Game} game
   * @param {Board} board
   * @param {Coach} coach
   * @param {(overlay: Overlay) => void} point
   */
  constructor(game, board, coach, point) {
    this.game = game;
    this.board = board;
    this.coach = coach;
    this.point = point;
    const hint = { label: "Hint", icon: "bulb", keys: ["H"], run: () => this.#advance() };
    const others = [
      { label: "Have I gone wrong?", icon: "search", keys: ["G"], run: () => this.#check() },
      {
        label: "Back to my last correct position",
        icon: "back",
        keys: ["B"],
        run: () => this.#goBack(),
      },
    ];
    if (coach.obvious)
      others.push({
        label: "Fill in the obvious",
        icon: "fill",
        keys: ["F"],
        run: () => this.#fill(),
      });
    /** @type {Command[]} */
    this.commands = [
      hint,
      ...walkCommands(() => this.#card),
      { label: "Put the hint away", keys: ["Escape"], run: () => this.#say() },
      ...others,
    ].map((each) => ({ ...each, run: () => this.element.hidden || each.run() }));
    this.button = button(hint, "primary");
    this.element = el(
      "section",
      { class: "card help", "aria-label": "Help" },
      el(
        "div",
        { class: "row" },
        this.button,
        el("ol", { class: "stages", "aria-hidden": "true" }, ...this.#stages),
      ),
      this.#said,
      el("div", { class: "menu" }, ...others.map((each) => button(each, "quiet"))),
    );
  }

  /** A solved board needs no help. @param {boolean} wanted */
  offer(wanted) {
    this.element.hidden = !wanted;
    if (wanted) return;
    this.#version += 1;
    this.#say();
  }

  /** A hint stays up while the player makes its marks by hand. */
  boardChanged() {
    this.#version += 1;
    if (this.#hint) {
      const { step, from } = this.#hint;
      const changes = new Map(stepChanges(this.board.puzzle, step));
      const { marks } = this.game;
      const onlyThose = marks.every((value, slot) => value === from[slot] || changes.has(slot));
      if (onlyThose && [...changes].some(([slot, value]) => marks[slot] !== value)) return;
    }
    this.#say();
  }

  /** Anything said ends the hint in hand. @param {Child} [words] @param {Overlay} overlay */
  #say(words, overlay = {}) {
    this.#hint = this.#card = null;
    this.#reach(0);
    this.board.pointAt(null);
    this.point(overlay);
    present(this.#said, words);
  }

  /** @param {number} stage */
  #reach(stage) {
    this.#stage = stage;
    this.#stages.forEach((item, n) => item.classList.toggle("reached", n < stage));
    if (this.button.lastChild) this.button.lastChild.textContent = NEXT[stage];
  }

  /**
   * The answer, or null if the board has changed meanwhile.
   * @template T
   * @param {Promise<T>} question
   */
  async #await(question) {
    const version = ++this.#version;
    const slow = setTimeout(
      () => version === this.#version && this.#say(remark("busy", "Thinking…")),
      200,
    );
    try {
      const answer = await question;
      return version === this.#version ? { answer } : null;
    } catch (error) {
      if (version === this.#version) this.#say();
      throw error;
    } finally {
      clearTimeout(slow);
    }
  }

  async #advance() {
    const { board } = this;
    if (!this.#hint) {
      const hint = (await this.#await(this.coach.hint(this.game.marks)))?.answer;
      if (!hint || this.#showMistakes(hint)) return;
      if (hint.step) this.#showWhere(hint.step);
      else this.#say(el("p", {}, hint.note || "There is nothing left to work out."));
    } else if (this.#stage === 1) {
      this.#card = new StepCard(this.#hint.step, board, this.point);
      present(
        this.#said,
        techniqueTag(board.puzzle.kind, this.#hint.step.technique),
        this.#card.element,
      );
      this.#reach(2);
    } else {
      this.game.play(stepChanges(board.puzzle, this.#hint.step));
      this.#say();
    }
  }

  /** @param {Step} step */
  #showWhere(step) {
    const { board } = this;
    const { grid, kind } = board.puzzle;
    const decided = stepChanges(board.puzzle, step).flatMap(([slot]) => grid.cellsOf(slot));
    const because = step.because.length ? grid.indices(step.because) : [...new Set(decided)];
    const names = because.slice(0, 3).map((cell) => grid.name(cell));
    const where =
      because.length > 3
        ? `the outlined cells, from ${names[0]}`
        : new Intl.ListFormat("en-GB").format(names);
    this.#say(null, { because });
    present(this.#said, techniqueTag(kind, step.technique), sentence(`Look at ${where}.`, board));
    this.#hint = { step, from: this.game.marks.slice() };
    this.#reach(1);
  }

  async #check() {
    const hint = await this.#mistakesIn(this.game.marks);
    if (hint && !this.#showMistakes(hint)) this.#say(noMistakes(hint, "No mistakes so far."));
  }

  /** @param {Marks} marks */
  async #mistakesIn(marks) {
    return (await this.#await(this.coach.hint(marks, true)))?.answer;
  }

  /** Returns whether there were any. @param {Hint} hint */
  #showMistakes(hint) {
    if (isWrong(hint)) this.#say(...mistakesShown(hint, this.game.marks, this.board));
    return isWrong(hint);
  }

  async #goBack() {
    const { game, board } = this;
    const found = await lastCorrect(game, board.puzzle.grid, (marks) => this.#mistakesIn(marks));
    if (!found) return;
    const undone = game.position - found.position;
    if (undone) game.goTo(found.position);
    const text = undone
      ? `Went back ${counted(undone, "move")}. Redo brings them again.`
      : "This position is correct.";
    this.#say(noMistakes(found.hint, text));
  }

  async #fill() {
    const { game, coach } = this;
    const found = coach.obvious && (await this.#await(coach.obvious(game.marks)));
    if (!found) return;
    if (!found.answer)
      return this.#say(remark("bad", "The marks on the board cannot all be right."));
    const changes = madeMarks(found.answer).filter(([slot]) => game.get(slot) === BLANK);
    game.play(changes);
    this.#say(
      el(
        "p",
        {},
        changes.length
          ? `Filled in ${counted(changes.length, "mark")}.`
          : "Nothing obvious is left. Try a hint.",
      ),
    );
  }
}
