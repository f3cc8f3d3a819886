// All the saves in this browser, each under an id of its own.

import { Stored, storedNames } from "../ui/storage.js";
import { isSave } from "./format.js";

/** @param {string} id @param {string} what @returns {Stored<Saved>} */
export function shelved(id, what = "one of your puzzles") {
  return new Stored(`save:${id}`, what, isSave);
}

/** Each save as it stands, unchecked, the last changed first. */
export function shelf() {
  return storedNames("save:")
    .map((id) => ({ id, saved: shelved(id).peek() }))
    .sort((a, b) => `${b.saved?.changed ?? ""}`.localeCompare(`${a.saved?.changed ?? ""}`));
}

/** @param {Genre} kind */
export function hasPlayed({ name }) {
  return shelf().some(({ saved }) => saved?.kind === "game" && saved.puzzle?.genre === name);
}

/** An id that no save has. @param {string} [wanted] taken if it is free */
export function freeId(wanted) {
  if (wanted && !shelved(wanted).exists) return wanted;
  return crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
}

/** Stores a save beside the others, never over one. @param {Saved} saved @param {string} [wanted] */
export function shelve(saved, wanted) {
  const id = freeId(wanted);
  shelved(id).write(saved);
  return id;
}

/** The part of a record that a save and the address keep. @param {PuzzleRecord} record */
export function bareRecord({ genre, grid, link, title, author, difficulty }) {
  return { genre, grid, link, title, author, difficulty };
}
