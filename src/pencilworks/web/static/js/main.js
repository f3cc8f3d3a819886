// The page: its header, and the keys that work in every view.

/** @import { Mode } from "./page/address.js" */
/** @import { Takers } from "./page/open-dialog.js" */
import { offerLessons } from "./lessons/dialog.js";
import { App } from "./page/app.js";
import { settleAddress } from "./page/arrival.js";
import { showExportDialog } from "./page/export-dialog.js";
import { acceptPastesAndDrops, showOpenDialog } from "./page/open-dialog.js";
import { SavesDialog } from "./page/saves-dialog.js";
import { serverTeacher } from "./page/server-teacher.js";
import { connection, get } from "./page/server.js";
import { helpCommand } from "./play/guide.js";
import { button, listenForKeys, perform } from "./ui/controls.js";
import { capitalised, el, fill } from "./ui/dom.js";
import { extras } from "./ui/extras.js";
import { keepKeysOnBoard } from "./ui/focus.js";
import { printFrom } from "./ui/printout.js";
import { switchTheme } from "./ui/settings.js";
import { guardUnsavedWork } from "./ui/storage.js";

/** @type {Mode[]} */
const MODES = ["play", "ladder", "set"];

const part = (/** @type {string} */ selector) =>
  /** @type {HTMLElement} */ (document.querySelector(selector));

settleAddress();
guardUnsavedWork("Under My puzzles you can back it up, and delete puzzles to make room.");
connection.addEventListener("lost", () => (part(".lost").hidden = false));
connection.addEventListener("back", () => (part(".lost").hidden = true));

/** @type {Catalogue} */
const catalogue = await get("genres").catch((error) => {
  connection.addEventListener("back", () => location.reload());
  throw error;
});
const app = new App(catalogue, part("main"), () =>
  tabs.forEach((tab, n) => tab.setAttribute("aria-current", `${MODES[n] === app.mode && "page"}`)),
);
const tabs = MODES.map((mode) => {
  const command = { label: capitalised(mode), run: () => app.switchTo(mode) };
  return el("button", { type: "button", onclick: () => perform(command) }, command.label);
});
const showSaves = () => new SavesDialog(catalogue, (id, saved) => app.resume(id, saved));
/** @type {Takers} */
const takers = {
  open: (record) => app.open(record),
  restore: (backups) => showSaves().restore(backups),
};

/** @type {Command[]} */
const actions = [
  app.newPuzzle,
  { label: "My puzzles", icon: "shelf", keys: ["P"], run: showSaves },
  { label: "Open", icon: "open", keys: ["O"], run: () => showOpenDialog(catalogue, takers) },
  {
    label: "Export",
    icon: "export",
    keys: ["E"],
    run: () => app.view && showExportDialog(app.view.board.puzzle, app.view.marks?.()),
  },
];
/** @returns {Command[]} */
const commands = () => [...(app.view?.commands ?? []), ...actions, help];
const help = helpCommand(() => app.view, commands);

fill(part("nav"), ...tabs);
fill(
  part(".page-actions"),
  ...extras.header.map((each) => button(each, "quiet added")),
  ...actions.map((each) => button(each, "quiet")),
  button(help, "bare"),
  button(switchTheme, "bare"),
);
offerLessons(serverTeacher((id, saved) => app.resume(id, saved)));
listenForKeys(commands);
keepKeysOnBoard(() => app.view?.board);
acceptPastesAndDrops(catalogue, takers);
connection.addEventListener("back", () => app.view?.refresh?.());
printFrom(() => app.view);
await app.start();
