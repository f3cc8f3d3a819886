// Bringing a puzzle in: a link, a typed grid or a file, pasted, chosen or dropped.

import { isBackup } from "../saves/backup.js";
import { button, dialog, field, isTyping, remark } from "../ui/controls.js";
import { capitalised, el, fill } from "../ui/dom.js";
import { notify, reason } from "../ui/notices.js";
import { read } from "./server.js";

/** @typedef {(record: PuzzleRecord) => void} Opener */

/** @param {Catalogue} catalogue @param {Opener} open @param {string | Blob} given tried at once */
export function showOpenDialog(catalogue, open, given = "") {
  let source = given;
  const status = el("div", { class: "status", "aria-live": "polite" });
  /** @type {HTMLTextAreaElement} */
  const text = el("textarea", {
    rows: 5,
    spellcheck: "false",
    placeholder: "https://puzz.link/p?…",
    oninput: () => (source = text.value),
  });
  text.value = typeof given === "string" ? given : "";
  const genre = el(
    "select",
    { onchange: () => source && attempt() },
    el("option", { value: "" }, "As the input says"),
    ...catalogue.genres.map(({ name, title }) => el("option", { value: name }, title)),
  );
  const file = el("input", { type: "file", hidden: true });
  file.addEventListener("change", () => {
    source = file.files?.[0] ?? source;
    file.value = "";
    attempt();
  });

  /** @param {PuzzleRecord} record */
  function take(record) {
    element.close();
    open(record);
  }

  /** @param {PuzzleRecord} record @param {number} n */
  function offer(record, n) {
    const title = catalogue.genres.find(({ name }) => name === record.genre)?.title;
    const size = `${record.grid.length}×${record.grid[0].split(" ").length}`;
    const label = [`${n + 1}. ${title} ${size}`, record.title].filter(Boolean).join(" · ");
    return button({ label, run: () => take(record) }, "quiet");
  }

  async function attempt() {
    try {
      const { puzzles, errors, more } = await read(source, genre.value);
      if (puzzles.length === 1 && errors.length === 0) return take(puzzles[0]);
      fill(
        status,
        ...errors.slice(0, 3).map((error) => remark("bad", capitalised(error))),
        el(
          "p",
          { class: "faint" },
          more ? `Choose one of the first ${puzzles.length}.` : "Choose one.",
        ),
        el("div", { class: "menu scrolling" }, ...puzzles.map(offer)),
      );
    } catch (error) {
      // The command line's flag is this dialog's list.
      fill(
        status,
        remark("bad", reason(error).replace(/(pass |with )?--genre/, "choose the genre above")),
      );
    }
  }

  const element = dialog(
    "Open a puzzle",
    field("A puzz.link or Penpa+ link, a pzprv3 file, a text grid or JSON", text),
    field("Genre", genre),
    status,
    el("p", { class: "faint" }, "You can also paste or drop one anywhere on the page."),
    el(
      "div",
      { class: "actions" },
      file,
      button({ label: "Choose a file…", run: () => file.click() }),
      button({ label: "Open", run: attempt }, "primary"),
    ),
  );
  if (given) attempt();
}

/** @param {Catalogue} catalogue @param {Opener} open @param {(backups: (string | Blob)[]) => void} restore */
export function acceptPastesAndDrops(catalogue, open, restore) {
  /** @param {DataTransfer | null} data */
  async function accept(data) {
    const source = data?.files[0] ?? data?.getData("text/plain");
    if (!source) return notify("That holds no text and no file.");
    for (const each of document.querySelectorAll("dialog")) each.close();
    if (await isBackup(source)) restore([source]);
    else showOpenDialog(catalogue, open, source);
  }
  document.addEventListener("paste", (event) => {
    if (isTyping(event)) return;
    event.preventDefault();
    accept(event.clipboardData);
  });
  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", (event) => {
    event.preventDefault();
    accept(event.dataTransfer);
  });
}
