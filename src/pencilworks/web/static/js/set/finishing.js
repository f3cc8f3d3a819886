// The card that says what to keep, and asks for the draft to be finished.

/** @import { Board } from "../board/board.js" */
/** @import { Draft } from "./draft.js" */
import * as shapes from "../board/shapes.js";
import { button, card, choices, field, toggle } from "../ui/controls.js";
import { capitalised, el } from "../ui/dom.js";
import { Refusal } from "../ui/notices.js";
import { Finishes } from "./finishes.js";
import { lockTool, usableTool } from "./idea-tools.js";
import { clueNoun, drawn, ideaRecord, ideaText, locks } from "./idea.js";

const DIFFICULTIES = ["easy", "medium", "hard", "expert"];

export class Finishing {
  /** The set that the board's tool changes, if any. @type {"" | "locked" | "usable"} */
  #marking = "";
  #direct = false;
  #summary = el("p", { class: "faint" });
  #difficulty = menu([["", "Any"], ...DIFFICULTIES.map((tier) => [tier, capitalised(tier)])]);
  #symmetry = menu([
    ["", "Any"],
    ["rotate", "Half turn"],
    ["mirror", "Mirror"],
  ]);
  #numbers = el("input", { type: "text", maxlength: 200, placeholder: "Any, or 3, 4, 6" });

  /** @param {Draft} draft @param {Board} board whose tool is the one for drawing */
  constructor(draft, board) {
    this.draft = draft;
    this.board = board;
    const { kind } = draft.puzzle;
    const noun = clueNoun(kind);
    const run = () => this.finishes.find(() => this.#request());
    this.command = { label: "Finish this for me", icon: "wand", keys: ["G"], run };
    this.finishes = new Finishes(draft, board, button(this.command, "primary"));

    const tools = { "": board.tool, locked: lockTool(draft), usable: usableTool(draft) };
    const modes = choices(
      "A click on the board will",
      [
        ["", "Draw"],
        ["locked", "Lock"],
        ["usable", "Mark usable"],
      ],
      "",
      (name) => {
        this.#marking = /** @type {keyof typeof tools} */ (name);
        board.tool = tools[this.#marking];
        this.show();
      },
    );
    this.bulk = el(
      "div",
      { class: "row" },
      button({ label: "Invert", run: () => this.#remark((had) => !had) }),
      button({ label: "None", run: () => this.#remark(() => false) }),
    );
    const options = el(
      "details",
      {},
      el("summary", {}, "Difficulty and more"),
      el(
        "div",
        { class: "fields" },
        field("Difficulty", this.#difficulty),
        field("Symmetry", this.#symmetry),
      ),
      kind.clues === "numbers" && field(`Numbers for new ${noun}s`, this.#numbers),
      toggle("Solvable with no assumption", false, (on) => (this.#direct = on)),
    );
    this.element = card("Finish", modes, this.bulk, this.#summary, options, this.finishes.element);
    this.element.classList.add("finishing");
  }

  /** After any change to the draft, even in the middle of a stroke. */
  show() {
    const { puzzle } = this.draft;
    const { grid } = puzzle;
    const { drawing } = this.board;
    const locked = locks(puzzle);
    const onWalls = puzzle.kind.clues === "regions";
    drawing.draw("usable", shapes.squares(grid, puzzle.usable, 2));
    drawing.draw("locked-walls", shapes.walls(grid, onWalls ? locked : []));
    drawing.draw("locks", shapes.padlocks(grid, locked));
    this.bulk.hidden = !this.#marking;
    this.#summary.textContent = ideaText(puzzle);
    this.finishes.follow();
  }

  /** @param {(had: boolean) => boolean} wanted */
  #remark(wanted) {
    const [name, { puzzle }] = [this.#marking, this.draft];
    if (!name) return;
    for (const slot of name === "locked" ? drawn(puzzle) : puzzle.grid.cells)
      this.draft.flag(name, slot, wanted(puzzle[name].has(slot)));
    this.draft.commit();
  }

  #request() {
    const numbers = this.#numbers.value.split(/[\s,]+/).filter(Boolean);
    if (!numbers.every((number) => /^\d{1,9}$/.test(number)))
      throw new Refusal("write the numbers as a list, such as 3, 4, 6");
    return {
      ...ideaRecord(this.draft.puzzle),
      difficulty: this.#difficulty.value || undefined,
      symmetry: this.#symmetry.value || undefined,
      numbers: numbers.length ? numbers.map(Number) : undefined,
      direct: this.#direct,
    };
  }
}

/** @param {string[][]} options each a value and its label */
function menu(options) {
  return el("select", {}, ...options.map(([value, label]) => el("option", { value }, label)));
}
