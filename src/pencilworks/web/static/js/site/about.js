// What a visitor may want to know of the site: offline use, the bookmarklet and the licences.

import { dialog, remark } from "../ui/controls.js";
import { el } from "../ui/dom.js";
import { notify } from "../ui/notices.js";
import { worksOffline } from "./offline.js";

/** puzz.link's page gives its board with the marks made. Penpa+ has the puzzle in its address. */
function bookmarklet() {
  const here = JSON.stringify(`${new URL(".", location.href)}#open/`);
  const puzzle = "window.ui?.puzzle?.getFileData?.()??location.href";
  return `javascript:${encodeURIComponent(`void open(${here}+encodeURIComponent(${puzzle}))`)}`;
}

export function showAbout() {
  const href = bookmarklet();
  const explain = (/** @type {Event} */ event) => {
    event.preventDefault();
    notify("Drag this link to your bookmarks, and use it on a puzzle’s page.");
  };
  dialog(
    "About this site",
    el("p", {}, "The solver runs in your browser. Your puzzles never leave this device."),
    worksOffline()
      ? remark("good", "Stored for use offline.")
      : remark(
          "bad",
          "Not stored for use offline yet. That needs HTTPS, and a moment to download.",
        ),
    el("p", {}, "To install it on a phone, choose Add to Home Screen in the browser’s menu."),
    el(
      "p",
      {},
      "To bring a puzzle here from puzz.link or Penpa+, drag ",
      el("a", { href, onclick: explain }, "Open in Pencilworks"),
      " to your bookmarks, and click it on that page. On a phone, paste this as a bookmark’s address:",
    ),
    el("textarea", { rows: 3, readonly: true, "aria-label": "The bookmarklet" }, href),
    el("p", {}, el("a", { href: "engine/licences.txt", target: "_blank" }, "Licences")),
  ).classList.add("about");
}
