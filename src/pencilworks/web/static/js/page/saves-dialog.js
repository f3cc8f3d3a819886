// My puzzles: every game and draft in this browser, and backups of them.

import { backup, restore } from "../saves/backup.js";
import { migrateDraft, migrateGame, unmigrated } from "../saves/migration.js";
import { shelf, shelved } from "../saves/shelf.js";
import { button, choices, dialog, remark } from "../ui/controls.js";
import { counted, el, fill } from "../ui/dom.js";
import { download, filePicker } from "../ui/files.js";
import { reason } from "../ui/notices.js";
import { VERSION, storedSize } from "../ui/storage.js";
import { SaveRow } from "./save-row.js";
import { read } from "./server.js";
import { standing } from "./standing.js";

const ROWS_AT_ONCE = 30;
/** @type {[string, string][]} */
const KINDS = [
  ["", "All"],
  ["game", "Games"],
  ["draft", "Drafts"],
];

export class SavesDialog {
  #closed = new AbortController();
  #kind = "";
  /** @type {SaveRow[]} */
  #rows = [];
  /** The ids that have no row yet. @type {string[]} */
  #unlisted = [];
  /** Drafts are judged one after another, so that a long list does not crowd the server. */
  #judging = Promise.resolve();
  #list = el("ul", { class: "saves" });
  #more = button({ label: "Show more", run: () => this.#listMore() });
  #status = el("div", { class: "status", "aria-live": "polite" });
  #room = el("p", { class: "faint" });

  /** @param {Catalogue} catalogue @param {(id: string, saved: Saved) => void} resume */
  constructor(catalogue, resume) {
    this.catalogue = catalogue;
    this.open = resume;
    const picker = filePicker((files) => this.restore(files));
    this.element = dialog(
      "My puzzles",
      choices("Show", KINDS, this.#kind, (kind) => {
        this.#kind = kind;
        this.#listAll();
      }),
      el("div", { class: "scrolling" }, this.#list, this.#more),
      this.#status,
      this.#room,
      el(
        "div",
        { class: "actions" },
        picker,
        button({ label: "Restore…", icon: "open", run: () => picker.click() }),
        button({ label: "Back up", icon: "export", run: () => this.#backUp() }),
      ),
    );
    this.element.classList.add("wide", "listing");
    this.element.addEventListener("close", () => this.#closed.abort());
    this.#listAll();
    this.migrated = this.#migrate();
  }

  /** @param {SaveRow} row */
  resume({ id, saved }) {
    this.open(id, saved);
    this.element.close();
  }

  /** @param {string} id @param {SaveRow} after */
  added(id, after) {
    after.element.after(...this.#rowsOf([id]));
    after.element.nextElementSibling?.scrollIntoView({ block: "nearest" });
    this.changed();
  }

  changed() {
    for (const { id, element } of this.#rows)
      element.classList.toggle("is-unsaved", shelved(id).unsaved);
    const size = Math.ceil(storedSize() / 1000).toLocaleString("en-GB");
    this.#room.textContent = `Kept in this browser only: ${size} kB of the 5,000 or so that it allows.`;
  }

  /** @param {(string | Blob)[]} files */
  async restore(files) {
    await this.migrated;
    fill(this.#status);
    for (const file of files) {
      const name = file instanceof File ? `${file.name}: ` : "";
      try {
        const { added, present, unreadable } = restore(await new Blob([file]).text());
        const words = [
          `${name}Restored ${counted(added, "puzzle")}.`,
          present && `${present} ${present === 1 ? "was" : "were"} here already.`,
          unreadable && `${unreadable} could not be read: damaged, or from a newer Pencilworks.`,
        ];
        this.#status.append(remark(unreadable ? "bad" : "good", words.filter(Boolean).join(" ")));
      } catch (error) {
        this.#status.append(remark("bad", name + reason(error)));
      }
    }
    this.#listAll();
  }

  async #migrate() {
    const links = unmigrated();
    const reasons = [];
    for (const link of links) {
      try {
        const [record] = (await read(link)).puzzles;
        migrateGame(record, link);
        migrateDraft(record, link);
      } catch (error) {
        reasons.push(reason(error));
      }
    }
    if (links.length) this.#listAll();
    const newer = shelf().filter(({ saved }) => Number(saved?.version) > VERSION).length;
    const left = `${counted(reasons.length, "puzzle")} from an earlier Pencilworks`;
    fill(
      this.#status,
      reasons.length > 0 &&
        remark("bad", `Kept, but not listed or backed up: ${left}. ${reasons[0]}`),
      newer > 0 &&
        remark(
          "bad",
          `Kept, but not listed: ${counted(newer, "puzzle")} from a newer Pencilworks.`,
        ),
    );
  }

  #listAll() {
    this.#unlisted = shelf()
      .filter(({ saved }) => !(Number(saved?.version) > VERSION))
      .filter(({ saved }) => !this.#kind || saved?.kind === this.#kind)
      .map(({ id }) => id);
    this.#rows = [];
    fill(this.#list);
    this.#listMore();
    const none = "Nothing yet. A game or a draft is kept here from its first change.";
    if (!this.#rows.length) fill(this.#list, el("li", { class: "faint" }, none));
  }

  #listMore() {
    this.#list.append(...this.#rowsOf(this.#unlisted.splice(0, ROWS_AT_ONCE)));
    this.#more.hidden = this.#unlisted.length === 0;
    this.changed();
  }

  /** @param {string[]} ids */
  #rowsOf(ids) {
    return ids.flatMap((id) => {
      const saved = shelved(id).read();
      if (!saved) return [];
      const row = new SaveRow(id, saved, this.catalogue, this);
      this.#rows.push(row);
      if (saved.kind === "draft") this.#judging = this.#judging.then(() => this.#judge(row));
      return [row.element];
    });
  }

  /** @param {SaveRow} row */
  async #judge({ summary, element, tag }) {
    if (summary && element.isConnected)
      tag.textContent = await standing(summary.puzzle, this.#closed.signal);
  }

  async #backUp() {
    await this.migrated;
    const day = new Date().toLocaleDateString("sv");
    download(new Blob([backup()], { type: "application/json" }), `pencilworks-${day}.json`);
  }
}
