// The marks that a coach calls wrong: naming them, and finding the way back from them.

/** @import { Board } from "../board/board.js" */
/** @import { Grid } from "../board/grid.js" */
/** @import { Game } from "./game.js" */
import { remark } from "../ui/controls.js";
import { counted, el } from "../ui/dom.js";
import { sentence } from "./step-card.js";

const MOST_NAMED = 4;

/** @param {Hint} hint */
export function isWrong({ mistakes, wrong_edges }) {
  return Boolean(mistakes?.length || wrong_edges?.length);
}

/**
 * What to say of a hint that found mistakes, and what to point at.
 * @param {Hint} hint @param {Marks} marks @param {Board} board @returns {[Child, Overlay]}
 */
export function mistakesShown(hint, marks, board) {
  const { grid } = board.puzzle;
  const wrong = wrongSlots(hint, marks, grid);
  const place = (/** @type {number} */ slot) =>
    grid
      .cellsOf(slot)
      .map((cell) => grid.name(cell))
      .join("–");
  const list = wrong.slice(0, MOST_NAMED).map(place).join(", ");
  const more = wrong.length > MOST_NAMED ? " and more" : "";
  const text = wrong.length
    ? `${counted(wrong.length, "mark")} ${wrong.length === 1 ? "is" : "are"} wrong: ${list}${more}.`
    : "Something is wrong in the outlined cells.";
  return [
    remark("bad", sentence(text, board), hint.note && el("p", { class: "faint" }, hint.note)),
    wrong.length ? { wrong } : { broken: [grid.indices(hint.mistakes ?? [])] },
  ];
}

/** Good news, unless the puzzle has no answer. @param {Hint} hint @param {string} text */
export function noMistakes(hint, text) {
  return hint.unsolvable ? remark("bad", hint.note) : remark("good", text);
}

/**
 * The latest position of the game with no wrong mark. Null if `check` gives no reply.
 * @param {Game} game @param {Grid} grid @param {(marks: Marks) => Promise<Hint | undefined>} check
 */
export async function lastCorrect(game, grid, check) {
  let { position } = game;
  for (;;) {
    const marks = game.marksAt(position);
    const hint = await check(marks);
    if (!hint) return null;
    if (!isWrong(hint) || position === 0) return { position, hint };
    // Every position that still holds one of these marks is wrong too.
    const wrong = wrongSlots(hint, marks, grid);
    const earlier = marks.slice();
    do for (const [slot, before] of game.moves[--position]) earlier[slot] = before;
    while (position > 0 && wrong.some((slot) => earlier[slot] === marks[slot]));
  }
}

/** Only the player's own marks count. @param {Hint} hint @param {Marks} marks @param {Grid} grid */
function wrongSlots({ mistakes = [], wrong_edges = [] }, marks, grid) {
  const slots = [...grid.indices(mistakes), ...wrong_edges.map((edge) => grid.slot(edge))];
  return slots.filter((slot) => marks[slot]);
}
