// Choosing a puzzle: from the bank, or freshly generated.

import { unmigrated } from "../saves/migration.js";
import { shelf } from "../saves/shelf.js";
import { button, choices, dialog, field, remark } from "../ui/controls.js";
import { capitalised, counted, el, fill } from "../ui/dom.js";
import { extraButtons, extras } from "../ui/extras.js";
import { examplePicture } from "../ui/layout.js";
import { Refusal, reason } from "../ui/notices.js";
import { changeSettings, settings } from "../ui/settings.js";
import { get, post } from "./server.js";

const SIZES = [5, 6, 8, 10, 12, 15].map((side) => `${side}x${side}`);

/** Some kinds of puzzle do not exist on a board with a side shorter than this. */
const ROOMY = 5;

/** @param {string} size @param {number} most @returns {number[]} its sides */
function checkedSides(size, most) {
  const [, rows, columns = rows] = /^(\d+)(?:\s*[xX×*]\s*(\d+))?$/.exec(size) ?? [];
  const sides = [Number(rows), Number(columns)];
  if (!rows) throw new Refusal("write a size as 8, or as 6x9 with rows first");
  if (sides.some((side) => side < 1 || side > most))
    throw new Refusal(`a new puzzle has 1 to ${most} rows and columns`);
  return sides;
}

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
  /** @type {(PuzzleRecord & { style?: string, theme?: string })[]} */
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
  // Its height is held, or the buttons would move between a press and its release.
  const status = el("div", { class: "status steady", "aria-live": "polite" });
  /** The size that an emptied field goes back to. */
  let usual = SIZES.includes(choice.size) ? choice.size : "8x8";
  let work = new AbortController();
  const theme = el("select", { onchange: () => choose({}) });
  const themeField = field("Theme", theme);
  const themes = () => catalogue.genres.find(({ name }) => name === choice.genre)?.themes ?? [];

  /** Lists the genre's themes, and keeps the chosen one if it is among them. */
  function offerThemes() {
    const chosen = theme.value;
    const options = themes().map(({ name }) =>
      el("option", { value: name }, capitalised(name.replaceAll("-", " "))),
    );
    fill(theme, el("option", { value: "" }, "Any"), ...options);
    theme.value = themes().some(({ name }) => name === chosen) ? chosen : "";
    themeField.hidden = options.length === 0;
  }

  /** The bank's puzzles that suit the whole form. */
  const suiting = async () =>
    (await unplayed(choice)).filter((each) => !theme.value || each.theme === theme.value);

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
    if (change.genre) offerThemes();
    fromBank.disabled = false;
    attempt("Looking in the bank…", async (signal) => {
      const sides = checkedSides(choice.size, catalogue.max_generated_side);
      const { length } = await suiting();
      if (signal.aborted) return;
      fromBank.disabled = length === 0;
      fromBank.classList.toggle("primary", length > 0);
      fresh.classList.toggle("primary", length === 0);
      const none =
        Math.min(...sides) < ROOMY
          ? "The bank has none like this. The generator can try, but so small a board may have none."
          : "The bank has none like this left. The generator can try to make one.";
      const some = `The bank has ${counted(length, "puzzle")} like this that you have not begun.`;
      const look = themes().find(({ name }) => name === theme.value)?.text ?? "";
      fill(status, el("p", { class: "faint" }, `${look} ${length ? some : none}`.trim()));
    });
  }

  /** @param {PuzzleRecord} record */
  function take(record) {
    changeSettings(choice);
    element.close();
    open(record);
  }

  /** @param {boolean} banked whether one from the bank will do */
  const fetchOne = (banked) =>
    attempt("Getting a puzzle. Close this to stop.", async (signal) => {
      checkedSides(choice.size, catalogue.max_generated_side);
      const [seed] = crypto.getRandomValues(new Uint32Array(1));
      const [first] = banked ? await suiting() : [];
      const order = { ...choice, seed, ...(theme.value ? { theme: theme.value } : {}) };
      const record = first ?? (await post("generate", order, signal));
      if (element.open && !signal.aborted) take(record);
    });
  const fromBank = button({ label: "Play from the bank", run: () => fetchOne(true) }, "primary");
  const fresh = button({ label: "Generate a fresh one", run: () => fetchOne(false) });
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
      usual = size;
      choose({ size });
    },
  );
  other.addEventListener("input", () => {
    const typed = other.value.trim();
    for (const radio of sizes.querySelectorAll("input"))
      radio.checked = !typed && radio.value === usual;
    choose({ size: typed || usual });
  });
  sizes.lastElementChild?.append(field("Other", other));
  const tiers = choices(
    "Difficulty",
    catalogue.difficulties.map((tier) => [tier, capitalised(tier)]),
    choice.difficulty,
    (difficulty) => choose({ difficulty }),
  );

  const more = extraButtons(extras.newPuzzle, () => element.close());
  const element = dialog(
    "New puzzle",
    genreTiles(catalogue.genres, choice.genre, (genre) => choose({ genre })),
    sizes,
    tiers,
    themeField,
    status,
    el("div", { class: "actions" }, ...more, fresh, fromBank),
  );
  element.addEventListener("close", () => work.abort());
  offerThemes();
  choose({});
}
