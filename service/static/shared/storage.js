// Stores the page's data in the browser.

/** Reads, and with `text` first writes, a value that lasts as long as the tab. Returns null if storage is off. */
export function inTab(name, text) {
  try {
    if (text !== undefined) sessionStorage.setItem(`wordlane ${name}`, text);
    return sessionStorage.getItem(`wordlane ${name}`);
  } catch {
    return null;
  }
}

/** A versioned JSON document in localStorage, shared by all tabs. */
export class StoredDocument {
  /** The stored document, with any edits that could not be saved. Treat it as immutable. */
  value;
  /**
   * Why edits are not being saved: storage is "full" (or switched off), or the stored text is "damaged" or from a
   * "newer" release. In the last two cases only `overwrite` replaces it.
   * @type {null | "full" | "damaged" | "newer"}
   */
  error = null;
  #options;
  #unsavedEdits = [];
  #listeners = [];

  /**
   * @param {object} options
   * @param {string} options.key The key in localStorage.
   * @param {any} options.empty The document before anything is stored. Its `version` is the current one.
   * @param {(document: any) => unknown} options.isValid Checks a document of the current version. It may throw.
   * @param {Record<number, (document: any) => any>} [options.migrations] `migrations[n]` converts version n to n + 1.
   */
  constructor(options) {
    this.#options = options;
    this.#read();
    addEventListener("storage", ({ key }) => {
      // The key is null when another tab clears all storage.
      if (key !== options.key && key !== null) return;
      this.#read();
      this.#notify();
    });
  }

  /** Calls `listener` after every change, in this tab or another. */
  onChange(listener) {
    this.#listeners.push(listener);
  }

  /** Saves the fields that `edit(document)` returns. It gets the latest document, so no other tab's work is lost. */
  update(edit) {
    this.#unsavedEdits.push(edit);
    this.#read();
    if (this.error === "full") this.#write();
    this.#notify();
  }

  /** Saves `value` even over a damaged or newer document. */
  overwrite() {
    this.#write();
    this.#notify();
  }

  storedText() {
    try {
      return localStorage.getItem(this.#options.key);
    } catch {
      return null;
    }
  }

  /**
   * Parses, migrates and checks a document of any released version.
   * @returns {{document?: any, error?: "damaged" | "newer"}}
   */
  parse(text) {
    const { empty, isValid, migrations } = this.#options;
    try {
      let document = JSON.parse(text);
      if (document.version > empty.version) return { error: "newer" };
      for (let version = document.version; version < empty.version; version++) {
        document = Object.assign(migrations[version](document), { version: version + 1 });
      }
      return document.version === empty.version && isValid(document) ? { document } : { error: "damaged" };
    } catch {
      return { error: "damaged" };
    }
  }

  #read() {
    const text = this.storedText();
    const { document = this.#options.empty, error = null } = text === null ? {} : this.parse(text);
    this.value = document;
    for (const edit of this.#unsavedEdits) this.value = { ...this.value, ...edit(this.value) };
    this.error = error ?? (this.#unsavedEdits.length ? "full" : null);
  }

  #write() {
    try {
      localStorage.setItem(this.#options.key, JSON.stringify(this.value));
      this.#unsavedEdits = [];
      this.error = null;
    } catch {
      this.error ??= "full";
    }
  }

  #notify() {
    for (const listener of this.#listeners) listener();
  }
}

/** Returns a random key for a stored record. */
export const newKey = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

export const areStrings = (list) => list.every((each) => typeof each === "string");

/** Compares two JSON values. */
export const isEqual = (a, b) => JSON.stringify(a) === JSON.stringify(b);
