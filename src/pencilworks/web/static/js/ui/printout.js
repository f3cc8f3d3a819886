// What goes on paper: a title, a board and the rules, apart from whatever the screen shows.

import { picture } from "../board/picture.js";
import { el } from "./dom.js";
import { nameplate, rulesCard } from "./layout.js";

/** Stands for the view until the page is used again. @type {{ puzzle: Puzzle, marks?: Marks } | null} */
let chosen = null;

/** @param {Puzzle} puzzle @param {Marks} [marks] */
export function printOut(puzzle, marks) {
  chosen = { puzzle, marks };
  print();
}

/** The browser's own Print takes the view's marks, if it offers any. @param {() => View | null} showing */
export function printFrom(showing) {
  // A phone prints after `print` has returned, and anew for each change of paper.
  for (const use of ["pointerdown", "keydown"]) addEventListener(use, () => (chosen = null));
  addEventListener("afterprint", () => document.querySelector(".printout")?.remove());
  addEventListener("beforeprint", () => {
    const view = showing();
    if (!view) return;
    const { puzzle, marks } = chosen ?? { puzzle: view.board.puzzle, marks: view.marks?.() };
    const board = picture(puzzle, marks);
    board.style.setProperty("--across", `${puzzle.grid.width}`);
    board.style.setProperty("--down", `${puzzle.grid.height}`);
    document.querySelector(".printout")?.remove();
    document.body.append(
      el("div", { class: "printout" }, nameplate(puzzle), board, rulesCard(puzzle.kind)),
    );
  });
}
