// The Set view: an editor whose every change is judged at once.

import { Board } from "../board/board.js";
import { Grid } from "../board/grid.js";
import { noMarks } from "../board/marks.js";
import { puzzleRecord } from "../board/puzzle.js";
import { copyLink } from "../page/export-dialog.js";
import { genreTiles } from "../page/new-dialog.js";
import { read } from "../page/server.js";
import { button, card, dialog, field } from "../ui/controls.js";
import { el, oncePerEvent } from "../ui/dom.js";
import { layout, nameplate, rulesCard } from "../ui/layout.js";
import { notify, reason } from "../ui/notices.js";
import { clueTool, keypad } from "./clue-tools.js";
import { Draft } from "./draft.js";
import { keepDraft, keptDraft } from "./kept-draft.js";
import { blank, mirrored, resized, rotated } from "./reshape.js";
import { Verdict } from "./verdict.js";

/** @implements {View} */
export class SetView {
  #open = true;
  #drawStroke = oncePerEvent(() => this.#draw());
  #nameplate = el("div", { class: "nameplate" });

  /**
   * @param {Puzzle} puzzle
   * @param {boolean} resumed whether the address was come back to, so that a kept draft stands for it
   * @param {Catalogue} catalogue
   * @param {(record: PuzzleRecord) => void} named told of each edit, once the server gives it a link
   * @param {(record: PuzzleRecord) => void} open
   */
  constructor(puzzle, resumed, catalogue, named, open) {
    const draft = new Draft((resumed && keptDraft(puzzle.kind)) || puzzle, (settled) =>
      this.#changed(settled),
    );
    const tool = clueTool(draft);
    this.draft = draft;
    this.catalogue = catalogue;
    this.named = named;
    this.open = open;
    this.board = new Board(draft.puzzle, tool, () => draft.abandon());
    this.verdict = new Verdict(draft, this.board);

    const { kind } = puzzle;
    const clear = () =>
      draft.replace({
        ...blank(kind, draft.puzzle.grid),
        title: draft.puzzle.title,
        author: draft.puzzle.author,
      });
    const edits = [
      { label: "Undo", icon: "undo", keys: ["Z", "Ctrl+Z"], run: () => draft.step(-1) },
      {
        label: "Redo",
        icon: "redo",
        keys: ["Y", "Ctrl+Y", "Ctrl+Shift+Z"],
        run: () => draft.step(1),
      },
      {
        label: "Rotate",
        icon: "rotate",
        keys: ["R"],
        run: () => draft.replace(rotated(draft.puzzle)),
      },
      {
        label: "Mirror",
        icon: "mirror",
        keys: ["M"],
        run: () => draft.replace(mirrored(draft.puzzle)),
      },
      {
        label: "Clear the board",
        icon: "broom",
        keys: ["Ctrl+Delete", "Ctrl+Backspace"],
        run: clear,
      },
    ];
    const link = {
      label: "Copy link",
      icon: "link",
      keys: ["L"],
      run: () => copyLink(draft.puzzle),
    };
    this.commands = [...edits, ...this.verdict.commands, link, ...this.board.zoomCommands];
    this.buttons = edits.map((each) => button(each, "bare"));

    const resize = () => this.#resize();
    const credit = () =>
      draft.replace({
        ...draft.puzzle,
        title: this.inputs.title.value,
        author: this.inputs.author.value,
      });
    /** @type {Record<"rows" | "columns" | "title" | "author", HTMLInputElement>} */
    this.inputs = {
      rows: this.#sideInput(resize),
      columns: this.#sideInput(resize),
      title: el("input", { type: "text", maxlength: 200, onchange: credit }),
      author: el("input", { type: "text", maxlength: 200, onchange: credit }),
    };
    const { rows, columns, title, author } = this.inputs;
    const fields = el(
      "div",
      { class: "fields" },
      field("Rows", rows),
      field("Columns", columns),
      field("Title", title),
      field("Author", author),
    );
    this.element = layout(this.board, {
      heading: [this.#nameplate, button(link)],
      tools: [kind.clues === "numbers" && keypad(tool, this.board.cursor), ...this.buttons],
      cards: [this.verdict.element, card("Board", fields), rulesCard(kind)],
    });
    this.element.classList.add("setting", `clues-${kind.clues}`);
    this.#changed(true);
  }

  close() {
    this.#open = false;
    this.verdict.close();
  }

  refresh() {
    this.#name().catch(reason); // A lost server has its own banner, and the draft is kept here.
    this.verdict.judge();
  }

  chooseBlank() {
    let { kind } = this.draft.puzzle;
    const [rows, columns] = [this.#sideInput(), this.#sideInput()];
    rows.value = columns.value = "8";
    const start = async () => {
      if (!rows.reportValidity() || !columns.reportValidity()) return;
      const record = puzzleRecord(blank(kind, new Grid(rows.valueAsNumber, columns.valueAsNumber)));
      const { puzzles } = await read(JSON.stringify(record));
      element.close();
      this.open(puzzles[0]);
    };
    const { genres } = this.catalogue;
    const element = dialog(
      "New blank board",
      genreTiles(
        genres,
        kind.name,
        (name) => (kind = genres.find((each) => each.name === name) ?? kind),
      ),
      el("div", { class: "fields" }, field("Rows", rows), field("Columns", columns)),
      el("div", { class: "actions" }, button({ label: "Start setting", run: start }, "primary")),
    );
  }

  /** @param {() => void} [onchange] */
  #sideInput(onchange) {
    return el("input", {
      type: "number",
      min: 1,
      max: this.catalogue.max_side,
      required: true,
      onchange,
    });
  }

  #resize() {
    const { rows, columns } = this.inputs;
    if (rows.validity.valid && columns.validity.valid) {
      return this.draft.replace(
        resized(this.draft.puzzle, rows.valueAsNumber, columns.valueAsNumber),
      );
    }
    notify(`A board has 1 to ${this.catalogue.max_side} rows and columns.`);
    this.#showFields();
  }

  /** @param {boolean} settled */
  #changed(settled) {
    if (!settled) return this.#drawStroke();
    this.#draw();
    keepDraft(this.draft.puzzle);
    this.#showFields();
    this.refresh();
  }

  #draw() {
    const { draft, board } = this;
    const reshaped = draft.puzzle.grid !== board.puzzle.grid;
    board.showPuzzle(draft.puzzle);
    board.showMarks(reshaped ? noMarks(draft.puzzle) : board.marks);
  }

  #showFields() {
    const { puzzle, canUndo, canRedo } = this.draft;
    const { rows, columns, title, author } = this.inputs;
    [rows.value, columns.value] = [`${puzzle.grid.height}`, `${puzzle.grid.width}`];
    [title.value, author.value] = [puzzle.title, puzzle.author];
    [this.buttons[0].disabled, this.buttons[1].disabled] = [!canUndo, !canRedo];
    nameplate(puzzle, null, this.#nameplate);
  }

  async #name() {
    const { puzzle } = this.draft;
    const { puzzles } = await read(JSON.stringify(puzzleRecord(puzzle)));
    if (!this.#open || puzzle !== this.draft.puzzle) return;
    this.named(puzzles[0]);
    keepDraft(puzzle);
  }
}
