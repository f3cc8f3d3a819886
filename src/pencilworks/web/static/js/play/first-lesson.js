// A newcomer's lesson in a genre: each kind of mark is tried on its example, which is then solved.

import { Board } from "../board/board.js";
import { BLANK, INK, NOTE } from "../board/ink.js";
import { madeMarks, readMarks } from "../board/marks.js";
import { readPuzzle } from "../board/puzzle.js";
import { button, dialog, remark } from "../ui/controls.js";
import { el, fill } from "../ui/dom.js";
import { builtInCoach } from "./built-in-coach.js";
import { Game } from "./game.js";
import { markingTool } from "./moves.js";

/** @typedef {{ words: string, slot: number, value: number }} Task */

/** How each mark is made and erased, with what the player has at hand. @param {Genre} kind */
function gestures({ marks }) {
  const touch = matchMedia("(pointer: coarse)").matches;
  if (marks === "pieces")
    return {
      ink: "Drag along a line to draw a wall.",
      note: "Drag from one cell into the next to join them in one piece.",
      erase: "The same drag again erases a mark.",
    };
  return {
    ink: `${touch ? "Tap" : "Click"} a cell to shade it, or drag to shade several.`,
    note: touch ? "Tap a cell twice to mark it white." : "Right-click a cell to mark it white.",
    erase: touch ? "A third tap erases the mark." : "The same click again erases a mark.",
  };
}

/** A card that says how to mark, and offers the lesson. @param {Genre} kind */
export function lessonOffer(kind) {
  const { ink, note } = gestures(kind);
  const take = () => {
    showFirstLesson(kind);
    offer.remove();
  };
  /** @type {HTMLElement} */
  const offer = el(
    "div",
    { class: "card welcome" },
    el("p", {}, el("strong", {}, `New to ${kind.title}? `), `${ink} ${note}`),
    kind.example.answer && button({ label: "Learn it", run: take }),
  );
  return offer;
}

/** @param {Genre} kind */
export function showFirstLesson(kind) {
  const puzzle = readPuzzle(kind.example, kind);
  const rows = kind.example.answer ?? [];
  const answer = readMarks(puzzle, { state: rows });
  const coach = builtInCoach(puzzle, { answers: [rows], steps: [], note: "" });
  const { ink, note, erase } = gestures(kind);
  const [inked, noted] = [answer.indexOf(INK), answer.indexOf(NOTE)];
  /** @type {Task[]} */
  const tasks = [
    { words: `${ink} Make the mark shown in blue.`, slot: inked, value: INK },
    { words: `${note} Make the mark shown in blue.`, slot: noted, value: NOTE },
    { words: `${erase} Erase the one that you just made.`, slot: noted, value: BLANK },
  ].filter(({ slot }) => slot >= 0);
  let done = 0;
  let guided = false;

  const game = new Game(puzzle, (settled) => (settled ? advance() : board.showMarks(game.marks)));
  const board = new Board(puzzle, markingTool(puzzle, game), () => game.abandon());
  const words = el("div", { class: "said", "aria-live": "polite" });
  const guide = () => {
    guided = true;
    advance();
  };
  const showMe = button({ label: "Show me", icon: "bulb", run: guide });
  const leave = button({ label: "Back to my puzzle", run: () => element.close() });

  async function advance() {
    const { marks } = game;
    if (tasks[done] && marks[tasks[done].slot] === tasks[done].value) done += 1;
    const task = tasks[done];
    const { solved } = await coach.review(marks);
    const made = madeMarks(marks);
    const wrong = made.filter(([slot, value]) => answer[slot] === (value === INK ? NOTE : INK));
    const missing = madeMarks(answer).filter(([slot, x]) => x === INK && marks[slot] !== INK);
    board.showMarks(marks);
    showMe.hidden = Boolean(task) || solved;
    leave.classList.toggle("primary", solved);
    if (solved) {
      board.showOverlay({});
      fill(words, remark("good", "Solved. In a real puzzle, Hint explains the next step."));
    } else if (task) {
      const { slot, value } = task;
      board.showOverlay(value === BLANK ? { wrong: [slot] } : { proposed: [[slot, value]] });
      say(task.words);
    } else {
      board.showOverlay({ proposed: guided ? missing : [], wrong: wrong.map(([slot]) => slot) });
      say("Now finish the puzzle by the rules. Here, a wrong mark is crossed at once.");
    }
  }

  /** @param {string} text */
  function say(text) {
    const step = `${done + 1} of ${tasks.length + 1}. `;
    if (words.textContent !== step + text) fill(words, el("p", {}, el("strong", {}, step), text));
  }

  const element = dialog(
    `How to play ${kind.title}`,
    el(
      "div",
      { class: "first-lesson" },
      words,
      el("div", { class: "desk" }, board.element),
      el("div", { class: "rules" }, el("ol", {}, ...kind.rules.map((rule) => el("li", {}, rule)))),
      el("div", { class: "actions" }, showMe, leave),
    ),
  );
  element.classList.add("wide");
  board.takeFocus();
  advance();
}
