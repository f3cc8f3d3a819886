// What a draft's locks and marked cells ask of the search that finishes it.

import { EMPTY, puzzleRecord, rowsOf } from "../board/puzzle.js";
import { counted } from "../ui/dom.js";

const NOUNS = { numbers: "clue", blocks: "black cell", regions: "wall" };

/** @param {Genre} kind */
export function clueNoun({ clues }) {
  return NOUNS[clues];
}

/** The slots of its clues or walls. @param {Puzzle} puzzle */
export function drawn({ grid, clues, walls }) {
  return [...grid.cells.filter((cell) => clues[cell] !== EMPTY), ...walls];
}

/** @param {Puzzle} puzzle */
export function locks(puzzle) {
  return drawn(puzzle).filter((slot) => puzzle.locked.has(slot));
}

/** With no lock anywhere, all but a `?` is kept. @param {Puzzle} puzzle */
function sorted(puzzle) {
  const [all, locked] = [drawn(puzzle), locks(puzzle)];
  const kept = new Set(locked.length ? locked : all.filter((slot) => puzzle.clues[slot] !== "?"));
  return { kept, loose: all.filter((slot) => !kept.has(slot)), hasLocks: locked.length > 0 };
}

/** The body of a `finish` request. @param {Puzzle} puzzle */
export function ideaRecord(puzzle) {
  const { grid, kind } = puzzle;
  const { kept, loose } = sorted(puzzle);
  const rows = (/** @type {Set<number>} */ cells) =>
    rowsOf(
      grid,
      grid.cells.map((cell) => (cells.has(cell) ? "#" : ".")),
    );
  const clues = puzzle.clues.map((clue, cell) => (kept.has(cell) ? clue : EMPTY));
  const walls = new Set([...puzzle.walls].filter((slot) => kept.has(slot)));
  // What may go may also come back.
  const own = loose.flatMap((slot) => grid.cellsOf(slot));
  return {
    ...puzzleRecord({ ...puzzle, clues, walls }),
    inner_walls: [...walls].map((slot) => grid.edge(slot)),
    usable: rows(new Set(puzzle.usable.size ? [...puzzle.usable, ...own] : grid.cells)),
    pattern: kind.clues === "numbers" && loose.length ? rows(new Set(loose)) : undefined,
  };
}

/** The same in words. @param {Puzzle} puzzle */
export function ideaText(puzzle) {
  const { kept, loose, hasLocks } = sorted(puzzle);
  const noun = clueNoun(puzzle.kind);
  const numbered = puzzle.kind.clues === "numbers";
  const marked = puzzle.usable.size;
  const freed = hasLocks
    ? `${numbered ? "renumber" : "move or remove"} the other${loose.length > 1 ? ` ${loose.length}` : ""}`
    : `number ${loose.length > 1 ? `the ${loose.length} cells` : "the cell"} with a ?`;
  const parts = [
    kept.size > 0 && `keep ${counted(kept.size, hasLocks ? `locked ${noun}` : noun)}`,
    loose.length > 0 && freed,
    `add as few ${noun}s as it can, ${marked ? `within ${counted(marked, "marked cell")}` : "anywhere"}`,
  ].filter(Boolean);
  return `It will ${parts.slice(0, -1).join(", ")}${parts.length > 1 ? ", and " : ""}${parts.at(-1)}.`;
}
