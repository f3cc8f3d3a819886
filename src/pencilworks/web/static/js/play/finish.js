// The card that says a game is finished, and offers what to do next.

import { button, remark } from "../ui/controls.js";
import { el } from "../ui/dom.js";
import { settings } from "../ui/settings.js";

/**
 * @param {boolean} standing whether the answer is still on the board
 * @param {string} time @param {{ afresh(): void, next?: Command }} offers
 */
export function finishCard(standing, time, { afresh, next }) {
  const taken = settings.timer ? ` in ${time}` : "";
  return el(
    "div",
    { class: "card row" },
    standing
      ? remark("good", el("h2", {}, "Solved"), taken && el("p", {}, taken))
      : el("p", {}, `You finished this${taken}. The board has changed since.`),
    el(
      "div",
      { class: "row" },
      button({ label: "Start afresh", run: afresh }),
      next && button(next, "primary"),
    ),
  );
}
