// Files to and from the user's own disk.

import { el } from "./dom.js";

/** @param {Blob} blob @param {string} name */
export function download(blob, name) {
  const href = URL.createObjectURL(blob);
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** A hidden field; a click on it asks for files. @param {(files: File[]) => void} chosen */
export function filePicker(chosen) {
  const picker = el("input", { type: "file", multiple: true, hidden: true });
  picker.addEventListener("change", () => {
    const files = [...(picker.files ?? [])];
    picker.value = "";
    if (files.length) chosen(files);
  });
  return picker;
}
