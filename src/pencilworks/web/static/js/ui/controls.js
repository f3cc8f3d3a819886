// Buttons, keys and other small controls. A command feeds its button, its key and the key list.

import { el } from "./dom.js";
import { icon } from "./icons.js";
import { report } from "./notices.js";

/** @param {Command} command */
export async function perform(command) {
  try {
    await command.run();
  } catch (error) {
    report(error);
  }
}

/**
 * @param {Command} command
 * @param {string} style `primary`, `quiet`, or `bare` for the icon alone
 */
export function button(command, style = "") {
  const key = command.keys?.[0];
  return el(
    "button",
    {
      type: "button",
      class: `button ${style}`,
      title: key ? `${command.label} (${key})` : command.label,
      onclick: () => perform(command),
    },
    command.icon && icon(command.icon),
    el("span", {}, command.label),
  );
}

/** @param {() => Command[]} commands */
export function listenForKeys(commands) {
  document.addEventListener("keydown", (event) => {
    if (
      event.defaultPrevented ||
      event.altKey ||
      isTyping(event) ||
      document.querySelector("dialog[open]")
    )
      return;
    const control = event.ctrlKey || event.metaKey;
    const key = event.key.length === 1 ? event.key.toUpperCase() : event.key;
    const name = control ? `Ctrl+${event.shiftKey ? "Shift+" : ""}${key}` : key;
    const command = commands().find(({ keys }) => keys?.includes(name));
    if (!command) return;
    event.preventDefault();
    perform(command);
  });
}

/** @param {Event} event */
export function isTyping({ target }) {
  const fields = "textarea, select, input:not([type=checkbox], [type=radio], [type=range])";
  return target instanceof Element && target.matches(fields);
}

/** @param {string} label @param {boolean} on @param {(on: boolean) => void} change */
export function toggle(label, on, change) {
  /** @type {HTMLInputElement} */
  const input = el("input", {
    type: "checkbox",
    role: "switch",
    checked: on,
    onchange: () => change(input.checked),
  });
  return el("label", { class: "toggle" }, el("span", {}, label), input);
}

/** @param {string} label @param {HTMLElement} input */
export function field(label, input) {
  return el("label", { class: "field" }, el("span", {}, label), input);
}

/** A field for a whole number from 1 up. @param {number} max @param {() => void} [onchange] */
export function numberInput(max, onchange) {
  return el("input", { type: "number", min: 1, max, required: true, onchange });
}

/**
 * Radio buttons drawn as chips or tiles.
 * @param {string} legend @param {[value: string, ...label: Child[]][]} options
 * @param {string} chosen @param {(value: string) => void} choose
 */
export function choices(legend, options, chosen, choose, style = "chips") {
  const labels = options.map(([value, ...label]) =>
    el(
      "label",
      {},
      el("input", {
        type: "radio",
        name: legend,
        value,
        checked: value === chosen,
        onchange: () => choose(value),
      }),
      ...label,
    ),
  );
  return el("fieldset", { class: style }, el("legend", {}, legend), el("div", {}, ...labels));
}

/** @param {string} heading @param {Child[]} children */
export function card(heading, ...children) {
  return el(
    "section",
    { class: "card", "aria-label": heading },
    el("h2", {}, heading),
    ...children,
  );
}

/**
 * A line of text with a sign beside it.
 * @param {"good" | "bad" | "busy"} tone
 * @param {Child[]} children
 */
export function remark(tone, ...children) {
  const sign =
    tone === "busy"
      ? el("span", { class: "spinner" })
      : icon(tone === "good" ? "check" : "warning");
  return el("div", { class: `remark ${tone}` }, sign, el("div", {}, ...children));
}

/**
 * Opens a modal dialog, which is gone once closed. Enter in a field presses its primary button.
 * @param {string} heading
 * @param {Child[]} children
 */
export function dialog(heading, ...children) {
  const close = button({ label: "Close", icon: "close", run: () => element.close() }, "bare");
  const body = el("div", {}, el("h2", {}, heading), ...children, close);
  /** @type {HTMLDialogElement} */
  const element = el("dialog", { "aria-label": heading, onclose: () => element.remove() }, body);
  element.addEventListener("pointerdown", ({ target }) => target === element && element.close());
  element.addEventListener("keydown", (event) => {
    const { key, target, ctrlKey, metaKey } = event;
    const inField = target instanceof HTMLInputElement || ctrlKey || metaKey;
    if (key !== "Enter" || !inField || event.isComposing || event.defaultPrevented) return;
    event.preventDefault();
    /** @type {HTMLElement | null} */ (element.querySelector(".primary"))?.click();
  });
  document.body.append(element);
  element.showModal();
  return element;
}
