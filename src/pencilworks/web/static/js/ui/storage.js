// Versioned records in the browser's local storage.

import { notify } from "./notices.js";

const VERSION = 1;
const PREFIX = "pencilworks:";

/** @template T */
export class Stored {
  /** False once a record turns out to be one that we must not write over. */
  #writable = true;

  /**
   * @param {string} name @param {string} what as the player would call it
   * @param {(record: any) => boolean} sound
   */
  constructor(name, what, sound) {
    this.key = PREFIX + name;
    this.what = what;
    this.sound = sound;
  }

  /** @returns {T | null} */
  read() {
    const text = this.#text();
    if (text === null) return null;
    const record = parsed(text);
    if (record?.version > VERSION) {
      this.#writable = false;
      notify(
        `A newer Pencilworks saved ${this.what}. It is left as it is, and changes here are not saved.`,
        true,
      );
      return null;
    }
    if (record?.version === VERSION && this.sound(record)) return record;
    this.#put(`${this.key}:damaged`, text);
    localStorage.removeItem(this.key);
    notify(`What was saved of ${this.what} is damaged, so it was set aside.`, true);
    return null;
  }

  /**
   * The record as it stands, unchecked and without a word to the player.
   * @returns {Partial<T> | null}
   */
  peek() {
    return parsed(this.#text() ?? "");
  }

  /** @param {T} record */
  write(record) {
    if (this.#writable) this.#put(this.key, JSON.stringify({ ...record, version: VERSION }));
  }

  #text() {
    try {
      return localStorage.getItem(this.key);
    } catch {
      return null; // Storage is switched off; the first write says so.
    }
  }

  /** @param {string} key @param {string} text */
  #put(key, text) {
    try {
      localStorage.setItem(key, text);
    } catch {
      this.#writable = false;
      notify(
        `The browser’s storage is full or switched off, so ${this.what} will not survive a reload.`,
        true,
      );
    }
  }
}

/** @param {string} text */
function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}
