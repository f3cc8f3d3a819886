// Which puzzle is open, in which view. The address is the record of both.

/** @import { Mode } from "./address.js" */
import { madeMarks, readMarks } from "../board/marks.js";
import { describe, puzzleRecord, readPuzzle } from "../board/puzzle.js";
import { LadderView } from "../ladder/view.js";
import { nameIn } from "../play/saves.js";
import { PlayView } from "../play/view.js";
import { SetView } from "../set/view.js";
import { capitalised, el } from "../ui/dom.js";
import { Refusal, notify, reason, report } from "../ui/notices.js";
import { changeSettings, settings } from "../ui/settings.js";
import { addressOf, readAddress } from "./address.js";
import { lastChoice, showNewDialog, unplayed } from "./new-dialog.js";
import { serverCoach } from "./server-coach.js";
import { post, read } from "./server.js";

export class App {
  /** @type {View | null} */
  view = null;
  /** @type {Mode} */
  mode = "play";
  /** What is on show. In the editor it lags an edit by one request. @type {PuzzleRecord | null} */
  #record = null;
  #closed = new AbortController();

  /** @param {Catalogue} catalogue @param {HTMLElement} main @param {() => void} shown */
  constructor(catalogue, main, shown) {
    this.catalogue = catalogue;
    this.main = main;
    this.shown = shown;
    /** @type {Command} */
    this.newPuzzle = {
      label: "New",
      icon: "new",
      keys: ["N"],
      run: () =>
        this.view instanceof SetView
          ? this.view.chooseBlank()
          : showNewDialog(catalogue, (record) => this.open(record)),
    };
    addEventListener("popstate", () => this.follow().catch(report));
  }

  /** Show what the address names; failing that, the last puzzle, or a first one. */
  async start() {
    if (!location.hash && settings.address) history.replaceState(null, "", settings.address);
    try {
      await this.follow();
    } catch (error) {
      notify(`That address cannot be opened. ${reason(error)}`, true);
    }
    if (this.view) return;
    const choice = lastChoice(this.catalogue);
    const [first] = await unplayed(choice).catch(() => []);
    this.#show("play", first ?? this.#kindOf(choice).example, "replaceState");
  }

  async follow() {
    const { hash } = location;
    const wanted = readAddress(hash);
    if (!wanted) return;
    // Going back needs no server: each entry of the history holds its puzzle.
    const known = history.state?.hash === hash ? history.state.record : null;
    const record = known ?? { ...(await read(wanted.text)).puzzles[0], ...wanted.credits };
    if (hash === location.hash) this.#show(wanted.mode, record, "replaceState");
  }

  /** @param {PuzzleRecord} record */
  open(record) {
    this.#show(this.mode === "set" ? "set" : "play", record, "pushState");
  }

  /** The same puzzle in another view. @param {Mode} mode */
  async switchTo(mode) {
    if (mode === this.mode || !this.view || !this.#record) return;
    let record = this.#record;
    if (this.mode === "set") {
      [record] = (await read(JSON.stringify(puzzleRecord(this.view.board.puzzle)))).puzzles;
      this.#remember(record, "replaceState");
    }
    this.#show(mode, record, "pushState");
  }

  /** @param {{ genre: string }} record */
  #kindOf({ genre }) {
    const kind = this.catalogue.genres.find(({ name }) => name === genre);
    if (!kind) throw new Refusal(`this server has no genre called ${genre}`);
    return kind;
  }

  /** @param {Mode} mode @param {PuzzleRecord} record @param {"pushState" | "replaceState"} how */
  #show(mode, record, how) {
    const puzzle = readPuzzle(record, this.#kindOf(record));
    const hadFocus =
      this.main.contains(document.activeElement) || document.activeElement === document.body;
    this.view?.close();
    this.#closed.abort();
    this.#closed = new AbortController();
    this.mode = mode;
    this.#remember(record, how);
    if (mode === "play") this.view = this.#playView(puzzle, record);
    else if (mode === "ladder") this.view = new LadderView(puzzle);
    else {
      const named = (/** @type {PuzzleRecord} */ edited) => this.#remember(edited, "replaceState");
      this.view = new SetView(puzzle, how === "replaceState", this.catalogue, named, (other) =>
        this.open(other),
      );
    }
    this.main.replaceChildren(this.view.element);
    if (hadFocus || mode === "play") this.view.board.takeFocus();
    for (const warning of record.warnings ?? []) notify(capitalised(warning), true);
    this.shown();
  }

  /** @param {PuzzleRecord} record @param {"pushState" | "replaceState"} how */
  #remember({ genre, grid, link, title, author, difficulty }, how) {
    const record = { genre, grid, link, title, author, difficulty };
    const hash = addressOf(this.mode, record);
    this.#record = record;
    history[hash === location.hash ? "replaceState" : how]({ hash, record }, "", hash);
    changeSettings({ address: hash });
    document.title = `${title || describe(readPuzzle(record, this.#kindOf(record)))} · Pencilworks`;
  }

  /** @param {Puzzle} puzzle @param {PuzzleRecord} record */
  #playView(puzzle, record) {
    const { signal } = this.#closed;
    const badge = el("span", { class: "tag colour-none grade" }, record.difficulty);
    const next = { ...this.newPuzzle, label: "Another" };
    const view = new PlayView(puzzle, nameIn(record.link ?? ""), serverCoach(puzzle, signal), {
      badge,
      next,
    });
    const brought = readMarks(puzzle, record);
    // Progress from a file is one move, so that undo returns to the game saved here.
    if (madeMarks(brought).length) view.game.play(brought.entries());
    if (!record.difficulty) label(badge, puzzle, signal);
    return view;
  }
}

/**
 * A puzzle from elsewhere gets its grade, or a word on why it has none.
 * @param {Element} badge
 * @param {Puzzle} puzzle
 * @param {AbortSignal} signal
 */
async function label(badge, puzzle, signal) {
  try {
    /** @type {Solution} */
    const { status } = await post("solve", { ...puzzleRecord(puzzle), conflict: false }, signal);
    if (status === "unique")
      badge.textContent = (await post("grade", puzzleRecord(puzzle), signal)).difficulty;
    else
      badge.textContent = { none: "no answer", multiple: "several answers", timeout: "" }[status];
  } catch (error) {
    reason(error); // The label is a courtesy; play goes on without it.
  }
}
