// Short messages at the foot of the page.

import { capitalised, el } from "./dom.js";

/** A failure whose message is written for the player. */
export class Refusal extends Error {}

const tray = el("div", { class: "notices", role: "status", popover: "manual" });
document.body.append(tray);

/** @param {string} text @param {boolean} lasting whether it stays until dismissed */
export function notify(text, lasting = false) {
  for (const old of [...tray.children]) if (old.firstChild?.textContent === text) old.remove();
  /** @type {HTMLElement} */
  const notice = el(
    "div",
    { class: "notice" },
    el("span", {}, text),
    lasting && el("button", { type: "button", onclick: () => notice.remove() }, "Dismiss"),
  );
  tray.append(notice);
  // Shown anew, it rises above any dialog opened since.
  tray.togglePopover(false);
  tray.togglePopover(true);
  if (!lasting) setTimeout(() => notice.remove(), 3000 + 40 * text.length);
  return notice;
}

/**
 * The sentence for a failure, or "" for work that was called off. Faults of ours go on up.
 * @param {unknown} error
 */
export function reason(error) {
  if (error instanceof DOMException && error.name === "AbortError") return "";
  if (!(error instanceof Refusal)) throw error;
  const text = /^r\d/.test(error.message) ? error.message : capitalised(error.message);
  return text.endsWith(".") ? text : `${text}.`;
}

/** @param {unknown} error */
export function report(error) {
  const text = reason(error);
  if (text) notify(text);
}
