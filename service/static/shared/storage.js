// What the page stores in the browser.

/** Text that lasts as long as the tab, through reloads. With no `text`, it is only read. */
export function inTab(name, text) {
  try {
    if (text !== undefined) sessionStorage.setItem(`wordlane ${name}`, text);
    return sessionStorage.getItem(`wordlane ${name}`);
  } catch {
    return null;
  }
}

/**
 * A versioned document that every tab shares. `value` is what is stored, with any changes that could
 * not be. `fault` says why they could not: storage is "full" (or off), or what it holds is "damaged"
 * or from a "later" version. Those two are never written over, except by `overwrite`.
 */
export class Kept {
  #key;
  #empty;
  #isWhole;
  #unsavedEdits = [];
  #listeners = [];

  constructor(name, empty, isWhole) {
    this.#key = `wordlane kept ${name}`;
    this.#empty = empty;
    this.#isWhole = isWhole;
    this.#read();
    addEventListener("storage", ({ key }) => {
      if (key !== this.#key && key !== null) return;
      this.#read();
      this.#tell();
    });
  }

  onChange(listener) {
    this.#listeners.push(listener);
  }

  /** `edit` gives the fields that change. It is shown what is stored now, so no other tab's work is lost. */
  change(edit) {
    this.#unsavedEdits.push(edit);
    this.#read();
    if (this.fault === "full") this.#write();
    this.#tell();
  }

  overwrite() {
    this.#write();
    this.#tell();
  }

  storedText() {
    try {
      return localStorage.getItem(this.#key);
    } catch {
      return null;
    }
  }

  #read() {
    const text = this.storedText();
    const { stored = this.#empty, fault } = text === null ? {} : this.#parse(text);
    this.value = this.#unsavedEdits.reduce((value, edit) => ({ ...value, ...edit(value) }), stored);
    this.fault = fault ?? (this.#unsavedEdits.length ? "full" : null);
  }

  #parse(text) {
    try {
      const stored = JSON.parse(text);
      if (stored.version > this.#empty.version) return { fault: "later" };
      return stored.version === this.#empty.version && this.#isWhole(stored) ? { stored } : { fault: "damaged" };
    } catch {
      return { fault: "damaged" };
    }
  }

  #write() {
    try {
      localStorage.setItem(this.#key, JSON.stringify(this.value));
      this.#unsavedEdits = [];
      this.fault = null;
    } catch {
      this.fault ??= "full";
    }
  }

  #tell() {
    for (const listener of this.#listeners) listener();
  }
}

export const newKey = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

export const areTexts = (list) => list.every((each) => typeof each === "string");
