// Versioned records in the browser's local storage. What does not fit waits in memory for room.

import { notify } from "./notices.js";

export const VERSION = 1;
const PREFIX = "pencilworks:";
const DAMAGED = ":damaged";

/**
 * What has yet to reach the storage, by key. Null is a removal, which waits for every write: the
 * record that it removes may be the only other copy of one.
 * @type {Map<string, string | null>}
 */
const waiting = new Map();
/** The browser tells only other tabs of a write. This tells our own. */
const writes = new EventTarget();
/** @type {HTMLElement | null} */
let warning = null;
let warningText = "The browser’s storage is full or switched off, so your work is not being saved.";

/** @template T */
export class Stored {
  /** False once a record turns out to be one that we must not write over. */
  #writable = true;
  /** The text that was last read or written here. @type {string | null} */
  #seen = null;

  /**
   * @param {string} name @param {string} what as the player would call it
   * @param {(record: any) => boolean} sound
   */
  constructor(name, what, sound) {
    this.key = PREFIX + name;
    this.what = what;
    this.sound = sound;
  }

  get exists() {
    return textOf(this.key) !== null;
  }

  /** Whether a reload would lose the last write. */
  get unsaved() {
    return waiting.has(this.key);
  }

  /** @returns {T | null} */
  read() {
    const text = (this.#seen = textOf(this.key));
    if (text === null) return null;
    const record = parsed(text);
    if (record?.version > VERSION) {
      this.#writable = false;
      notify(`A newer Pencilworks saved ${this.what}. It is left as it is.`, true);
      return null;
    }
    if (record?.version === VERSION && this.sound(record)) return record;
    waiting.set(this.key + DAMAGED, text);
    this.retire();
    notify(`What was saved of ${this.what} is damaged, so it was set aside.`, true);
    return null;
  }

  /**
   * The record as it stands, unchecked and without a word to the player.
   * @returns {(Partial<T> & { version?: number }) | null}
   */
  peek() {
    return parsed(textOf(this.key) ?? "");
  }

  /** @param {T} record */
  write(record) {
    if (this.#writable) this.#put(JSON.stringify({ ...record, version: VERSION }));
    else notify(`Changes to ${this.what} are not saved here.`);
  }

  /** Removes it once all that was written before is safe. */
  retire() {
    this.#put(null);
  }

  /** Removes it at once, which makes room for what waits. */
  remove() {
    tried(() => localStorage.removeItem(this.key));
    this.retire();
  }

  /**
   * Calls back when something else has changed the record. A tab that was asleep hears of no
   * change, so it looks again when it wakes.
   * @param {() => void} changed @param {AbortSignal} signal
   */
  watch(changed, signal) {
    const look = () => textOf(this.key) !== this.#seen && changed();
    addEventListener("storage", ({ key }) => (key ?? this.key) === this.key && look(), { signal });
    addEventListener("pageshow", look, { signal });
    document.addEventListener("visibilitychange", look, { signal });
    writes.addEventListener(this.key, look, { signal });
  }

  /** @param {string | null} text */
  #put(text) {
    waiting.set(this.key, (this.#seen = text));
    flush();
    writes.dispatchEvent(new Event(this.key));
  }
}

/** What follows `start` in the name of each record that begins with it. @param {string} start */
export function storedNames(start) {
  return storedKeys()
    .filter((key) => key.startsWith(PREFIX + start) && !key.endsWith(DAMAGED))
    .map((key) => key.slice((PREFIX + start).length));
}

/** The characters that our records take up. */
export function storedSize() {
  return storedKeys().reduce((sum, key) => sum + key.length + (textOf(key)?.length ?? 0), 0);
}

function storedKeys() {
  const keys = new Set(waiting.keys());
  tried(() => Object.keys(localStorage).forEach((key) => keys.add(key)));
  return [...keys].filter((key) => key.startsWith(PREFIX) && waiting.get(key) !== null);
}

function flush() {
  for (const [key, text] of waiting) {
    if (text !== null && tried(() => localStorage.setItem(key, text))) waiting.delete(key);
  }
  if ([...waiting.values()].some((text) => text !== null)) {
    warning ??= notify(warningText, true);
    return;
  }
  for (const key of waiting.keys()) tried(() => localStorage.removeItem(key));
  waiting.clear();
  warning?.remove();
  warning = null;
}

addEventListener("storage", () => waiting.size && flush());

/**
 * For a page on which unsaved work can be rescued: it says how, and asks before it is left.
 * @param {string} advice
 */
export function guardUnsavedWork(advice) {
  warningText += ` ${advice}`;
  addEventListener("beforeunload", (event) => {
    if ([...waiting.keys()].some((key) => key.startsWith(`${PREFIX}save:`))) event.preventDefault();
  });
}

/** @param {string} key */
function textOf(key) {
  let text = waiting.get(key) ?? null;
  if (!waiting.has(key)) tried(() => (text = localStorage.getItem(key)));
  return text;
}

/** Storage throws when it is full, and on any use when it is off. @param {() => unknown} use */
function tried(use) {
  try {
    use();
    return true;
  } catch {
    return false;
  }
}

/** Null for what is not JSON. @param {string} text */
export function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}
