// A collection's front page: its introduction, today's puzzles, and the archive with solved marks.

/** @import { Collected } from "./collection.js" */
import { picture } from "../board/picture.js";
import { readPuzzle } from "../board/puzzle.js";
import { addressOf } from "../page/address.js";
import { get } from "../page/server.js";
import { shelf } from "../saves/shelf.js";
import { el, fill } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { isDue, onNewDay, spoken, today } from "./calendar.js";

/**
 * It stands in for the page until the visitor follows a link to a puzzle.
 * @param {Collected[]} records @param {string[]} introduction
 * @returns {Promise<{ chosen: Promise<void> }>}
 */
export async function showFront(records, introduction) {
  /** @type {Catalogue} */
  const { genres } = await get("genres");
  const element = el("main", { class: "front" });
  const draw = () => fill(element, ...new Front(records, genres).parts(introduction));
  const left = new AbortController();
  const { signal } = left;
  onNewDay(draw, signal);
  addEventListener("storage", draw, { signal });
  addEventListener("pageshow", ({ persisted }) => persisted && draw(), { signal });
  draw();
  document.body.append(element);
  const chosen = new Promise((resolve) => {
    const leave = () => {
      left.abort();
      element.remove();
      // With no state, a page that was reloaded would go back to the last puzzle instead.
      history.replaceState({}, "");
      resolve(undefined);
    };
    addEventListener("hashchange", leave, { signal });
    if (location.hash) leave();
  });
  return { chosen };
}

class Front {
  /** @param {Collected[]} records @param {Genre[]} genres */
  constructor(records, genres) {
    // The records may be of a later release, with a genre that this one lacks.
    this.records = records.filter(({ genre }) => genres.some(({ name }) => name === genre));
    this.genres = genres;
    const games = shelf().flatMap(({ saved }) => (saved?.kind === "game" ? [saved] : []));
    this.begun = new Set(games.map(({ puzzle }) => puzzle?.link));
    this.solved = new Set(games.filter(({ solved }) => solved).map(({ puzzle }) => puzzle?.link));
  }

  /** @param {string[]} introduction */
  parts(introduction) {
    const dated = this.records.filter(({ date }) => date);
    const others = this.records.filter(({ date }) => !date);
    const due = dated.filter(isDue).sort((a, b) => `${b.date}`.localeCompare(`${a.date}`));
    const next = dated.flatMap((each) => (isDue(each) ? [] : [`${each.date}`])).sort()[0];
    const feed = el("a", { href: "feed.xml" }, "Follow the feed");
    return [
      el("h1", {}, document.querySelector(".brand")?.textContent),
      ...introduction.map((text) => el("p", {}, text)),
      dated.length > 0 && this.#latest(due, next),
      due.length > 0 && this.#archive(due),
      others.length > 0 &&
        el(
          "section",
          {},
          el("h2", {}, dated.length ? "More puzzles" : "Puzzles"),
          this.#list(others),
        ),
      dated.length > 0 && el("p", {}, feed),
    ];
  }

  /** Today's, or on a day with none, the last day's. @param {Collected[]} due @param {string} [next] */
  #latest(due, next) {
    const last = due[0]?.date;
    const coming = next ? ` The ${last ? "next" : "first"} is on ${spoken(next)}.` : "";
    return el(
      "section",
      { class: "today" },
      el("h2", {}, "Today"),
      el("p", { class: "faint" }, spoken(today())),
      last !== today() && el("p", {}, `There is no new puzzle today.${coming}`),
      ...due.filter(({ date }) => date === last).map((each) => this.#card(each)),
    );
  }

  /** @param {Collected} record */
  #card(record) {
    const { link, title, author, date = "" } = record;
    const verb = this.solved.has(link) ? "Look again" : this.begun.has(link) ? "Continue" : "Play";
    const words = [title, author && `by ${author}`, date !== today() && `From ${spoken(date)}`];
    return el(
      "a",
      { class: "card", href: this.#address(record) },
      el("div", { class: "thumb" }, picture(readPuzzle(record, this.#kindOf(record)))),
      el(
        "div",
        {},
        el("h3", {}, this.#what(record)),
        el("p", { class: "faint" }, record.difficulty),
        ...words.map((text) => text && el("p", {}, text)),
        this.solved.has(link) && this.#mark(record),
        el("span", { class: "button" }, verb),
      ),
    );
  }

  /** @param {Collected[]} due the latest first */
  #archive(due) {
    const months = [...new Set(due.map(({ date = "" }) => date.slice(0, 7)))];
    const lists = months.map((month, n) => {
      const within = due.filter(({ date }) => date?.startsWith(month));
      const solved = within.filter(({ link }) => this.solved.has(link)).length;
      const summary = el(
        "summary",
        {},
        spoken(`${month}-01`, { month: "long", year: "numeric" }),
        el("span", { class: "faint" }, `${solved} of ${within.length} solved`),
      );
      return el("details", { open: n === 0 }, summary, this.#list(within));
    });
    return el("section", { class: "archive" }, el("h2", {}, "Archive"), ...lists);
  }

  /** @param {Collected[]} records */
  #list(records) {
    const rows = records.map((record, n) => {
      const { date, title, difficulty } = record;
      const when = date ? spoken(date, { weekday: "short", day: "numeric" }) : `${n + 1}`;
      const about = el("span", { class: "faint" }, title && `${this.#what(record)}, `, difficulty);
      const name = el("span", {}, `${title || this.#what(record)} `, about);
      const parts = [el("span", { class: "faint" }, when), name, this.#mark(record)];
      return el("li", {}, el("a", { href: this.#address(record) }, ...parts));
    });
    return el("ul", {}, ...rows);
  }

  /** @param {Collected} record */
  #mark({ link }) {
    if (this.solved.has(link)) return el("span", { class: "mark solved" }, icon("check"), "Solved");
    return this.begun.has(link) && el("span", { class: "mark faint" }, "Begun");
  }

  /** @param {Collected} record */
  #address(record) {
    const { title, date } = record;
    return addressOf("play", {
      ...record,
      title: title || (date && spoken(date, { dateStyle: "long" })),
    });
  }

  /** @param {Collected} record */
  #what(record) {
    return `${this.#kindOf(record).title} ${record.height}×${record.width}`;
  }

  /** @param {Collected} record */
  #kindOf({ genre }) {
    return /** @type {Genre} */ (this.genres.find(({ name }) => name === genre));
  }
}
