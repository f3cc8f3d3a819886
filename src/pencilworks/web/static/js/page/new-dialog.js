// Choosing a puzzle: from the bank, or freshly generated.

import { unmigrated } from "../saves/migration.js";
import { shelf } from "../saves/shelf.js";
import { button, choices, dialog, field, remark } from "../ui/controls.js";
import { capitalised, counted, el, fill } from "../ui/dom.js";
import { examplePicture } from "../ui/layout.js";
import { reason } from "../ui/notices.js";
import { changeSettings, settings } from "../ui/settings.js";
import { get, post } from "./server.js";

const SIZES = [5, 6, 8, 10, 12, 15].map((side) => `${side}x${side}`);

/** @param {Catalogue} catalogue */
export function lastChoice({ genres }) {
  const { name } = genres.find((kind) => kind.name === settings.genre) ?? genres[0];
  return { genre: name, size: settings.size, difficulty: settings.difficulty };
}

/**
 * The bank's puzzles of this kind that the player has not begun, the most polished first.
 * @param {Record<string, string>} choice
 */
export async function unplayed(choice) {
  /** @type {(PuzzleRecord & { style?: string })[]} */
  const banked = (await get("bank", choice)).puzzles;
  const games = shelf().filter(({ saved }) => saved?.kind === "game");
  const begun = new Set([...unmigrated(), ...games.map(({ saved }) => saved?.puzzle?.link)]);
  const fresh = banked.filter(({ link }) => !begun.has(link));
  return fresh.sort((a, b) => Number(b.style === "crafted") - Number(a.style === "crafted"));
}

/** @param {Genre[]} genres @param {string} chosen @param {(name: string) => void} choose */
export function genreTiles(genres, chosen, choose) {
  return choices(
    "Genre",
    genres.map((kind) => [kind.name, examplePicture(kind, true), kind.title]),
    chosen,
    choose,
    "tiles",
  );
}

/** @param {Catalogue} catalogue @param {(record: PuzzleRecord) => void} open */
export function showNewDialog(catalogue, open) {
  const choice = lastChoice(catalogue);
  const status = el("div", { class: "status", "aria-live": "polite" });
  /** @type {PuzzleRecord[]} */
  let banked = [];
  let work = new AbortController();

  /**
   * @param {string} waiting
   * @param {(signal: AbortSignal) => Promise<void>} job a newer one calls off the older
   */
  async function attempt(waiting, job) {
    work.abort();
    const { signal } = (work = new AbortController());
    fill(status, remark("busy", waiting));
    try {
      await job(signal);
    } catch (error) {
      if (!signal.aborted) fill(status, remark("bad", reason(error)));
    }
  }

  /** @param {Partial<typeof choice>} change */
  function choose(change) {
    Object.assign(choice, change);
    fromBank.disabled = true;
    attempt("Looking in the bank…", async (signal) => {
      const found = await unplayed(choice);
      if (signal.aborted) return;
      banked = found;
      fromBank.disabled = banked.length === 0;
      fresh.classList.toggle("primary", banked.length === 0);
      const text = banked.length
        ? `The bank has ${counted(banked.length, "puzzle")} like this that you have not begun.`
        : "The bank has none like this left, but one can be made.";
      fill(status, el("p", { class: "faint" }, text));
    });
  }

  /** @param {PuzzleRecord} record */
  function take(record) {
    changeSettings(choice);
    element.close();
    open(record);
  }

  const generate = () =>
    attempt("Making a puzzle. Close this to stop.", async (signal) => {
      const [seed] = crypto.getRandomValues(new Uint32Array(1));
      take(await post("generate", { ...choice, seed }, signal));
    });
  const fromBank = button({ label: "Play from the bank", run: () => take(banked[0]) }, "primary");
  const fresh = button({ label: "Generate a fresh one", run: generate });
  const other = el("input", {
    type: "text",
    size: 5,
    placeholder: "6x9",
    value: SIZES.includes(choice.size) ? "" : choice.size,
  });
  const sizes = choices(
    "Size",
    SIZES.map((size) => [size, size.replace("x", "×")]),
    choice.size,
    (size) => {
      other.value = "";
      choose({ size });
    },
  );
  other.addEventListener("change", () => {
    if (!other.value.trim()) return;
    for (const radio of sizes.querySelectorAll("input")) radio.checked = false;
    choose({ size: other.value.trim() });
  });
  sizes.lastElementChild?.append(field("Other", other));
  const tiers = choices(
    "Difficulty",
    catalogue.difficulties.map((tier) => [tier, capitalised(tier)]),
    choice.difficulty,
    (difficulty) => choose({ difficulty }),
  );

  const element = dialog(
    "New puzzle",
    genreTiles(catalogue.genres, choice.genre, (genre) => choose({ genre })),
    sizes,
    tiers,
    status,
    el("div", { class: "actions" }, fresh, fromBank),
  );
  element.addEventListener("close", () => work.abort());
  choose({});
}
