// The two ways to mend a draft in one click: a clue to add, and the clues to drop.

/** @import { Board } from "../board/board.js" */
/** @import { Draft } from "./draft.js" */
import { puzzleRecord, readPuzzle } from "../board/puzzle.js";
import { post } from "../page/server.js";
import { button, remark } from "../ui/controls.js";
import { counted, el, present } from "../ui/dom.js";
import { notify, reason } from "../ui/notices.js";

/** @typedef {PuzzleRecord & { text: string, cells: Cell[], unique: boolean,
 * conflicts: number, intended?: string[] }} Suggestion */

export class Mending {
  /** The answer to keep, as the last edit made here left it. @type {string[] | undefined} */
  kept;
  #work = new AbortController();
  offers = el("div", { class: "said", "aria-live": "polite" });

  /**
   * @param {Draft} draft @param {Board} board
   * @param {() => string[] | undefined} intended the answer that a suggestion must keep
   */
  constructor(draft, board, intended) {
    this.draft = draft;
    this.board = board;
    this.intended = intended;
    /** @type {Command[]} */
    this.commands = [
      { label: "Suggest a clue", icon: "bulb", keys: ["H"], run: () => this.#suggest() },
      { label: "Remove spare clues", icon: "broom", keys: ["U"], run: () => this.#minimise() },
    ];
    this.suggestButton = button(this.commands[0], "quiet");
    this.trimButton = button(this.commands[1], "quiet");
    // No wall is ever spare: without it, one region would hold what two did.
    this.trimButton.hidden = draft.puzzle.kind.clues === "regions";
    this.menu = el("div", { class: "menu" }, this.suggestButton, this.trimButton);
  }

  /** The draft has changed, so nothing is on offer until it is judged. */
  withdraw() {
    this.#work.abort();
    this.suggestButton.disabled = this.trimButton.disabled = true;
    this.board.pointAt(null);
    present(this.offers);
  }

  /**
   * The reply, or null once the reason is shown.
   * @param {string} route
   * @param {string} waiting
   * @param {string[]} [answer]
   */
  async #ask(route, waiting, answer) {
    this.#work.abort();
    const { signal } = (this.#work = new AbortController());
    present(this.offers, remark("busy", waiting));
    try {
      return await post(route, { ...puzzleRecord(this.draft.puzzle), answer }, signal);
    } catch (error) {
      if (!signal.aborted) present(this.offers, remark("bad", reason(error)));
      return null;
    }
  }

  async #suggest() {
    if (this.suggestButton.disabled) return;
    /** @type {{ suggestions: Suggestion[], complete: boolean } | null} */
    const reply = await this.#ask("suggest", "Looking for a clue…", this.intended());
    if (!reply) return;
    const offers = reply.suggestions.map((suggestion) => this.#offer(suggestion));
    const notes = [];
    if (!offers.length) notes.push("No edit was found that brings it closer.");
    if (reply.suggestions[0]?.conflicts)
      notes.push("Each of these is one step towards an answer. Choose one, and ask again.");
    if (!reply.complete) notes.push("Time ran out, so these are the best so far.");
    const menu = offers.length ? [el("div", { class: "menu offers" }, ...offers)] : [];
    present(this.offers, ...notes.map((note) => el("p", {}, note)), ...menu);
  }

  /** @param {Suggestion} suggestion */
  #offer(suggestion) {
    const { text, cells, unique } = suggestion;
    const offer = button({ label: text, icon: "new", run: () => this.#adopt(suggestion) }, "quiet");
    if (unique) offer.append(el("span", { class: "tag colour-2" }, "unique"));
    offer.onpointerenter = offer.onfocus = () => this.board.pointAt(cells[0] ?? null);
    offer.onpointerleave = offer.onblur = () => this.board.pointAt(null);
    return offer;
  }

  async #minimise() {
    if (this.trimButton.disabled) return;
    const before = this.draft.puzzle.clues;
    const lean = await this.#ask("minimise", "Trying each clue…");
    if (!lean) return;
    this.#adopt(lean);
    const removed = before.filter((clue, cell) => clue !== this.draft.puzzle.clues[cell]);
    notify(`Removed ${counted(removed.length, "clue")}.`);
  }

  /** @param {PuzzleRecord & Partial<Suggestion>} record */
  #adopt(record) {
    this.kept = record.intended;
    const { puzzle } = this.draft;
    const { clues, walls } = readPuzzle(record, puzzle.kind);
    this.draft.replace({ ...puzzle, clues, walls });
    this.menu.closest(".cards")?.scrollTo(0, 0); // Back to the verdict.
    this.board.viewport.reveal(puzzle.grid.indices(record.cells ?? []));
  }
}
