// Which puzzle is open, in which view. The address is the record of both, and each entry of the
// browser's history also holds the ids of the game and the draft that were open there.

/** @import { Mode } from "./address.js" */
import { madeMarks, readMarks } from "../board/marks.js";
import { describe, puzzleRecord, readPuzzle } from "../board/puzzle.js";
import { LadderView } from "../ladder/view.js";
import { PlayView } from "../play/view.js";
import { Save, draftOf, freshGame, gameOf } from "../saves/save.js";
import { bareRecord, freeId } from "../saves/shelf.js";
import { SetView } from "../set/view.js";
import { capitalised, el } from "../ui/dom.js";
import { Refusal, notify, reason, report } from "../ui/notices.js";
import { changeSettings } from "../ui/settings.js";
import { addressOf, readAddress } from "./address.js";
import { showBlankDialog } from "./blank-dialog.js";
import { lastChoice, showNewDialog, unplayed } from "./new-dialog.js";
import { serverCoach } from "./server-coach.js";
import { read } from "./server.js";
import { withoutFlags } from "./source-list.js";
import { solutionOf, standing } from "./standing.js";

/** @typedef {{ game?: string, draft?: string }} SaveIds */
/** @typedef {"pushState" | "replaceState"} How */

/** A publisher's site has its own. */
const SITE_NAME = document.querySelector(".brand")?.textContent;

export class App {
  /** @type {View | null} */
  view = null;
  /** @type {Mode} */
  mode = "play";
  /** What is on show. In the editor it lags an edit by one request. @type {PuzzleRecord | null} */
  #record = null;
  /** @type {SaveIds} */
  #ids = {};
  /** The view last asked for. Leaving the editor waits for a request. */
  #wanted = "";
  #closed = new AbortController();
  /** How many addresses are being read. Meanwhile the view on show must not write its own. */
  #reading = 0;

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
          ? showBlankDialog(catalogue, this.view.board.puzzle.kind, (record) =>
              this.#show("set", record, "pushState", { draft: freeId() }),
            )
          : showNewDialog(catalogue, (record) => this.open(record)),
    };
    addEventListener("popstate", () => this.follow().catch(report));
  }

  /** Show what the address names, or failing that a first puzzle. */
  async start() {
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
    const known = history.state?.hash === hash ? history.state : null;
    const record = known?.record ?? { ...(await this.#read(wanted.text)), ...wanted.credits };
    if (hash === location.hash) this.#show(wanted.mode, record, "replaceState", known?.ids);
  }

  /** @param {string} text */
  async #read(text) {
    this.#reading++;
    return (await read(text).finally(() => this.#reading--)).puzzles[0];
  }

  /** A puzzle that comes with progress is for playing, wherever it is opened. @param {PuzzleRecord} record */
  open(record) {
    const begun = madeMarks(readMarks(readPuzzle(record, this.#kindOf(record)), record)).length > 0;
    this.#show(this.mode === "set" && !begun ? "set" : "play", record, "pushState");
  }

  /** @param {string} id @param {Saved} saved */
  resume(id, { kind, puzzle }) {
    this.#show(kind === "game" ? "play" : "set", puzzle, "pushState", { [kind]: id });
  }

  /** The same puzzle in another view. @param {Mode} mode */
  async switchTo(mode) {
    const { view } = this;
    this.#wanted = mode;
    if (mode === this.mode || !view || !this.#record) return;
    let record = this.#record;
    if (this.mode === "set") {
      [record] = (await read(JSON.stringify(puzzleRecord(view.board.puzzle)))).puzzles;
      if (view !== this.view || mode !== this.#wanted) return;
      this.#remember(record, "replaceState");
    }
    this.#show(mode, record, "pushState", this.#ids);
  }

  /** @param {{ genre: string }} record */
  #kindOf({ genre }) {
    const kind = this.catalogue.genres.find(({ name }) => name === genre);
    if (!kind) throw new Refusal(`this server has no genre called ${genre}`);
    return kind;
  }

  /** @param {Mode} mode @param {PuzzleRecord} record @param {How} how @param {SaveIds} ids */
  #show(mode, record, how, ids = {}) {
    const puzzle = readPuzzle(record, this.#kindOf(record));
    this.view?.close();
    this.#closed.abort();
    this.#closed = new AbortController();
    this.mode = mode;
    this.#record = record;
    this.#ids = { ...ids };
    if (mode === "play") this.view = this.#playView(puzzle, record);
    else if (mode === "ladder") this.view = new LadderView(puzzle);
    else this.view = this.#setView(puzzle, record);
    this.#remember(record, how);
    this.main.replaceChildren(this.view.element);
    this.view.board.takeFocus();
    for (const warning of record.warnings ?? []) notify(capitalised(withoutFlags(warning)), true);
    this.shown();
  }

  /** @param {PuzzleRecord} shown @param {How} how */
  #remember(shown, how) {
    const record = bareRecord(shown);
    const hash = addressOf(this.mode, record);
    // An edited draft is another puzzle, with other games.
    if (record.link !== this.#record?.link) delete this.#ids.game;
    this.#record = record;
    const state = { hash, record, ids: this.#ids };
    // Two games, or two drafts, can share an address, and Back must lead from one to the other.
    const { game, draft } = history.state?.ids ?? {};
    const same = hash === location.hash && game === this.#ids.game && draft === this.#ids.draft;
    history[same ? "replaceState" : how](state, "", hash);
    changeSettings({ address: hash });
    const name = record.title || describe(readPuzzle(record, this.#kindOf(record)));
    document.title = `${name} · ${SITE_NAME}`;
  }

  /** @param {Puzzle} puzzle @param {PuzzleRecord} record */
  #setView(puzzle, record) {
    const save = this.#ids.draft ? new Save("draft", record, this.#ids.draft) : draftOf(record);
    this.#ids.draft = save.id;
    return new SetView(puzzle, save, this.catalogue.max_side, (edited) => {
      if (!this.#reading) this.#remember(edited, "replaceState");
    });
  }

  /** @param {Puzzle} puzzle @param {PuzzleRecord} record */
  #playView(puzzle, record) {
    const { signal } = this.#closed;
    const save = this.#ids.game ? new Save("game", record, this.#ids.game) : gameOf(record);
    this.#ids.game = save.id;
    const badge = el("span", { class: "tag colour-none grade" }, record.difficulty);
    const next = { ...this.newPuzzle, label: "Another" };
    const afresh = () =>
      this.#show("play", save.record, "pushState", { ...this.#ids, game: freshGame(record).id });
    const solution = solutionOf(puzzle, signal);
    const coach = serverCoach(puzzle, solution, signal);
    const view = new PlayView(puzzle, save, coach, { badge, afresh, next });
    view.bring(readMarks(puzzle, record));
    if (!record.difficulty)
      standing(puzzle, signal, solution).then((word) => (badge.textContent = word));
    return view;
  }
}
