// Techniques by name, each a way into its lesson.

import { perform } from "../ui/controls.js";
import { capitalised, el } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

export const ASSUMPTION = "assumption";

/** @type {(kind: Genre, technique?: string) => unknown} */
let teach = () => {};

/**
 * Lessons draw steps, and steps lead to lessons, so the page ties the two together as it starts.
 * @param {typeof teach} show opens one lesson or, with no technique, the list
 */
export function teachWith(show) {
  teach = show;
}

/** As print has it: `only-square` is "Only square". @param {string} technique */
export function titleOf(technique) {
  return capitalised(technique.replaceAll("-", " "));
}

/** @param {Genre} kind @param {string} technique @param {Child} [after] such as a count */
export function techniqueTag(kind, technique, after) {
  const label = titleOf(technique);
  const onclick = () => perform({ label, run: () => teach(kind, technique) });
  return el(
    "button",
    { type: "button", class: "technique", title: `Open the lesson: ${label}`, onclick },
    icon("book"),
    label,
    after && el("span", { class: "faint" }, after),
  );
}

/** @param {Genre} kind @returns {Command} */
export function lessonsCommand(kind) {
  return { label: "Techniques", icon: "book", run: () => teach(kind) };
}
