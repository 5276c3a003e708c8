// Draws the rack: tiles that type into the draft when tapped, and fade as the draft uses them.

import { BLANK, splitRack, tileClass } from "../shared/alphabet.js";
import { button, byId, element, render } from "../shared/dom.js";

// The indexes at which the triangle's rows start and end.
const ROWS = [0, 4, 7, 9, 10];
const NEIGHBOURS = {
  arrowleft: "previousSibling",
  arrowup: "previousSibling",
  arrowright: "nextSibling",
  arrowdown: "nextSibling",
};

/** Calls `on.letter(letter, index)` when a tile is played, and `on.pick(isOpen)` to open or close the blank's picker. */
export function drawRack(layout, alphabet, { draft, tappedIndexes, isChoosingBlank }, on) {
  const rack = splitRack(layout);
  const picker = byId("blank-letters");
  const buttons = () => byId("tiles").querySelectorAll("button");

  function tileButton(tile, index) {
    function tap({ currentTarget }) {
      if (currentTarget.ariaDisabled === "true") return;
      if (tile !== BLANK) return on.letter(tile, index);
      on.pick(true);
      picker.firstChild.focus();
    }
    return button(tile === BLANK ? "" : tile, tap, {
      className: tileClass(tile),
      ariaLabel: tile === BLANK ? "blank" : tile,
    });
  }

  function chooseForBlank(letter) {
    const hadFocus = picker.contains(document.activeElement);
    if (letter) on.letter(letter, rack.indexOf(BLANK));
    else on.pick(false);
    if (hadFocus) buttons()[rack.indexOf(BLANK)].focus();
  }

  render("tiles", [layout], () => {
    const all = rack.map(tileButton);
    return ROWS.slice(1).map((end, row) => element("div", {}, all.slice(ROWS[row], end)));
  });
  render(picker, [layout, alphabet], () => [
    alphabet.letters.map((letter) => button(letter, () => chooseForBlank(letter), { className: tileClass(letter) })),
    button("×", () => chooseForBlank(null), { className: "tile", ariaLabel: "Cancel" }),
  ]);
  const used = usedIndexes(rack, alphabet.splitWord(alphabet.fold(draft).replaceAll("?", BLANK)), tappedIndexes);
  for (const [index, each] of buttons().entries()) each.ariaDisabled = String(used.has(index));
  picker.hidden = !isChoosingBlank;
  picker.onkeydown = (event) => {
    const key = event.key.toLowerCase();
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (NEIGHBOURS[key]) event.target[NEIGHBOURS[key]]?.focus();
    else if (key === "escape" || alphabet.letters.includes(key)) chooseForBlank(key === "escape" ? null : key);
    else return;
    event.preventDefault();
  };
}

/** A real tile is used before a blank. Of two equal tiles, the one that was tapped is used first. */
function usedIndexes(rack, typed, tappedIndexes) {
  const indexes = [...tappedIndexes, ...rack.keys()];
  const used = new Set();
  const findFree = (tile) => indexes.find((index) => rack[index] === tile && !used.has(index));
  for (const tile of typed) if (/[\p{L}_]/u.test(tile)) used.add(findFree(tile) ?? findFree(BLANK));
  return used;
}
