// Building elements. Strings always become text, never markup.

/**
 * @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) =>
 * unknown)>} Attributes
 */

/**
 * @template {Element} T
 * @param {T} element @param {Attributes} attributes `onclick` and the like are listeners
 * @param {Child[]} children
 */
function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value !== null && value !== undefined)
      element.setAttribute(name, `${value}`);
  }
  fill(element, ...children);
  return element;
}

/** Replace what an element holds. @param {Element} element @param {Child[]} children */
export function fill(element, ...children) {
  element.replaceChildren(.../** @type {(Node | string)[]} */ (children.filter(Boolean)));
}

/** Replace what an element holds, and scroll to it. @param {Element} element @param {Child[]} children */
export function present(element, ...children) {
  fill(element, ...children);
  if (!element.hasChildNodes()) return;
  // What is too tall to fit is shown from its start.
  element.scrollIntoView({ block: "nearest" });
  element.firstElementChild?.scrollIntoView({ block: "nearest" });
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Attributes} attributes @param {Child[]} children
 */
export function el(tag, attributes = {}, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag @param {Attributes} attributes @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** A function that runs `draw` once, however often one event calls it. @param {() => void} draw */
export function oncePerEvent(draw) {
  let waiting = false;
  return () => {
    if (waiting) return;
    waiting = true;
    queueMicrotask(() => {
      waiting = false;
      draw();
    });
  };
}

/** Such as "1 mark" or "3 marks". @param {number} count @param {string} noun */
export function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** @param {string} text */
export function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
