// What the browser keeps. Games are in the storage that every tab shares, each under its board.
//
// Version 1 is {words, draft, timed, deadline}. Version 2 adds `version` and `rules`, the word
// list and the family-safe setting that the game keeps once a frame is bowled. Version 3 adds:
//   left    the milliseconds on a clock that is stopped; one that runs has a `deadline`
//   ranOut  the clock ended the last frame, and the next waits for the player
//   firm    how many frames cannot be taken back: all up to the last that was timed
//   later   the drafts of the frames after one that was taken back
//   hints   how many were taken, by the frame's place from 0

// Where storage is switched off or full, games last as long as the tab.
const unsaved = new Map();

export const keyOf = ({ seed, racks }) => (seed ? `wordlane ${seed}` : `wordlane racks ${racks}`);

export const newGame = () => ({
  version: 3, words: [], draft: "", timed: false, deadline: null, rules: null, left: null, ranOut: false, firm: 0, later: [], hints: {},
});

export function loadGame(key) {
  try {
    const game = unsaved.get(key) ?? JSON.parse(localStorage.getItem(key));
    if (!game.words.every(Array.isArray)) return null;
    return { ...newGame(), firm: game.timed ? game.words.length : 0, ...game, version: newGame().version };
  } catch {
    return null;
  }
}

export function saveGame(key, game) {
  try {
    localStorage.setItem(key, JSON.stringify(game));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, game);
  }
}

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
