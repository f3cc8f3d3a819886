// The self-contained page: one puzzle, with no server behind it.

import { readPuzzle } from "./board/puzzle.js";
import { offerLessons } from "./lessons/dialog.js";
import { builtInCoach } from "./play/built-in-coach.js";
import { helpCommand } from "./play/guide.js";
import { PlayView } from "./play/view.js";
import { freshGame, gameOf } from "./saves/save.js";
import { button, listenForKeys } from "./ui/controls.js";
import { keepKeysOnBoard } from "./ui/focus.js";
import { printFrom } from "./ui/printout.js";
import { switchTheme } from "./ui/settings.js";

const data = JSON.parse(document.getElementById("puzzle")?.textContent ?? "");
const puzzle = readPuzzle(data.puzzle, data.genre);
const view = new PlayView(puzzle, gameOf(data.puzzle), builtInCoach(puzzle, data), {
  afresh() {
    freshGame(data.puzzle);
    location.reload();
  },
});

/** @returns {Command[]} */
const commands = () => [...view.commands, help];
const help = helpCommand(() => view, commands);
view.element.querySelector(".heading")?.append(button(help, "bare"), button(switchTheme, "bare"));
document.querySelector("main")?.replaceChildren(view.element);
offerLessons({ lessons: async () => data.lessons });
listenForKeys(commands);
keepKeysOnBoard(() => view.board);
printFrom(() => view);
