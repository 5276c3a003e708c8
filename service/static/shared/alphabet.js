// A language's tiles, as the service describes them, and how racks and words are split into tiles.

import { button, element, render } from "./dom.js";
import { repeatable } from "./double_tap.js";

export const BLANK = "_";

/** Splits a rack into tiles. A multi-letter tile is written in brackets: `i[ch]e` is i, ch and e. */
export const splitRack = (rack) => Array.from(rack.matchAll(/\[([^\]]+)\]|./gu), ([text, inner]) => inner ?? text);

export const joinRack = (tiles) => tiles.map((tile) => ([...tile].length > 1 ? `[${tile}]` : tile)).join("");

/** Returns the CSS classes that draw a tile. */
export const tileClass = (tile) => `tile${tile === BLANK ? " blank" : ""}${tile.length > 1 ? " double" : ""}`;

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

  /** Splits a folded word into tiles. In a Spanish word, for example, "ll" is always the one tile LL. */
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
  const key = (tile) => repeatable(button(tile, () => type(tile), { className: tileClass(tile), onmousedown }));
  render(id, [alphabet, input], () => {
    const tiles = alphabet?.letters.filter((tile) => !/^[a-z]$/.test(tile)) ?? [];
    return (
      tiles.length > 0 &&
      element("div", { className: "keys", role: "group", ariaLabel: "More letters" }, tiles.map(key))
    );
  });
}
