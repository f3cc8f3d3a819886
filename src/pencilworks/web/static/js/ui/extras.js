// Buttons that a static site adds to the page's header and dialogs.

import { button } from "./controls.js";

/** @type {{ header: Command[], help: Command[], newPuzzle: Command[] }} */
export const extras = { header: [], help: [], newPuzzle: [] };

/** @param {Command[]} commands @param {() => void} close the dialog that holds the buttons */
export function extraButtons(commands, close) {
  return commands.map((command) => {
    const run = () => {
      close();
      return command.run();
    };
    return button({ ...command, run });
  });
}
