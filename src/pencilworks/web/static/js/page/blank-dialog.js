// Starting a draft from a blank board.

import { Grid } from "../board/grid.js";
import { puzzleRecord } from "../board/puzzle.js";
import { blank } from "../set/reshape.js";
import { button, dialog, field, numberInput } from "../ui/controls.js";
import { el } from "../ui/dom.js";
import { genreTiles } from "./new-dialog.js";
import { read } from "./server.js";

/** @param {Catalogue} catalogue @param {Genre} kind @param {(record: PuzzleRecord) => void} open */
export function showBlankDialog({ genres, max_side }, kind, open) {
  const [rows, columns] = [numberInput(max_side), numberInput(max_side)];
  rows.value = columns.value = "8";
  const start = async () => {
    if (!rows.reportValidity() || !columns.reportValidity()) return;
    const record = puzzleRecord(blank(kind, new Grid(rows.valueAsNumber, columns.valueAsNumber)));
    const { puzzles } = await read(JSON.stringify(record));
    if (!element.open) return;
    element.close();
    open(puzzles[0]);
  };
  const element = dialog(
    "New blank board",
    genreTiles(
      genres,
      kind.name,
      (name) => (kind = genres.find((each) => each.name === name) ?? kind),
    ),
    el("div", { class: "fields" }, field("Rows", rows), field("Columns", columns)),
    el("div", { class: "actions" }, button({ label: "Start setting", run: start }, "primary")),
  );
}
