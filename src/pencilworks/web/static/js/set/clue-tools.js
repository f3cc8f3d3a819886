// The editor's tool for each kind of clue.

/** @import { Cursor } from "../board/cursor.js" */
/** @import { Draft } from "./draft.js" */
import { edgeTool } from "../board/edge-tool.js";
import { BLACK, EMPTY } from "../board/puzzle.js";
import { counted, el } from "../ui/dom.js";
import { notify } from "../ui/notices.js";

/** A digit typed later than this after the last starts a new number. */
const TYPING_MS = 1500;

/** @param {Draft} draft @returns {Tool} */
export function clueTool(draft) {
  const { clues } = draft.puzzle.kind;
  if (clues === "regions") return edgeTool(() => draft.puzzle, draft, "Erase the walls crossed");
  return clues === "blocks" ? blockTool(draft) : numberTool(draft);
}

/** @param {Draft} draft @returns {Tool} */
function blockTool(draft) {
  const flipped = (/** @type {number} */ cell) =>
    draft.puzzle.clues[cell] === BLACK ? EMPTY : BLACK;
  return {
    touch: [["Tap", "Black or white; drag for more"]],
    help: [["Click, Space", "Black or white; drag for more"]],
    begin(point) {
      /** @type {string | undefined} */
      let token;
      const move = (/** @type {Point} */ to) => {
        const cell = draft.puzzle.grid.at(to);
        if (cell >= 0) draft.setClue(cell, (token ??= flipped(cell)));
      };
      move(point);
      return { move, end: () => draft.commit() };
    },
    key({ key }, { cell }) {
      if ([" ", "Enter", "x", "#"].includes(key)) draft.setClue(cell, flipped(cell));
      else if (key === "Delete" || key === "Backspace") draft.setClue(cell, EMPTY);
      else return false;
      draft.commit();
      return true;
    },
  };
}

/** @param {Draft} draft @returns {Tool} */
function numberTool(draft) {
  let typed = { cell: -1, time: 0 };

  /** @param {number} wanted @param {string} instead */
  function tooLarge(wanted, instead) {
    const cells = counted(draft.puzzle.grid.area, "cell");
    const left = instead === EMPTY ? "the cell is empty" : `the clue is ${instead}`;
    notify(`${wanted} is too large for a board of ${cells}, so ${left}.`);
    return instead;
  }

  /**
   * One up or down in the order: empty, `?`, 1, 2 and so on.
   * @param {number} cell
   * @param {number} by
   */
  function nudged(cell, by) {
    const { clues, grid } = draft.puzzle;
    const place = { [EMPTY]: -1, "?": 0 }[clues[cell]] ?? Number(clues[cell]);
    const next = place + by;
    if (by > 0 && next > grid.area) return tooLarge(next, clues[cell]);
    return next < 0 ? EMPTY : `${next || "?"}`;
  }

  /** @param {number} cell @param {string} digit @param {number} time */
  function withDigit(cell, digit, time) {
    const { clues, grid } = draft.puzzle;
    const longer = Number(clues[cell] + digit);
    const goesOn = typed.cell === cell && time - typed.time < TYPING_MS && Number.isInteger(longer);
    const wanted = goesOn ? longer : Number(digit);
    const fresh = Number(digit) > grid.area ? clues[cell] : `${Number(digit) || EMPTY}`;
    typed = { cell, time };
    return wanted > grid.area ? tooLarge(wanted, fresh) : `${wanted || EMPTY}`;
  }

  return {
    touch: [
      ["Tap", "Choose a cell; again to count up"],
      ["Keypad", "Type a number into the chosen cell"],
    ],
    help: [
      ["Click", "Choose a cell; again to count up"],
      ["Right click", "Count down"],
      ["0–9", "Type a number"],
      ["?", "A clue without a number"],
      ["Delete", "Erase the clue"],
    ],
    begin(point, button, cursor) {
      const cell = draft.puzzle.grid.at(point);
      if ((cursor.chosen && cell === cursor.cell) || (cell >= 0 && button === "right"))
        draft.setClue(cell, nudged(cell, button === "right" ? -1 : 1));
      typed.cell = -1;
      return { move() {}, end: () => draft.commit() };
    },
    key({ key, timeStamp }, { cell }) {
      if (/^\d$/.test(key)) draft.setClue(cell, withDigit(cell, key, timeStamp));
      else if (key === "?") draft.setClue(cell, "?");
      else if (["Delete", "Backspace", " "].includes(key)) draft.setClue(cell, EMPTY);
      else return false;
      draft.commit();
      return true;
    },
  };
}

/** Keys on the screen, for setting numbers by touch. @param {Tool} tool @param {Cursor} cursor */
export function keypad(tool, cursor) {
  const keys = [..."1234567890?", "Delete"].map((key) =>
    el(
      "button",
      {
        type: "button",
        class: "button",
        "aria-label": key === "Delete" ? "Erase the clue" : null,
        // The board keeps the focus, so the keyboard goes on working.
        onpointerdown: (event) => event.preventDefault(),
        onclick: () => tool.key(new KeyboardEvent("keydown", { key }), cursor),
      },
      key === "Delete" ? "⌫" : key,
    ),
  );
  return el("div", { class: "keypad", role: "group", "aria-label": "Clue keys" }, ...keys);
}
