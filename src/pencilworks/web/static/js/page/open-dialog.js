// Bringing a puzzle in: a link, a typed grid or files, pasted, chosen or dropped.

import { isBackup } from "../saves/backup.js";
import { button, dialog, field, isTyping } from "../ui/controls.js";
import { el, fill } from "../ui/dom.js";
import { filePicker } from "../ui/files.js";
import { notify, report } from "../ui/notices.js";
import { SourceList } from "./source-list.js";

/** @typedef {(string | Blob)[]} Sources */
/** @typedef {{ open(record: PuzzleRecord): void, restore(backups: Sources): void }} Takers */

/** @param {Catalogue} catalogue @param {Takers} takers @param {Sources} given tried at once */
export function showOpenDialog(catalogue, takers, given = []) {
  let sources = given;
  let work = new AbortController();
  const found = el("div", { class: "status scrolling", "aria-live": "polite" });
  /** @type {HTMLTextAreaElement} */
  const text = el("textarea", {
    rows: 3,
    spellcheck: "false",
    placeholder: "https://puzz.link/p?…",
    oninput: () => (sources = [text.value]),
  });
  text.value = typeof given[0] === "string" ? given[0] : "";
  const genre = el(
    "select",
    { onchange: () => sources.length && attempt() },
    el("option", { value: "" }, "As the input says"),
    ...catalogue.genres.map(({ name, title }) => el("option", { value: name }, title)),
  );
  const picker = filePicker((files) => accept(files, catalogue, takers).catch(report));

  /** @param {PuzzleRecord} record */
  function take(record) {
    if (!element.open) return;
    element.close();
    takers.open(record);
  }

  async function attempt() {
    work.abort();
    const asked = { genre: genre.value, signal: (work = new AbortController()).signal, take };
    const lists = (sources.length ? sources : [""]).map((x) => new SourceList(x, catalogue, asked));
    fill(found, ...lists.map((list) => list.element));
    for (const list of lists) {
      const listing = await list.show();
      const alone = lists.length === 1 && listing?.puzzles.length === 1 && !listing.errors.length;
      if (alone) take(listing.puzzles[0]);
    }
  }

  const element = dialog(
    "Open a puzzle",
    !(given[0] instanceof File) &&
      field("A puzz.link or Penpa+ link, a pzprv3 file, a text grid or JSON", text),
    field("Genre", genre),
    found,
    el("p", { class: "faint" }, "You can also paste or drop puzzles anywhere on the page."),
    el(
      "div",
      { class: "actions" },
      picker,
      button({ label: "Choose a file…", run: () => picker.click() }),
      button({ label: "Open", run: attempt }, "primary"),
    ),
  );
  element.classList.add("listing");
  element.addEventListener("close", () => work.abort());
  if (given.length) attempt();
}

/**
 * Backups are restored, and the rest is opened.
 * @param {Sources} sources @param {Catalogue} catalogue @param {Takers} takers
 */
async function accept(sources, catalogue, takers) {
  const backups = await Promise.all(sources.map(isBackup));
  const puzzles = sources.filter((_, n) => !backups[n]);
  for (const each of document.querySelectorAll("dialog")) each.close();
  if (backups.includes(true)) takers.restore(sources.filter((_, n) => backups[n]));
  if (puzzles.length) showOpenDialog(catalogue, takers, puzzles);
}

/** @param {Catalogue} catalogue @param {Takers} takers */
export function acceptPastesAndDrops(catalogue, takers) {
  /** @param {DataTransfer | null} data */
  function receive(data) {
    const text = data?.getData("text/plain");
    const sources = data?.files.length ? [...data.files] : text && [text];
    if (sources) accept(sources, catalogue, takers).catch(report);
    else notify("That holds no text and no file.");
  }
  document.addEventListener("paste", (event) => {
    if (isTyping(event)) return;
    event.preventDefault();
    receive(event.clipboardData);
  });
  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", (event) => {
    event.preventDefault();
    receive(event.dataTransfer);
  });
}
