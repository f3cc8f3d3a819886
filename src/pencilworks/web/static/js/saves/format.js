// What a sound save is. A save is one game or one draft; docs/web.md gives the format.

/** Past the largest board that any part of Pencilworks takes. */
const LONGEST_SIDE = 200;

/** @param {any} value @param {number} bound */
const below = (value, bound) => Number.isInteger(value) && value >= 0 && value < bound;
/** @param {any} list @param {(item: any) => boolean} test */
const all = (list, test) => Array.isArray(list) && list.every(test);
/** @param {any} value */
const isText = (value) => typeof value === "string";
/** @param {any} side */
const isSide = (side) => below(side, LONGEST_SIDE + 1) && side > 0;

/** @param {any} saved @returns {saved is Saved} */
export function isSave(saved) {
  const { kind, label, changed, puzzle } = saved ?? {};
  const dated = changed === null || (isText(changed) && !Number.isNaN(Date.parse(changed)));
  if (!dated || !isText(label) || !isPuzzle(puzzle)) return false;
  if (kind === "draft") return isDraft(saved);
  return kind === "game" && isGame(saved, puzzle.grid.length * puzzle.grid[0].split(" ").length);
}

/** @param {any} puzzle */
function isPuzzle(puzzle) {
  const { genre, link, grid, title = "", author = "", difficulty = "" } = puzzle ?? {};
  if (!all([genre, link, title, author, difficulty], isText) || !all(grid, isText)) return false;
  const widths = grid.map((/** @type {string} */ row) => row.split(" ").length);
  return isSide(grid.length) && isSide(widths[0]) && new Set(widths).size === 1;
}

/** @param {any} game @param {number} area of its board */
export function isGame({ moves, position, trials, seconds }, area) {
  const isChange = (/** @type {any} */ change) =>
    Array.isArray(change) &&
    below(change[0], 3 * area) &&
    below(change[1], 3) &&
    below(change[2], 3);
  return (
    all(moves, (move) => all(move, isChange)) &&
    below(position, moves.length + 1) &&
    all(trials, (start) => below(start, position + 1)) &&
    below(seconds, Infinity)
  );
}

/** @param {any} draft */
export function isDraft({ start, edits, position }) {
  if (!start?.size || !Array.isArray(edits) || !below(position, edits.length + 1)) return false;
  let area = 0;
  return [start, ...edits].every((edit) => {
    if (!(edit instanceof Object)) return false;
    const { size, clues = [], walls = [], locked = [], usable = [] } = edit;
    const { title = "", author = "" } = edit;
    if (size !== undefined) {
      if (!all(size, isSide) || size.length !== 2) return false;
      area = size[0] * size[1];
    }
    return (
      all(clues, (clue) => Array.isArray(clue) && below(clue[0], area) && isText(clue[1])) &&
      all(walls, (slot) => below(slot, 3 * area) && slot >= area) &&
      all(locked, (slot) => below(slot, 3 * area)) &&
      all(usable, (cell) => below(cell, area)) &&
      all([title, author], isText)
    );
  });
}
