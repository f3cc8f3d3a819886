// A publisher's own puzzles. With dates or an introduction they have a front page. Otherwise a first
// visit opens the first of them, and New lists them all.

import { addressOf } from "../page/address.js";
import { dialog } from "../ui/controls.js";
import { el } from "../ui/dom.js";
import { extras } from "../ui/extras.js";
import { settings } from "../ui/settings.js";
import { isDue } from "./calendar.js";
import { showFront } from "./front.js";

/** @typedef {PuzzleRecord & { height: number, width: number, date?: string }} Collected */

/** @returns {Promise<{ chosen?: Promise<void> }>} `chosen` if the front page is on show */
export async function offerCollection() {
  const files = ["collection.json", "introduction.json"];
  /** The records are null on a site that offers the bank. */
  const [records, introduction] = /** @type {[Collected[] | null, string[]]} */ (
    await Promise.all(files.map(async (name) => (await fetch(name)).json()))
  );
  if (!records) return {};
  const daily = records.some(({ date }) => date);
  if (daily || introduction.length) {
    const label = daily ? "Today" : "All puzzles";
    extras.header.push({ label, icon: "calendar", run: () => location.assign(".") });
    addEventListener("popstate", () => location.hash || location.reload());
    return location.hash ? {} : showFront(records, introduction);
  }
  if (!location.hash && !settings.address)
    history.replaceState(null, "", addressOf("play", records[0]));
  extras.newPuzzle.push({ label: "All puzzles here", icon: "shelf", run: () => list(records) });
  return {};
}

/** A list of the puzzles on offer, less those whose day has not come. @param {Response} reply */
export async function withoutFuture(reply) {
  return reply.ok ? Response.json({ puzzles: (await reply.json()).puzzles.filter(isDue) }) : reply;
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
