// The board whose setter keeps its answers back. The tab remembers it, so that the panels that solve
// do not give them away either. This stops the curious: a new tab knows nothing of it.

import { inTab } from "./storage.js";
import { Problem } from "./problems.js";

// Leaving out a tile or two would still show most of a rack's answer.
const TELLING_TILES = 8;
export const KEPT_BACK = "These letters are on a board whose setter has kept the answers back.";

const withheld = () => inTab("withheld")?.split(",") ?? [];

/** Told of every board that is dealt. */
export function noteBoard(racks, hasAnswers) {
  if (!hasAnswers) inTab("withheld", racks.join());
  else if (racks.join() === withheld().join()) inTab("withheld", "");
}

function sharedCount(tiles, rack) {
  const rest = [...tiles].reduce((left, tile) => left.replace(tile, ""), rack);
  return rack.length - rest.length;
}

export const isWithheld = (tiles) => withheld().some((rack) => sharedCount(tiles, rack) >= TELLING_TILES);

export function refuseWithheld(tiles, field) {
  if (isWithheld(tiles)) throw new Problem(KEPT_BACK, { field });
}
