// One row of My puzzles: a save's picture, progress and date, and what can be done with it.

import { picture } from "../board/picture.js";
import { describe } from "../board/puzzle.js";
import { shelve, shelved } from "../saves/shelf.js";
import { summary } from "../saves/summary.js";
import { button } from "../ui/controls.js";
import { capitalised, el, fill } from "../ui/dom.js";

const DATE = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

export class SaveRow {
  element = el("li", { class: "save" });
  /** For a draft's grade or verdict, which is asked of the server. */
  tag = el("span", { class: "tag colour-none grade" });

  /**
   * @param {string} id @param {Saved} saved @param {Catalogue} catalogue
   * @param {{ resume(row: SaveRow): void, added(id: string, after: SaveRow): void,
   * changed(): void }} list
   */
  constructor(id, saved, { genres }, list) {
    this.id = id;
    this.saved = saved;
    this.list = list;
    const kind = genres.find(({ name }) => name === saved.puzzle.genre);
    this.summary = kind && summary(saved, kind);
    this.show();
  }

  get name() {
    const { label, puzzle } = this.saved;
    const board = this.summary?.puzzle;
    return label || (board ? board.title || describe(board) : puzzle.title || puzzle.genre);
  }

  /** @param {Element} [heading] in the place of its name */
  show(heading = el("h3", {}, this.name)) {
    const { kind, changed } = this.saved;
    const { puzzle, marks, progress = "this server lacks its genre" } = this.summary ?? {};
    const what = puzzle && describe(puzzle);
    const resume = { label: "Continue", run: () => this.list.resume(this) };
    fill(
      this.element,
      el("div", { class: "thumb", onclick: resume.run }, puzzle && picture(puzzle, marks)),
      el(
        "div",
        { class: "about" },
        heading,
        el("p", {}, `${capitalised(kind)} · ${progress}`, this.tag),
        el(
          "p",
          { class: "faint" },
          what !== this.name && what && `${what} · `,
          changed ? el("time", { datetime: changed }, DATE.format(new Date(changed))) : "Undated",
          el("strong", { class: "unsaved" }, " Not saved"),
        ),
      ),
      el(
        "div",
        { class: "row" },
        button(resume),
        button({ label: "Rename", icon: "pencil", run: () => this.#rename() }, "bare"),
        button({ label: "Duplicate", icon: "copy", run: () => this.#duplicate() }, "bare"),
        button({ label: "Delete", icon: "bin", run: () => this.#delete() }, "bare"),
      ),
    );
  }

  /** Another tab may have played on since the row was drawn. */
  #latest() {
    return (this.saved = shelved(this.id).read() ?? this.saved);
  }

  #rename() {
    const input = el("input", { type: "text", maxlength: 200, "aria-label": "Name" });
    const { label } = this.saved;
    const name = (/** @type {string} */ text) => {
      shelved(this.id).write((this.saved = { ...this.#latest(), label: text }));
      this.list.changed();
    };
    input.value = this.name;
    input.oninput = () => name(input.value.trim());
    // Only the field is replaced, so that the click which ends the typing still lands.
    input.onblur = () => {
      input.onblur = null;
      input.replaceWith(el("h3", {}, this.name));
    };
    input.onkeydown = (event) => {
      if (event.isComposing || (event.key !== "Enter" && event.key !== "Escape")) return;
      event.preventDefault();
      if (event.key === "Escape") name(label);
      this.element.querySelector("button")?.focus();
    };
    this.show(input);
    input.focus();
    input.select();
  }

  #duplicate() {
    const changed = new Date().toISOString();
    this.list.added(shelve({ ...this.#latest(), label: `${this.name} (copy)`, changed }), this);
  }

  #delete() {
    this.#latest();
    shelved(this.id).remove();
    const undo = () => {
      this.id = shelve(this.saved, this.id);
      this.show();
      this.element.querySelector("button")?.focus();
      this.list.changed();
    };
    const back = button({ label: "Undo", icon: "undo", run: undo });
    fill(this.element, el("p", { class: "deleted" }, `Deleted “${this.name}”.`), back);
    back.focus();
    this.list.changed();
  }
}
