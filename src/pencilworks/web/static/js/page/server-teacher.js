// The teacher that asks the server, and sets up games for practice.

import { BLANK } from "../board/ink.js";
import { madeMarks, readMarks } from "../board/marks.js";
import { readPuzzle } from "../board/puzzle.js";
import { titleOf } from "../lessons/names.js";
import { PRACTICE, PRACTICE_LABEL } from "../saves/save.js";
import { bareRecord, freeId, shelf, shelve } from "../saves/shelf.js";
import { notify } from "../ui/notices.js";
import { get } from "./server.js";

/** @param {(id: string, saved: Saved) => void} resume @returns {Teacher} */
export function serverTeacher(resume) {
  /** @type {Map<string, Lesson[]>} */
  const known = new Map();
  return {
    async lessons({ name }) {
      const lessons = known.get(name) ?? (await get(`techniques/${name}`));
      known.set(name, lessons);
      return lessons;
    },

    async practise(kind, technique, signal) {
      const label = PRACTICE_LABEL + titleOf(technique);
      const series = `${PRACTICE}${kind.name}-${technique}:`;
      const skip = `${shelf().filter(({ id }) => id.startsWith(series)).length}`;
      const found = await get(`practice/${kind.name}/${technique}`, { skip }, signal);
      signal.throwIfAborted();
      /** @type {Move} */
      const move = madeMarks(readMarks(readPuzzle(found, kind), found)).map(([slot, value]) => [
        slot,
        BLANK,
        value,
      ]);
      const moves = move.length ? [move] : [];
      // A game of its own, so that the player's game of the same puzzle stays as it is.
      /** @type {Saved} */
      const saved = {
        kind: "game",
        label,
        changed: new Date().toISOString(),
        puzzle: bareRecord(found),
        moves,
        position: moves.length,
        trials: [],
        seconds: 0,
        solved: false,
      };
      resume(shelve(saved, series + freeId()), saved);
      notify(`${sourceOf(found)}Find the next step by “${titleOf(technique)}”. Hint shows where.`);
    },
  };
}

/** @param {{ from_bank: boolean, cut_short: boolean }} found */
function sourceOf({ from_bank, cut_short }) {
  if (from_bank) return "";
  const why = cut_short
    ? "No bank puzzle was found in time"
    : "No bank puzzle leads directly to it";
  return `${why}, so this is the lesson’s example. `;
}
