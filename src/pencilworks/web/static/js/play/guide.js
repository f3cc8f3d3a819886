// Help: the gestures, buttons and keys in force, and the way to the genre's lesson.

import { showFirstLesson } from "./first-lesson.js";
import { lessonsCommand } from "../lessons/names.js";
import { button, dialog } from "../ui/controls.js";
import { el } from "../ui/dom.js";
import { extraButtons, extras } from "../ui/extras.js";
import { icon } from "../ui/icons.js";

/** @param {() => View | null} showing @param {() => Command[]} commands @returns {Command} */
export function helpCommand(showing, commands) {
  const run = () => {
    const view = showing();
    if (view) showHelp(view, commands());
  };
  return { label: "Help", icon: "keys", keys: ["?", "F1"], run };
}

/** @param {View} view @param {Command[]} commands */
function showHelp({ board: { tool, puzzle } }, commands) {
  const { kind } = puzzle;
  const touch = matchMedia("(pointer: coarse)").matches;
  const gestures = [...(tool?.touch ?? []), ["Pinch", "Zoom"], ["Two fingers", "Pan"]];
  const buttons = commands.flatMap((each) => (each.icon ? [[icon(each.icon), each.label]] : []));
  const keyed = commands.flatMap(({ keys, label }) =>
    keys ? [[keys.slice(0, 2).join(", "), label]] : [],
  );
  const onBoard = [
    ["Arrow keys", "Move"],
    ...(tool?.help ?? []),
    ["Pinch, Ctrl+Wheel", "Zoom"],
    ["Two fingers, Wheel", "Pan"],
  ];
  const learn = () => {
    element.close();
    showFirstLesson(kind);
  };
  const lesson = button({ label: `How to play ${kind.title}`, icon: "bulb", run: learn });
  const more = extraButtons(extras.help, () => element.close());
  const element = dialog(
    "Help",
    el(
      "div",
      { class: "row" },
      kind.example.answer && lesson,
      button(lessonsCommand(kind)),
      ...more,
    ),
    el(
      "div",
      { class: "key-list" },
      touch && table("By touch", gestures),
      touch && table("Buttons", buttons),
      table("On the board", onBoard),
      table("Anywhere", keyed),
    ),
  );
  element.classList.add("wide");
}

/** @param {string} caption @param {(string | Element)[][]} rows keys or an icon, and the meaning */
function table(caption, rows) {
  const lines = rows.map(([sign, meaning]) => {
    const signs = sign instanceof Element ? [sign] : sign.split(", ").map((x) => el("kbd", {}, x));
    return el("tr", {}, el("th", { scope: "row" }, ...signs), el("td", {}, meaning));
  });
  return el("table", {}, el("caption", {}, caption), el("tbody", {}, ...lines));
}
