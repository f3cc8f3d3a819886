// Turning the records of the first release, a game for each puzzle and one draft, into saves. They
// name their puzzle only by its link, so each is migrated when that puzzle is at hand.

import { EMPTY, nameIn } from "../board/puzzle.js";
import { readAddress } from "../page/address.js";
import { Stored, storedNames } from "../ui/storage.js";
import { isDraft, isGame } from "./format.js";
import { bareRecord, shelve } from "./shelf.js";

/**
 * @typedef {{ address: string, height: number, width: number, clues: string[], walls: number[],
 * title: string, author: string }} FirstDraft
 */

/** @type {Stored<FirstDraft>} */
const firstDraft = new Stored(
  "draft",
  "your draft",
  (draft) =>
    Array.isArray(draft.clues) &&
    draft.clues.length === draft.height * draft.width &&
    isDraft(historyOf(draft)),
);

/** The links of the puzzles whose records are still to be migrated. */
export function unmigrated() {
  const games = storedNames("game:").map((name) => `https://puzz.link/p?${name}`);
  const draft = draftAddress();
  return [...new Set(draft ? [...games, draft.text] : games)];
}

/** @param {PuzzleRecord} record @param {string} [link] as the first release spelled it */
export function migrateGame(record, link = record.link) {
  const name = nameIn(link);
  const area = record.grid.length * record.grid[0].split(" ").length;
  /** @type {Stored<GameHistory>} */
  const first = new Stored(`game:${name}`, "this game", (game) => isGame(game, area));
  const game = first.read();
  if (!game) return;
  const { moves, position, trials, seconds } = game;
  const history = { moves, position, trials, seconds, solved: Boolean(game.solved) };
  shelve({ kind: "game", label: "", changed: null, puzzle: bareRecord(record), ...history }, name);
  first.retire();
}

/** @param {PuzzleRecord} record @param {string} [link] as the first release spelled it */
export function migrateDraft(record, link = record.link) {
  const address = draftAddress();
  if (address && nameIn(address.text) !== nameIn(link)) return;
  const draft = firstDraft.read();
  if (!address || !draft) return;
  const puzzle = bareRecord({ ...record, title: "", author: "", ...address.credits });
  shelve({ kind: "draft", label: "", changed: null, puzzle, ...historyOf(draft) });
  firstDraft.retire();
}

function draftAddress() {
  return readAddress(`${firstDraft.peek()?.address}`);
}

/** @param {FirstDraft} draft @returns {DraftHistory} */
function historyOf({ height, width, clues, walls, title, author }) {
  const placed = [...clues.entries()].filter(([, token]) => token !== EMPTY);
  return {
    start: { size: [height, width], clues: placed, walls, title, author },
    edits: [],
    position: 0,
  };
}
