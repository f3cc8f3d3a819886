// The player's preferences, and the theme that they choose.

import { Stored } from "./storage.js";

const DEFAULTS = {
  theme: "",
  errors: true,
  timer: true,
  /** The last choices in the New dialog. */
  genre: "",
  size: "8x8",
  difficulty: "easy",
  /** The address last shown, to come back to. */
  address: "",
};

/** @type {Stored<typeof DEFAULTS>} */
const stored = new Stored("settings", "your settings", (record) =>
  Object.entries(DEFAULTS).every(
    ([name, value]) => typeof (record[name] ?? value) === typeof value,
  ),
);
export const settings = { ...DEFAULTS, ...stored.read() };
document.documentElement.dataset.theme = settings.theme;

/** What another tab has chosen meanwhile is kept. @param {Partial<typeof DEFAULTS>} changes */
export function changeSettings(changes) {
  stored.write({ ...settings, ...stored.peek(), ...changes });
  Object.assign(settings, changes);
  document.documentElement.dataset.theme = settings.theme;
}

/** @type {Command} */
export const switchTheme = {
  label: "Light or dark",
  icon: "theme",
  run() {
    const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
    const wanted = (settings.theme || system) === "dark" ? "light" : "dark";
    changeSettings({ theme: wanted === system ? "" : wanted });
  },
};
