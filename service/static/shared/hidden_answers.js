// Remembers the board whose setter has hidden its answers, so that the panels that solve do not reveal them either.
// This only stops the curious: a new tab knows nothing of it.

import { splitRack } from "./alphabet.js";
import { Problem } from "./problems.js";
import { inTab } from "./storage.js";

// Leaving out a tile or two would still reveal most of a rack's answer.
const MIN_SHARED_TILES = 8;
export const ANSWERS_HIDDEN = "These letters are on a board whose setter has hidden the answers.";

const hiddenRacks = () => inTab("withheld")?.split(",") ?? [];

/** Records whether the board that was just dealt has its answers hidden. */
export function recordBoard(racks, showsAnswers) {
  if (!showsAnswers) inTab("withheld", racks.join());
  else if (racks.join() === hiddenRacks().join()) inTab("withheld", "");
}

function countShared(tiles, rack) {
  const left = splitRack(rack);
  return tiles.filter((tile) => left.includes(tile) && left.splice(left.indexOf(tile), 1)).length;
}

/** Returns whether an array of tiles is most of a rack whose answer is hidden. */
export const isAnswerHidden = (tiles) => hiddenRacks().some((rack) => countShared(tiles, rack) >= MIN_SHARED_TILES);

export function refuseHiddenAnswer(tiles, field) {
  if (isAnswerHidden(tiles)) throw new Problem(ANSWERS_HIDDEN, { field });
}
