// Looking for several ways to finish a draft, and offering each as it is found.

/** @import { Board } from "../board/board.js" */
/** @import { Draft } from "./draft.js" */
import { picture } from "../board/picture.js";
import { readPuzzle } from "../board/puzzle.js";
import { post } from "../page/server.js";
import { sentence } from "../play/step-card.js";
import { button, remark } from "../ui/controls.js";
import { capitalised, counted, el, fill, present } from "../ui/dom.js";
import { reason } from "../ui/notices.js";
import { clueNoun, drawn } from "./idea.js";

const WANTED = 4;
/** A draft may have few finishes, so the search ends after this many that it has seen before. */
const REPEATS = 3;

/** @typedef {{ puzzle: (PuzzleRecord & { difficulty: string }) | null, reason: string,
 * nearest: PuzzleRecord | null, cells: Cell[] }} Reply */

export class Finishes {
  #work = new AbortController();
  /** The draft that is being finished. @type {Puzzle | null} */
  #base = null;
  /** @type {{ puzzle: Puzzle, element: HTMLElement }[]} */
  #offers = [];
  #status = el("div", { class: "said", "aria-live": "polite" });
  #tiles = el("div", { class: "finishes" });
  #progress = el("progress", { max: WANTED, "aria-label": "Finishes found" });
  #seconds = el("span", { class: "faint", role: "timer" });
  #cancel = button({ label: "Cancel", run: () => this.#stop("Cancelled.") });
  #running = el("div", { class: "row", hidden: true }, this.#progress, this.#seconds, this.#cancel);

  /** @param {Draft} draft @param {Board} board @param {HTMLElement} start */
  constructor(draft, board, start) {
    this.draft = draft;
    this.board = board;
    this.start = start;
    this.element = el("div", { class: "search" }, start, this.#running, this.#status, this.#tiles);
  }

  close() {
    this.#work.abort();
  }

  /** The offers stand while the board is the draft or one of them. */
  follow() {
    const { puzzle } = this.draft;
    const isShown = (/** @type {Puzzle} */ other) =>
      other.clues === puzzle.clues && other.walls === puzzle.walls;
    for (const offer of this.#offers)
      offer.element.setAttribute("aria-pressed", `${isShown(offer.puzzle)}`);
    const base = this.#base;
    if (!base) return;
    const asksTheSame = base.locked === puzzle.locked && base.usable === puzzle.usable;
    if (this.#offers.some((offer) => isShown(offer.puzzle)) || (isShown(base) && asksTheSame))
      return;
    this.#clear();
  }

  /** @param {() => object} request */
  async find(request) {
    this.#clear();
    const { signal } = (this.#work = new AbortController());
    const base = (this.#base = this.draft.puzzle);
    const began = Date.now();
    const tick = () => (this.#seconds.textContent = `${Math.floor((Date.now() - began) / 1000)} s`);
    const clock = setInterval(tick, 500);
    tick();
    this.#setRunning(true);
    try {
      await this.#search(base, request(), signal);
    } catch (error) {
      if (!signal.aborted) present(this.#status, remark("bad", reason(error)));
    }
    clearInterval(clock);
    if (!signal.aborted) this.#setRunning(false);
  }

  /** @param {Puzzle} base @param {object} asked @param {AbortSignal} signal */
  async #search(base, asked, signal) {
    const seen = new Set();
    for (let repeats = 0; seen.size < WANTED && repeats < REPEATS;) {
      this.#progress.value = seen.size;
      fill(this.#status, remark("busy", `Looking for finish ${seen.size + 1} of ${WANTED}…`));
      if (!seen.size) this.element.scrollIntoView({ block: "nearest" });
      const [seed] = crypto.getRandomValues(new Uint32Array(1));
      /** @type {Reply} */
      const reply = await post("finish", { ...asked, seed }, signal);
      signal.throwIfAborted();
      if (!reply.puzzle) return seen.size ? this.#sumUp() : this.#fail(base, reply);
      if (seen.has(reply.puzzle.link)) repeats += 1;
      else this.#offer(base, reply.puzzle, capitalised(reply.puzzle.difficulty));
      seen.add(reply.puzzle.link);
    }
    this.#sumUp();
  }

  #sumUp() {
    const { length } = this.#offers;
    const found = length > 1 ? `${length} finishes, each` : "1 finish,";
    fill(this.#status, el("p", {}, `${found} with one answer. Undo takes back your choice.`));
  }

  /** @param {Puzzle} base @param {Reply} reply */
  #fail(base, { reason: why, nearest, cells }) {
    const how = why.slice(why.indexOf(": ") + 2);
    fill(this.#status, remark("bad", sentence(`No finish was found: ${how}.`, this.board)));
    if (nearest) this.#offer(base, nearest, "Nearest draft", base.grid.indices(cells));
    this.element.scrollIntoView({ block: "nearest" });
  }

  /**
   * @param {Puzzle} base @param {PuzzleRecord} record @param {string} caption
   * @param {number[]} faulty
   */
  #offer(base, record, caption, faulty = []) {
    const puzzle = readPuzzle(record, base.kind);
    const { grid, clues } = puzzle;
    const more = drawn(puzzle).length - drawn(base).length;
    const change = `${more < 0 ? "−" : "+"}${counted(Math.abs(more), clueNoun(base.kind))}`;
    /** @type {Overlay} */
    const overlay = {
      because: grid.cells.filter((cell) => clues[cell] !== base.clues[cell]),
      broken: [faulty],
    };
    const element = el(
      "button",
      { type: "button", "aria-pressed": "false", onclick: () => this.#adopt(puzzle) },
      picture(puzzle, undefined, overlay),
      el("span", {}, el("strong", {}, caption), more !== 0 && ` ${change}`),
    );
    this.#offers.push({ puzzle, element });
    this.#tiles.append(element);
    if (this.#offers.length === 1) element.scrollIntoView({ block: "nearest" });
  }

  /** @param {Puzzle} finish */
  #adopt({ clues, walls }) {
    if (this.draft.puzzle.clues !== clues)
      this.draft.replace({ ...this.draft.puzzle, clues, walls });
  }

  /** @param {string} words */
  #stop(words) {
    this.#work.abort();
    this.#setRunning(false);
    fill(this.#status, words && el("p", {}, words));
  }

  #clear() {
    this.#stop("");
    this.#base = null;
    this.#offers = [];
    fill(this.#tiles);
  }

  /** The focus goes from one button to the other that takes its place. @param {boolean} running */
  #setRunning(running) {
    const [from, to] = running ? [this.start, this.#cancel] : [this.#cancel, this.start];
    const focused = document.activeElement === from;
    [this.start.hidden, this.#running.hidden] = [running, !running];
    if (focused) to.focus({ preventScroll: true });
  }
}
