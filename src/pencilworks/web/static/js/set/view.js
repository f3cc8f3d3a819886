// The Set view: an editor whose every change is judged at once.

/** @import { Save } from "../saves/save.js" */
import { Board } from "../board/board.js";
import { noMarks } from "../board/marks.js";
import { puzzleRecord } from "../board/puzzle.js";
import { copyLink } from "../page/export-dialog.js";
import { read } from "../page/server.js";
import { bareRecord } from "../saves/shelf.js";
import { button, card, field, numberInput } from "../ui/controls.js";
import { el, oncePerEvent } from "../ui/dom.js";
import { labelTag, layout, nameplate, rulesCard } from "../ui/layout.js";
import { notify, reason } from "../ui/notices.js";
import { clueTool, keypad } from "./clue-tools.js";
import { Draft } from "./draft.js";
import { Finishing } from "./finishing.js";
import { blank, mirrored, rotated } from "./reshape.js";
import { Verdict } from "./verdict.js";

/** @implements {View} */
export class SetView {
  #closed = new AbortController();
  #label = labelTag();
  /** The board that the verdict is about. Typing a title leaves it be. @type {Puzzle | null} */
  #judged = null;
  /** Only the tab that made an edit stores its link, or another could write over the next edit. */
  #ownEdit = true;
  #drawStroke = oncePerEvent(() => this.#draw());
  #nameplate = el("div", { class: "nameplate" });

  /**
   * @param {Puzzle} puzzle
   * @param {Save<"draft">} save whose history, if it has one, stands for the puzzle
   * @param {number} maxSide
   * @param {(record: PuzzleRecord) => void} named told of each edit, once the server gives it a link
   */
  constructor(puzzle, save, maxSide, named) {
    const draft = new Draft(puzzle, (settled) => this.#changed(settled));
    const tool = clueTool(draft);
    this.draft = draft;
    this.save = save;
    this.named = named;
    this.board = new Board(draft.puzzle, tool, () => draft.abandon());
    this.verdict = new Verdict(draft, this.board);
    this.finishing = new Finishing(draft, this.board);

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
    this.commands = [
      ...edits,
      ...this.verdict.commands,
      this.finishing.command,
      link,
      ...this.board.zoomCommands,
    ];
    this.buttons = edits.map((each) => button(each, "bare"));

    const resize = () => this.#resize();
    const credit = (/** @type {"title" | "author"} */ name) =>
      el("input", {
        type: "text",
        maxlength: 200,
        oninput: ({ target }) => draft.type(name, target.value),
      });
    /** @type {Record<"rows" | "columns" | "title" | "author", HTMLInputElement>} */
    this.inputs = {
      rows: numberInput(maxSide, resize),
      columns: numberInput(maxSide, resize),
      title: credit("title"),
      author: credit("author"),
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
      tools: [
        kind.clues === "numbers" && keypad(tool, this.board.cursor),
        el("div", {}, ...this.buttons),
      ],
      cards: [this.verdict.element, this.finishing.element, card("Board", fields), rulesCard(kind)],
    });
    this.element.classList.add("setting", `clues-${kind.clues}`);
    // The same draft in another tab: follow it, so that neither writes over the other's edits.
    save.stored.watch(() => {
      this.#ownEdit = false;
      this.#load();
    }, this.#closed.signal);
    this.#load();
  }

  close() {
    this.#closed.abort();
    this.verdict.close();
    this.finishing.finishes.close();
  }

  refresh() {
    this.#judged = null;
    this.#show();
  }

  #load() {
    const saved = this.save.read();
    if (saved) this.draft.restore(saved);
    this.#label.textContent = saved?.label ?? "";
    this.#show();
  }

  #resize() {
    const { rows, columns } = this.inputs;
    if (rows.validity.valid && columns.validity.valid)
      return this.draft.resize(rows.valueAsNumber, columns.valueAsNumber);
    notify(`A board has 1 to ${rows.max} rows and columns.`);
    this.#showFields();
  }

  /** @param {boolean} settled */
  #changed(settled) {
    if (!settled) return this.#drawStroke();
    this.#ownEdit = true;
    this.save.keep(this.draft.history);
    this.#show();
  }

  #show() {
    const { puzzle } = this.draft;
    this.#draw();
    this.#showFields();
    this.#name().catch(reason); // A lost server has its own banner, and the draft is saved here.
    if (puzzle.clues !== this.#judged?.clues || puzzle.walls !== this.#judged.walls)
      this.verdict.judge();
    this.#judged = puzzle;
  }

  #draw() {
    const { draft, board } = this;
    const reshaped = draft.puzzle.grid !== board.puzzle.grid;
    board.showPuzzle(draft.puzzle);
    board.showMarks(reshaped ? noMarks(draft.puzzle) : board.marks);
    this.finishing.show();
  }

  #showFields() {
    const { puzzle, canUndo, canRedo } = this.draft;
    const { rows, columns, title, author } = this.inputs;
    [rows.value, columns.value] = [`${puzzle.grid.height}`, `${puzzle.grid.width}`];
    [title.value, author.value] = [puzzle.title, puzzle.author];
    [this.buttons[0].disabled, this.buttons[1].disabled] = [!canUndo, !canRedo];
    nameplate(puzzle, [this.#label], this.#nameplate);
  }

  async #name() {
    const { puzzle } = this.draft;
    const { puzzles } = await read(JSON.stringify(puzzleRecord(puzzle)));
    if (this.#closed.signal.aborted || puzzle !== this.draft.puzzle) return;
    this.named(puzzles[0]);
    this.save.record = bareRecord(puzzles[0]);
    if (this.#ownEdit) this.save.amend({ puzzle: this.save.record });
  }
}
