// Line icons on a 20-unit square.

import { svg } from "./dom.js";

/** @type {Record<string, string>} */
const ICONS = {
  back: "M4 4v12M16 4l-8 6 8 6z",
  bin: "M3.5 5.5h13M8 5.5V3h4v2.5M5 5.5l1 11.5h8l1-11.5M8.5 9v5M11.5 9v5",
  book: "M10 5.5C8 4 5.5 3.8 3 4.2v11c2.5-.4 5-.2 7 1.3 2-1.5 4.5-1.7 7-1.3v-11c-2.5-.4-5-.2-7 1.3v11",
  broom: "M8 16h9M3.5 12l8-8.5 5.5 5.5-7 7H7.5zM7.5 8l5.5 5.5",
  bulb: "M8 17.5h4M7.5 14.5c0-2.5-2.5-3.3-2.5-6.7a5 5 0 0 1 10 0c0 3.4-2.5 4.2-2.5 6.7z",
  calendar: "M3.5 5h13v11.5h-13zM3.5 8.5h13M7 3v3.5M13 3v3.5",
  check: "M4 10.5l4 4 8-9",
  clock: "M10 3a7 7 0 1 0 .01 0M10 6v4l2.5 2",
  close: "M5 5l10 10M15 5L5 15",
  copy: "M7 7h10v10H7zM13 7V3H3v10h4",
  export: "M10 12.5V3M6.5 6.5L10 3l3.5 3.5M4 11v5.5h12V11",
  fill: "M4 4h12v12H4zM4 10l6-6M4 16L16 4M10 16l6-6",
  keys: "M10 2.5a7.5 7.5 0 1 0 .01 0M7.8 8a2.2 2.2 0 1 1 3.4 1.9c-.8.5-1.2.9-1.2 1.7M10 14v.1",
  link: "M8 12l4-4M9 5.5l1-1a3.9 3.9 0 0 1 5.5 5.5l-1 1M11 14.5l-1 1A3.9 3.9 0 0 1 4.5 10l1-1",
  minus: "M9 3.5a5.5 5.5 0 1 0 .01 0M13 13l4 4M6.5 9h5",
  mirror: "M10 2.5v15M7 6v9H2.5zM13 6v9h4.5z",
  new: "M10 4v12M4 10h12",
  next: "M7.5 4.5L13 10l-5.5 5.5",
  open: "M3 15.5v-11h5l1.5 2H17v9z",
  pencil: "M3.5 16.5l1-4 9-9 3 3-9 9zM11.5 5.5l3 3",
  plus: "M9 3.5a5.5 5.5 0 1 0 .01 0M13 13l4 4M6.5 9h5M9 6.5v5",
  previous: "M12.5 4.5L7 10l5.5 5.5",
  redo: "M13 4l4 4-4 4M17 8H7.5a4 4 0 0 0 0 8H10",
  rotate: "M16 3.5V7.5h-4M15.7 7.5A6.2 6.2 0 1 0 16 12",
  search: "M10 2.5l6 2.2v5c0 3.8-2.5 6.3-6 7.8-3.5-1.5-6-4-6-7.8v-5zM7.3 10l2 2 3.5-4",
  shelf: "M3.5 3.5h5v5h-5zM11.5 3.5h5v5h-5zM3.5 11.5h5v5h-5zM11.5 11.5h5v5h-5z",
  theme: "M10 3a7 7 0 1 0 .01 0M10 3v14M10 6.5h5.5M10 10h7M10 13.5h5.5",
  trial: "M7.5 3h5M8.5 3v5L4 16.5h12L11.5 8V3M6.3 12.5h7.4",
  undo: "M7 4L3 8l4 4M3 8h9.5a4 4 0 0 1 0 8H10",
  wand: "M3.5 16.5l9-9M14 2.5v3M16 7.5h2.5M15.5 4.5l1.5-1.5M10.5 4l1 1M15 10l1 1",
  warning: "M10 3l7.5 13.5h-15zM10 8.5v3.5M10 14.2v.1",
};

/** @param {string} name */
export function icon(name) {
  return svg(
    "svg",
    { class: "icon", viewBox: "0 0 20 20", "aria-hidden": "true" },
    svg("path", { d: ICONS[name] }),
  );
}
