// Parses typed racks, seeds and cards, with errors in a player's terms. The service folds and checks the letters.

import { BLANK, joinRack, splitRack } from "./alphabet.js";
import { parseBoardLink } from "./board_links.js";
import { Problem } from "./problems.js";
import { plural } from "./text.js";

export const RACK_SIZE = 10;
export const FRAMES = 10;

const lowerCase = (text) => text.normalize("NFKC").toLowerCase();
const tilesOf = (text) =>
  splitRack(
    lowerCase(text)
      .replace(/[?*.]/g, BLANK)
      .replace(/[\s,;/|\p{Pd}\p{Cf}]/gu, ""),
  );

/** Returns an array of `min` to `max` tiles, or throws a Problem about `field`. */
export function readTiles(text, field, min, max, subject = "This") {
  const tiles = tilesOf(text);
  const problem = (message) => new Problem(`${subject} ${message}`, { field });
  const invalid = tiles.find((tile) => !/^(\p{L}+|_)$/u.test(tile));
  if (invalid) throw problem(`has “${invalid}”. A tile is a letter, or _ for a blank.`);
  if (tiles.length < min || tiles.length > max) {
    throw problem(`has ${plural(tiles.length, "tile")}. ${min < max ? `Give ${min} to ${max}.` : "A rack has ten."}`);
  }
  if (tiles.filter((tile) => tile === BLANK).length > 2) throw problem("has too many blanks. A rack may have two.");
  return tiles;
}

/** Returns ten racks from a board's link, or from text that separates them by commas, lines, spaces or nothing. */
export function readRacks(typed, field) {
  const text = parseBoardLink(typed, field)?.racks ?? typed;
  const tiles = tilesOf(text);
  const rackAt = (_, n) => joinRack(tiles.slice(n * RACK_SIZE, (n + 1) * RACK_SIZE));
  const splits = [/[,;]/, /\n/, /\s/].map((separator) => text.split(separator).filter((part) => part.trim()));
  if (tiles.length === FRAMES * RACK_SIZE) splits.push(Array.from({ length: FRAMES }, rackAt));
  const racks = splits.find((parts) => parts.length === FRAMES);
  if (!racks) throw new Problem("A board is ten racks of ten tiles, with commas between.", { field });
  return racks.map((rack, n) => joinRack(readTiles(rack, field, RACK_SIZE, RACK_SIZE, `Rack ${n + 1}`)));
}

export function readSeed(typed, field) {
  const seed = (parseBoardLink(typed, field)?.seed ?? typed).trim();
  if (/^[\w-]{1,64}$/.test(seed)) return seed;
  throw new Problem("A board's seed is letters, digits, - and _, with no spaces.", { field });
}

/** Returns Quiddler cards. Adjacent letters that make a two-letter card are that card. `advice` is keyed by count. */
export function readCards(text, field, min = 2, max = 10, advice = {}) {
  const cards = [...(lowerCase(text).match(/cl|er|in|qu|th|[^\s,;()\p{Pd}]/gu) ?? [])];
  const invalid = cards.find((card) => /\P{L}/u.test(card));
  if (invalid) throw new Problem(`“${invalid}” is not a card.`, { field });
  if (cards.length >= min && cards.length <= max) return cards;
  throw new Problem(`That is ${plural(cards.length, "card")}. Give ${min} to ${max}${advice[cards.length] ?? ""}.`, {
    field,
  });
}
