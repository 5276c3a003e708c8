// The rack to play from: tiles that type into the draft, and fade as it uses them.

import { byId, element } from "./dom.js";

const draft = byId("draft");
const picker = byId("blank-letters");
let rack = "";
let buttons = [];

export function showRack(tiles) {
  rack = tiles;
  buttons = [...rack].map((tile) =>
    tileButton(tile, (button) => {
      if (button.ariaDisabled === "true") return;
      if (tile !== "_") return type(tile, button);
      picker.hidden = false;
      picker.firstChild.focus();
    }),
  );
  const rows = [[0, 4], [4, 7], [7, 9], [9, 10]];
  byId("tiles").replaceChildren(...rows.map((row) => element("div", {}, buttons.slice(...row))));
  fadeUsedTiles();
}

function tileButton(tile, onTap) {
  const blank = tile === "_";
  const properties = { type: "button", className: blank ? "tile blank" : "tile" };
  const button = element("button", properties, blank ? "" : tile);
  button.ariaLabel = blank ? "blank" : tile;
  button.onclick = () => onTap(button);
  return button;
}

function type(text, tapped) {
  if (tapped) tapped.ariaDisabled = "true";
  setDraft(draft.value + text);
}

function setDraft(text) {
  draft.value = text;
  draft.dispatchEvent(new Event("input"));
}

// Of two like tiles, the one already faded stays faded. A real tile goes before a blank.
function fadeUsedTiles() {
  const isFaded = (place) => buttons[place].ariaDisabled === "true";
  const free = [...buttons.keys()].sort((a, b) => isFaded(b) - isFaded(a));
  for (const letter of draft.value.toLowerCase().match(/[a-z]/g) ?? []) {
    const found = [letter, "_"].map((tile) => free.findIndex((place) => rack[place] === tile));
    const index = found.find((each) => each >= 0);
    if (index !== undefined) free.splice(index, 1);
  }
  buttons.forEach((button, place) => (button.ariaDisabled = String(!free.includes(place))));
  picker.hidden = true;
}

for (const letter of "abcdefghijklmnopqrstuvwxyz") {
  picker.append(
    tileButton(letter, () => {
      type(letter);
      buttons[rack.indexOf("_")].focus();
    }),
  );
}
draft.addEventListener("input", fadeUsedTiles);
byId("next-word").onclick = () => type(" ");
byId("erase").onclick = () => setDraft(draft.value.slice(0, -1));
