// A language's tiles, as the service describes them, and how racks and words are split into tiles.

import { button, element, render } from "./dom.js";
import { repeatable } from "./double_tap.js";

export const BLANK = "_";

/** Splits a rack into tiles. One of several letters is written in brackets: `i[ch]e` is i, ch and e. */
export const splitRack = (rack) => Array.from(rack.matchAll(/\[([^\]]+)\]|./gu), ([text, inner]) => inner ?? text);

export const joinRack = (tiles) => tiles.map((tile) => ([...tile].length > 1 ? `[${tile}]` : tile)).join("");

export class Alphabet {
  #folding;
  #tilePattern;

  /** Takes an item of /v1/languages. */
  constructor({ code, name, tiles, folding }) {
    this.code = code;
    this.name = name;
    /** Every tile that a blank may stand for. */
    this.letters = tiles.map(({ tile }) => tile).filter((tile) => tile !== BLANK);
    this.#folding = folding;
    this.#tilePattern = new RegExp([...[...this.letters].sort((a, b) => b.length - a.length), "."].join("|"), "gu");
  }

  /** Applies the service's folding table, to match typed text with tiles. Words are sent as they were typed. */
  fold(text) {
    return Array.from(text.normalize("NFKC").toLowerCase(), (char) => this.#folding[char] ?? char).join("");
  }

  /** Splits a folded word into tiles. In a word, letters that make one tile are always that tile. */
  splitWord(word) {
    return word.match(this.#tilePattern) ?? [];
  }
}

/** Draws a tile for each letter that an English keyboard lacks. A tap types it into `input`. */
export function drawLetterKeys(id, alphabet, input, { isRack }) {
  function type(tile) {
    input.setRangeText(isRack ? joinRack([tile]) : tile, input.selectionStart, input.selectionEnd, "end");
    input.dispatchEvent(new Event("input", { bubbles: true }));
  }
  // Cancelling mousedown leaves the focus, and a phone's keyboard, in the input.
  const onmousedown = (event) => event.preventDefault();
  const key = (tile) => repeatable(button(tile, () => type(tile), { className: "tile", onmousedown }));
  render(id, [alphabet, input], () => {
    const tiles = alphabet?.letters.filter((tile) => !/^[a-z]$/.test(tile)) ?? [];
    return (
      tiles.length > 0 &&
      element("div", { className: "keys", role: "group", ariaLabel: "More letters" }, tiles.map(key))
    );
  });
}
