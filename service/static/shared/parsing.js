import { parseBoardLink } from "./board_links.js";
import { Problem } from "./problems.js";
import { fold, plural } from "./text.js";

const tilesOf = (text) => fold(text).replace(/[?*.]/g, "_").replace(/[\s,;/|\-\u2010-\u2015]/g, "");

/** `sizeFault` says what is wrong with a number of tiles, if anything is. */
export function readTiles(text, field, sizeFault, subject = "This") {
  const tiles = tilesOf(text);
  const stranger = tiles.match(/[^a-z_]/u);
  const fault =
    (stranger && `has “${stranger}”. A tile is a letter, or _ for a blank.`) ||
    (sizeFault(tiles.length) && `has ${plural(tiles.length, "tile")}. ${sizeFault(tiles.length)}`) ||
    (tiles.split("_").length > 3 && "has too many blanks. A rack may have two.");
  if (fault) throw new Problem(`${subject} ${fault}`, { field });
  return tiles;
}

/** Ten racks, parted by commas, lines or spaces, or not at all; or a link that has them. */
export function readRacks(typed, field) {
  const text = parseBoardLink(typed)?.racks ?? typed;
  const ways = [/[,;]/, /\n/, /\s/].map((mark) => text.split(mark).filter((part) => part.trim()));
  const unparted = tilesOf(text).length === 100 && tilesOf(text).match(/.{10}/g);
  const racks = ways.find((each) => each.length === 10) || unparted;
  if (!racks) throw new Problem("A board is ten racks of ten tiles, with commas between.", { field });
  return racks.map((rack, n) => readTiles(rack, field, (size) => size !== 10 && "A rack has ten.", `Rack ${n + 1}`));
}

export function readSeed(typed, field) {
  const text = parseBoardLink(typed)?.seed ?? typed;
  if (/^[\w-]{1,64}$/.test(text.trim())) return text.trim();
  throw new Problem("A board's seed is letters, digits, - and _, with no spaces.", { field });
}

/** Where letters run together, those that make a two-letter card are read as one. */
const splitCards = (text) => fold(text).match(/cl|er|in|qu|th|[^\s,;()\p{Pd}]/gu) ?? [];

/** `advice` is by the count. */
export function readCards(text, field, least = 2, most = 10, advice = {}) {
  const cards = splitCards(text);
  const stranger = cards.find((card) => /[^a-z]/.test(card));
  if (stranger) throw new Problem(`“${stranger}” is not a card.`, { field });
  if (cards.length >= least && cards.length <= most) return cards;
  throw new Problem(`That is ${plural(cards.length, "card")}. Give ${least} to ${most}${advice[cards.length] ?? ""}.`, { field });
}

