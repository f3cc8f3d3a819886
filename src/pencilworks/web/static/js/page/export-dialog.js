// Taking a puzzle away: as text for other tools, as a picture, or as a page of its own.

import { answerMarks, madeMarks, stateRecord } from "../board/marks.js";
import { describe, puzzleRecord } from "../board/puzzle.js";
import { button, choices, dialog, remark } from "../ui/controls.js";
import { el, fill } from "../ui/dom.js";
import { download } from "../ui/files.js";
import { Refusal, notify, reason } from "../ui/notices.js";
import { printOut } from "../ui/printout.js";
import { post, send } from "./server.js";

/** Format, name and file ending. */
const TEXTS = [
  ["link", "puzz.link", "txt"],
  ["penpa", "Penpa+", "txt"],
  ["pzprv3", "pzprv3", "txt"],
  ["text", "Text", "txt"],
  ["json", "JSON", "json"],
];
const FILES = [
  ["svg", "SVG", "svg"],
  ["png", "PNG", "png"],
  ["pdf", "PDF", "pdf"],
  ["html", "Playable page", "html"],
];

/** The formats that have no place for marks, and what is said when marks are asked of them. */
const BARE = new Map([
  ["link", "A puzz.link link holds the puzzle only. The other kinds of text hold more."],
  ["html", "A playable page starts from the bare puzzle, and carries the answer hidden."],
]);

/** @param {string} text @param {string} what */
async function copy(text, what) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    throw new Refusal("the browser would not copy it; select the text under Export instead");
  }
  notify(`Copied ${what}.`);
}

/** @param {Puzzle} puzzle */
export async function copyLink(puzzle) {
  const response = await send("export/link", puzzleRecord(puzzle));
  await copy((await response.text()).trim(), "the puzz.link link");
}

/** @param {Puzzle} puzzle @param {string} ending */
function fileName(puzzle, ending) {
  const name = (puzzle.title || describe(puzzle))
    .replace("×", "x")
    .replace(/[^\p{L}\p{N}]+/gu, "-");
  return `${name.replace(/^-|-$/g, "").slice(0, 60) || "puzzle"}.${ending}`;
}

/** @param {Puzzle} puzzle @param {Marks} [marks] */
export function showExportDialog(puzzle, marks) {
  let [format, name, ending] = TEXTS[0];
  let including = "nothing";
  let previewing = new AbortController();
  const closed = new AbortController();
  const preview = el("textarea", { rows: 5, readonly: true, "aria-label": "Exported text" });
  const status = el("div", { class: "status steady", "aria-live": "polite" });

  /**
   * Null once the reason is shown.
   * @template T
   * @param {Promise<T>} work @param {AbortSignal} signal
   */
  async function awaited(work, signal) {
    fill(status, remark("busy", "Working…"));
    try {
      const done = await work;
      fill(status);
      return done;
    } catch (error) {
      if (!signal.aborted) fill(status, remark("bad", reason(error)));
      return null;
    }
  }

  /** @param {string} wanted @param {AbortSignal} signal */
  async function exported(wanted, signal) {
    const held = BARE.has(wanted) ? "nothing" : including;
    const state = held === "marks" && marks ? stateRecord(puzzle, marks) : {};
    const body = { ...puzzleRecord(puzzle), ...state, with_answer: held === "answer" };
    const response = await awaited(send(`export/${wanted}`, body, signal), signal);
    const lost = decodeURIComponent(response?.headers.get("Left-Out") ?? "");
    if (lost)
      fill(status, remark("bad", `Left out, as no font here can set it: ${lost}. SVG keeps it.`));
    else if (response && held !== including) fill(status, remark("bad", BARE.get(wanted)));
    return response?.blob();
  }

  async function printChosen() {
    let shown = including === "marks" ? marks : undefined;
    if (including === "answer") {
      const body = { ...puzzleRecord(puzzle), with_answer: true };
      const record = await awaited(post("export/json", body, closed.signal), closed.signal);
      if (!record) return;
      shown = answerMarks(puzzle, record.answer);
    }
    element.close();
    printOut(puzzle, shown);
  }

  async function showPreview() {
    previewing.abort();
    const { signal } = (previewing = new AbortController());
    preview.value = "";
    const text = await (await exported(format, AbortSignal.any([signal, closed.signal])))?.text();
    if (!signal.aborted) preview.value = text ?? "";
  }

  /** @param {string} wanted @param {string} suffix */
  async function save(wanted, suffix) {
    const blob = await exported(wanted, closed.signal);
    if (blob) download(blob, fileName(puzzle, suffix));
  }

  /** @type {[string, string][]} */
  const extras = [
    ["nothing", "Puzzle only"],
    ["answer", "With the answer"],
  ];
  if (marks && madeMarks(marks).length) extras.splice(1, 0, ["marks", "With my marks"]);
  const element = dialog(
    "Export",
    choices("Contents", extras, including, (value) => {
      including = value;
      showPreview();
    }),
    choices(
      "As text",
      TEXTS.map(([id, label]) => [id, label]),
      format,
      (value) => {
        [format, name, ending] = TEXTS.find(([id]) => id === value) ?? TEXTS[0];
        showPreview();
      },
    ),
    preview,
    status,
    el(
      "div",
      { class: "row" },
      button(
        { label: "Copy", run: () => preview.value && copy(preview.value.trim(), `as ${name}`) },
        "primary",
      ),
      button({ label: "Save", run: () => save(format, ending) }),
    ),
    el(
      "fieldset",
      {},
      el("legend", {}, "As a file"),
      el(
        "div",
        { class: "row" },
        ...FILES.map(([id, label, suffix]) => button({ label, run: () => save(id, suffix) })),
        button({ label: "Print", run: printChosen }),
      ),
    ),
  );
  element.addEventListener("close", () => closed.abort());
  showPreview();
}
