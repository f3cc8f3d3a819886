// The list of keys and gestures, made from the commands in force.

import { dialog } from "./controls.js";
import { el } from "./dom.js";

/** @param {Tool | null} tool @param {Command[]} commands */
export function showKeys(tool, commands) {
  const keyed = commands.flatMap(({ keys, label }) =>
    keys ? [[keys.slice(0, 2).join(", "), label]] : [],
  );
  const board = [
    ["Arrow keys", "Move"],
    ...(tool?.help ?? []),
    ["Pinch, Ctrl+Wheel", "Zoom"],
    ["Two fingers, Wheel", "Pan"],
  ];
  const element = dialog(
    "Keys",
    el("div", { class: "key-list" }, table("On the board", board), table("Anywhere", keyed)),
  );
  element.classList.add("wide");
}

/** @param {string} caption @param {string[][]} rows */
function table(caption, rows) {
  const lines = rows.map(([keys, meaning]) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, ...keys.split(", ").map((key) => el("kbd", {}, key))),
      el("td", {}, meaning),
    ),
  );
  return el("table", {}, el("caption", {}, caption), el("tbody", {}, ...lines));
}
