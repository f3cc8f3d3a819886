// The puzzles in one file or text, as pictures to choose from, a page at a time.

import { readMarks } from "../board/marks.js";
import { picture } from "../board/picture.js";
import { describe, readPuzzle } from "../board/puzzle.js";
import { button, field, numberInput, remark } from "../ui/controls.js";
import { capitalised, el, fill } from "../ui/dom.js";
import { Refusal, reason } from "../ui/notices.js";
import { read } from "./server.js";

const MOST_ERRORS = 3;

export class SourceList {
  element = el("section", { class: "source" });
  #turns = 0;

  /**
   * @param {string | Blob} source @param {Catalogue} catalogue
   * @param {{ genre: string, signal: AbortSignal, take(record: PuzzleRecord): void }} asked
   */
  constructor(source, catalogue, asked) {
    this.source = source;
    this.catalogue = catalogue;
    this.asked = asked;
    this.heading = source instanceof File && el("h3", {}, source.name);
    fill(this.element, this.heading, remark("busy", "Reading…"));
  }

  /** Null if there is none to show. @param {number} skip @returns {Promise<Listing | null>} */
  async show(skip = 0) {
    const { source, catalogue, asked } = this;
    const turn = ++this.#turns;
    const stale = () => asked.signal.aborted || turn !== this.#turns;
    try {
      // A server that refuses a body unread looks to the browser like a server that has stopped.
      if (new Blob([source]).size > catalogue.max_file)
        throw new Refusal(`it is past the limit of ${catalogue.max_file / 2 ** 20} MB`);
      const listing = await read(source, { ...asked, skip });
      if (stale()) return null;
      this.#list(listing, skip);
      return listing;
    } catch (error) {
      if (stale()) return null;
      const words = withoutFlags(reason(error));
      const pager = this.#turns > 1 && this.#pager(skip, false);
      fill(this.element, this.heading, remark("bad", words), pager);
      return null;
    }
  }

  /** @param {Listing} listing @param {number} skip */
  #list({ puzzles, errors, more }, skip) {
    const unsaid = errors.length - MOST_ERRORS;
    fill(
      this.element,
      this.heading,
      ...errors
        .slice(0, MOST_ERRORS)
        .map((error) => remark("bad", capitalised(withoutFlags(error)))),
      unsaid > 0 && el("p", { class: "faint" }, `And ${unsaid} more that could not be read.`),
      (more || skip > 0) && this.#pager(skip, more),
      el("div", { class: "gallery" }, ...puzzles.map((record) => this.#offer(record))),
    );
  }

  /** @param {number} skip @param {boolean} more */
  #pager(skip, more) {
    const page = this.catalogue.max_listed;
    const earlier = button({ label: "Earlier", run: () => this.show(Math.max(skip - page, 0)) });
    const later = button({ label: "Later", run: () => this.show(skip + page) });
    const from = numberInput(2 ** 31, () => from.reportValidity() && this.show(+from.value - 1));
    from.value = `${skip + 1}`;
    from.onkeydown = (event) => event.stopPropagation(); // Enter is for this field alone.
    [earlier.disabled, later.disabled] = [skip === 0, !more];
    return el("div", { class: "row" }, field("From number", from), earlier, later);
  }

  /** @param {Listing["puzzles"][number]} record */
  #offer(record) {
    const kind = this.catalogue.genres.find(({ name }) => name === record.genre);
    if (!kind) return null;
    const puzzle = readPuzzle(record, kind);
    const name = [`${record.number}. ${describe(puzzle)}`, record.title].filter(Boolean);
    const offer = button({ label: name.join(" · "), run: () => this.asked.take(record) }, "quiet");
    offer.prepend(el("div", { class: "thumb" }, picture(puzzle, readMarks(puzzle, record))));
    return offer;
  }
}

/** The readers' advice names flags of the command line, which the page lacks. @param {string} text */
export function withoutFlags(text) {
  return text
    .replace(/(pass |with )?--genre/, "choose the genre above")
    .replace(/(pass|try) --encoding/, "save it as UTF-8");
}
