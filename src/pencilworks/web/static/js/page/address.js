// The address names the view and the puzzle: #play/tasquare/4/4/h5j.j1g2g&title=…

import { nameIn } from "../board/puzzle.js";

/** @typedef {"play" | "ladder" | "set"} Mode */

/** @param {Mode} mode @param {Pick<PuzzleRecord, "link" | "title" | "author">} record */
export function addressOf(mode, { link, title, author }) {
  const credits = Object.entries({ title, author }).flatMap(([key, text]) =>
    text ? [`&${key}=${encodeURIComponent(text.toWellFormed())}`] : [],
  );
  return `#${mode}/${nameIn(link)}${credits.join("")}`;
}

/**
 * What an address asks for. `#open/` carries a whole file, as `pencilworks play FILE` sends it.
 * @param {string} hash
 * @returns {{ mode: Mode, text: string, credits: { title?: string, author?: string } } | null}
 */
export function readAddress(hash) {
  const [, mode, rest] = /^#(play|ladder|set|open)\/(.+)$/.exec(hash) ?? [];
  if (!mode) return null;
  if (mode === "open")
    return {
      mode: "play",
      text: new URLSearchParams(`text=${rest}`).get("text") ?? "",
      credits: {},
    };
  const [name, ...extras] = rest.split("&");
  const fields = [...new URLSearchParams(extras.join("&"))].filter(
    ([key]) => key === "title" || key === "author",
  );
  return {
    mode: /** @type {Mode} */ (mode),
    text: `https://puzz.link/p?${name}`,
    credits: Object.fromEntries(fields),
  };
}
