// Keeping the keys on the board, whatever was clicked last.

/** @import { Board } from "../board/board.js" */

const PRESSED = "button, [type=checkbox], [type=radio]";

/** @param {() => Board | undefined} showing */
export function keepKeysOnBoard(showing) {
  let pointing = false;
  const free = () => !document.querySelector("dialog[open]");
  const early = { capture: true };
  document.addEventListener("pointerdown", () => (pointing = true), early);
  // A clicked control would keep the focus, and Space would press it again. This comes before its
  // own listener, so that a dialog which it opens gives the focus back to the board.
  document.addEventListener(
    "click",
    ({ target }) => {
      if (pointing && free() && target instanceof Element && target.closest(PRESSED))
        showing()?.takeFocus();
    },
    early,
  );
  document.addEventListener(
    "keydown",
    (event) => {
      pointing = false;
      const { target, key } = event;
      // The focus falls to the body when the control that had it is disabled or removed.
      const adrift = target === document.body;
      const onButton = target instanceof HTMLButtonElement && key !== " " && key !== "Enter";
      if (free() && (adrift || onButton)) showing()?.press(event);
    },
    early,
  );
}
