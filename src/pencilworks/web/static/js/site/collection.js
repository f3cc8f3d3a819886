// A publisher's own puzzles: a first visit opens the first of them, and New lists them all.

import { addressOf } from "../page/address.js";
import { dialog } from "../ui/controls.js";
import { el } from "../ui/dom.js";
import { extras } from "../ui/extras.js";
import { settings } from "../ui/settings.js";

/** @typedef {PuzzleRecord & { height: number, width: number }} Collected */

export async function offerCollection() {
  /** Null on a site that offers the bank. @type {Collected[] | null} */
  const records = await (await fetch("collection.json")).json();
  if (!records) return;
  if (!location.hash && !settings.address)
    history.replaceState(null, "", addressOf("play", records[0]));
  extras.newPuzzle.push({ label: "All puzzles here", icon: "shelf", run: () => list(records) });
}

/** @param {Collected[]} records */
function list(records) {
  const rows = records.map((record, n) => {
    const { title, genre, height, width, difficulty } = record;
    const onclick = () => element.close();
    return el(
      "li",
      {},
      el("a", { href: addressOf("play", record), onclick }, title || `Puzzle ${n + 1}`),
      el("span", { class: "faint" }, ` ${genre}, ${height}×${width}, ${difficulty}`),
    );
  });
  const element = dialog("All puzzles here", el("ol", { class: "collection" }, ...rows));
}
