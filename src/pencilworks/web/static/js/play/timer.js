// The time spent on a puzzle. It runs only while the page is in sight and the puzzle unsolved.

import { el } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { changeSettings, settings } from "../ui/settings.js";

export class Timer {
  seconds = 0;
  running = true;
  #digits = el("span");

  /** @param {AbortSignal} closed */
  constructor(closed) {
    const flip = () => {
      changeSettings({ timer: !settings.timer });
      this.show();
    };
    this.element = el(
      "button",
      { type: "button", class: "button quiet timer", onclick: flip },
      icon("clock"),
      this.#digits,
    );
    const ticking = setInterval(() => {
      if (this.running && !document.hidden) this.seconds += 1;
      this.show();
    }, 1000);
    closed.addEventListener("abort", () => clearInterval(ticking));
  }

  get text() {
    return clockText(this.seconds);
  }

  /** @param {number} seconds */
  stopAt(seconds) {
    this.seconds = seconds;
    this.running = false;
    this.show();
  }

  show() {
    this.#digits.textContent = settings.timer ? this.text : "";
    this.element.title = settings.timer ? "Hide the timer" : "Show the timer";
    this.element.ariaLabel = `${this.element.title} ${this.#digits.textContent}`;
  }
}

/** Such as `2:05` or `1:02:05`. @param {number} seconds */
export function clockText(seconds) {
  const two = (/** @type {number} */ value) => `${value % 60}`.padStart(2, "0");
  const minutes = Math.floor(seconds / 60);
  const lead = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${two(minutes)}`;
  return `${lead}:${two(seconds)}`;
}
