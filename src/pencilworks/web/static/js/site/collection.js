// A publisher's own puzzles. With dates or an introduction they have a front page. Otherwise a first
// visit opens the first of them, and New lists them all.

import { addressOf } from "../page/address.js";
import { dialog } from "../ui/controls.js";
import { el } from "../ui/dom.js";
import { extras } from "../ui/extras.js";
import { settings } from "../ui/settings.js";
import { isDue, today } from "./calendar.js";
import { showFront } from "./front.js";
import { worksOffline } from "./offline.js";

/** @typedef {PuzzleRecord & { height: number, width: number, date?: string }} Collected */

const PATIENCE_MS = 4000;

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
    if (location.hash) return {};
    const isStale = daily && worksOffline() && !records.some(({ date }) => date === today());
    return showFront(isStale ? await published(records) : records, introduction);
  }
  if (!location.hash && !settings.address)
    history.replaceState(null, "", addressOf("play", records[0]));
  extras.newPuzzle.push({ label: "All puzzles here", icon: "shelf", run: () => list(records) });
  return {};
}

/**
 * The host's own list, which may have a day that the stored one lacks.
 * @param {Collected[]} stored @returns {Promise<Collected[]>}
 */
async function published(stored) {
  try {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const reply = await fetch("collection.json", { cache: "no-store", signal });
    return (await reply.json()) ?? stored;
  } catch {
    return stored;
  }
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
