// The rack to play from: tiles that type into the draft, and fade as it uses them.

import { button, byId, element, render } from "../shared/dom.js";
import { fold } from "../shared/text.js";

const ROWS = [[0, 4], [4, 7], [7, 9], [9, 10]];
export const ALPHABET = [..."abcdefghijklmnopqrstuvwxyz"];

/** `on.letter(letter, place)` is told of a tile, and `on.pick(isOpen)` of the blank's picker. */
export function drawRack(rack, draft, tapped, isPicking, on) {
  const picker = byId("blank-letters");
  const tiles = () => [...byId("tiles").querySelectorAll("button")];

  function tile(letter, place) {
    const properties = { className: letter === "_" ? "tile blank" : "tile", ariaLabel: letter === "_" ? "blank" : letter };
    function tap({ currentTarget }) {
      if (currentTarget.ariaDisabled === "true") return;
      if (letter !== "_") return on.letter(letter, place);
      on.pick(true);
      picker.firstChild.focus();
    }
    return button(letter === "_" ? "" : letter, tap, properties);
  }

  function choose(letter) {
    const hasFocus = picker.contains(document.activeElement);
    if (letter) on.letter(letter, rack.indexOf("_"));
    else on.pick(false);
    if (hasFocus) tiles()[rack.indexOf("_")].focus();
  }

  render("tiles", [rack], () => ROWS.map((row) => element("div", {}, [...rack].map(tile).slice(...row))));
  render(picker, [rack], () => [
    ALPHABET.map((letter) => button(letter, () => choose(letter), { className: "tile" })),
    button("×", () => choose(null), { className: "tile", ariaLabel: "Cancel" }),
  ]);
  const used = usedPlaces(rack, draft, tapped);
  tiles().forEach((each, place) => (each.ariaDisabled = String(used.has(place))));
  picker.hidden = !isPicking;
  picker.onkeydown = (event) => {
    const key = event.key.toLowerCase();
    const neighbour = { arrowleft: "previousSibling", arrowup: "previousSibling", arrowright: "nextSibling", arrowdown: "nextSibling" }[key];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (neighbour) event.target[neighbour]?.focus();
    else if (key === "escape" || ALPHABET.includes(key)) choose(key === "escape" ? null : key);
    else return;
    event.preventDefault();
  };
}

export const fits = (word, rack) => !usedPlaces(rack, word, []).has(undefined);

// A real tile goes before a blank. Of two like tiles, the one that was tapped goes first.
function usedPlaces(rack, draft, tapped) {
  const places = [...tapped, ...Array(rack.length).keys()];
  const used = new Set();
  for (const letter of fold(draft).replaceAll("?", "_").match(/[a-z_]/g) ?? []) {
    const free = (tile) => places.find((place) => rack[place] === tile && !used.has(place));
    used.add(free(letter) ?? free("_"));
  }
  return used;
}
