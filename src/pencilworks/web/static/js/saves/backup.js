// Every save as one file, and such a file brought back. docs/web.md gives the format.

import { Refusal } from "../ui/notices.js";
import { VERSION, parsed } from "../ui/storage.js";
import { isSave } from "./format.js";
import { PRACTICE, PRACTICE_LABEL } from "./save.js";
import { freeId, shelf, shelve } from "./shelf.js";

const FORMAT = "pencilworks-backup";
const BACKUP_VERSION = 1;

/** Saves of a newer release go in too, as they are. */
export function backup() {
  const saves = shelf().flatMap(({ saved }) => (saved ? [saved] : []));
  const made = new Date().toISOString();
  return `${JSON.stringify({ format: FORMAT, version: BACKUP_VERSION, made, saves })}\n`;
}

/** By its opening, so that a large file of puzzles is not read here. @param {string | Blob} source */
export async function isBackup(source) {
  const opening = await new Blob([source])
    .slice(0, 200)
    .text()
    .catch(() => {
      throw new Refusal("that cannot be read; if it is a folder, choose the files in it");
    });
  return opening.includes(`"${FORMAT}"`);
}

/**
 * Adds the saves that are not here already. Nothing that is here is changed.
 * @param {string} text
 */
export function restore(text) {
  const file = parsed(text);
  if (file?.format !== FORMAT)
    throw new Refusal("that file is not a whole backup of Pencilworks puzzles");
  if (file.version > BACKUP_VERSION)
    throw new Refusal("a newer Pencilworks made that backup, so this one cannot read it");
  if (file.version !== BACKUP_VERSION || !Array.isArray(file.saves))
    throw new Refusal("that backup is damaged: it has no version, or no list of saves");

  const count = { added: 0, present: 0, unreadable: 0 };
  const here = shelf().flatMap(({ saved }) => (isSave(saved) ? [essence(saved)] : []));
  for (const saved of file.saves) {
    if (saved?.version !== VERSION || !isSave(saved)) {
      count.unreadable += 1;
      continue;
    }
    const twin = here.indexOf(essence(saved));
    // A backup holds no ids, and practice must not come back as the player's own game.
    const prefix = saved.label.startsWith(PRACTICE_LABEL) ? PRACTICE : "";
    if (twin < 0) shelve(saved, prefix + freeId());
    else here.splice(twin, 1);
    count[twin < 0 ? "added" : "present"] += 1;
  }
  return count;
}

/** What makes two saves the same. Looking at one changes only its time. @param {Saved} saved */
function essence(saved) {
  const { label, position } = saved;
  return JSON.stringify(
    saved.kind === "game"
      ? [label, position, saved.puzzle.link, saved.moves, saved.trials]
      : [label, position, saved.puzzle.genre, saved.start, saved.edits],
  );
}
