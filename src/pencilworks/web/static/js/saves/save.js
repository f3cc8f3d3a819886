// The save that an open game or draft writes to. Nothing is stored until its first change.

import { nameIn } from "../board/puzzle.js";
import { migrateDraft, migrateGame } from "./migration.js";
import { bareRecord, freeId, shelf, shelved } from "./shelf.js";

/** How the id of a game for practice begins, and its label. */
export const PRACTICE = "practice-";
export const PRACTICE_LABEL = "Practice: ";

/** @template {Saved["kind"]} Kind */
export class Save {
  /** @param {Kind} kind @param {PuzzleRecord} record @param {string} id */
  constructor(kind, record, id = freeId()) {
    this.kind = kind;
    this.record = bareRecord(record);
    this.id = id;
    this.stored = shelved(id, `this ${kind}`);
  }

  read() {
    const saved = this.stored.read();
    return saved?.kind === this.kind ? /** @type {Saved & { kind: Kind }} */ (saved) : null;
  }

  /** @param {Kind extends "game" ? GameHistory : DraftHistory} history */
  keep(history) {
    const { label = "", puzzle } = this.stored.peek() ?? {};
    // A game opened from a bare link keeps the credits that it had.
    const credited = this.kind === "game" && puzzle && !this.record.title;
    this.stored.write(
      /** @type {Saved} */ ({
        kind: this.kind,
        label,
        changed: new Date().toISOString(),
        puzzle: credited ? puzzle : this.record,
        ...history,
      }),
    );
  }

  /** A change that is no move, so the date stays. @param {Partial<Saved>} fields */
  amend(fields) {
    const saved = this.stored.peek();
    if (saved) this.stored.write(/** @type {Saved} */ ({ ...saved, ...fields }));
  }
}

/**
 * The game of this puzzle that was last played, or a new one. Practice never hides another game.
 * @param {PuzzleRecord} record
 */
export function gameOf(record) {
  const name = nameIn(record.link);
  migrateGame(record);
  // A first game goes by its puzzle's name, so that two tabs that begin it share it.
  shelved(name, "this game").read();
  const same = (/** @type {PuzzleRecord} */ { link }) => link === record.link;
  const id =
    latest("game", (puzzle, key) => same(puzzle) && !key.startsWith(PRACTICE)) ??
    latest("game", same);
  return new Save("game", record, id ?? freeId(name));
}

/** A game from the start, beside any others of this puzzle. @param {PuzzleRecord} record */
export function freshGame(record) {
  const save = new Save("game", record);
  save.keep({ moves: [], position: 0, trials: [], seconds: 0, solved: false });
  return save;
}

/** The draft that stands at this puzzle, or a new one. @param {PuzzleRecord} record */
export function draftOf(record) {
  migrateDraft(record);
  const credits = (/** @type {PuzzleRecord} */ { link, title = "", author = "" }) =>
    JSON.stringify([link, title, author]);
  const id = latest("draft", (puzzle) => credits(puzzle) === credits(record));
  return new Save("draft", record, id);
}

/** @param {Saved["kind"]} kind @param {(puzzle: PuzzleRecord, id: string) => boolean} fits */
function latest(kind, fits) {
  return shelf().find(
    ({ id, saved }) =>
      saved?.kind === kind &&
      saved.puzzle &&
      fits(saved.puzzle, id) &&
      shelved(id, `this ${kind}`).read(),
  )?.id;
}
