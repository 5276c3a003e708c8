// Reads what people type, and says what went wrong in their words, not the API's.

export const splitList = (text) => text.split(/[\s,;]+/).filter(Boolean);
export const fold = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
export const plural = (count, one, many = `${one}s`) =>
  `${count.toLocaleString("en")} ${count === 1 ? one : many}`;
export const listed = (texts) => new Intl.ListFormat("en-GB").format(texts);
export const keptRules = ({ lexicon = "the default", family_safe }) => `This game keeps its own word list: ${lexicon}${family_safe ? ", family-safe" : ""}.`;

/** Something to tell the player: beside the control named `field`, where there is one. */
export class Problem extends Error {
  constructor(message, { field, canRetry = false, headers } = {}) {
    super(message);
    Object.assign(this, { field, canRetry, headers });
  }
}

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

/** A link with racks or a title is a setter's, and keeps the answers back unless it says otherwise. */
export const hasAnswersIn = ({ racks, title, answers }) => (answers ? answers === "true" : !racks && !title);

/** What a link to a board says: its `racks` or its `seed`, any `title`, `hasAnswers` and `allow`. Otherwise null. */
export function boardInLink(text) {
  const query = Object.fromEntries(new URLSearchParams(text.trim().match(/^\S*\?([^#\s]*=[^#\s]*)\S*$/)?.[1]));
  const { racks, seed, title, allow } = query;
  return racks || seed ? { ...(racks ? { racks } : { seed }), title, hasAnswers: hasAnswersIn(query), allow: splitList(allow ?? "") } : null;
}

/** Ten racks, parted by commas, lines or spaces, or not at all; or a link that has them. */
export function readRacks(typed, field) {
  const text = boardInLink(typed)?.racks ?? typed;
  const ways = [/[,;]/, /\n/, /\s/].map((mark) => text.split(mark).filter((part) => part.trim()));
  const unparted = tilesOf(text).length === 100 && tilesOf(text).match(/.{10}/g);
  const racks = ways.find((each) => each.length === 10) || unparted;
  if (!racks) throw new Problem("A board is ten racks of ten tiles, with commas between.", { field });
  return racks.map((rack, n) => readTiles(rack, field, (size) => size !== 10 && "A rack has ten.", `Rack ${n + 1}`));
}

export function readSeed(typed, field) {
  const text = boardInLink(typed)?.seed ?? typed;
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

const REASONS = {
  too_many_words: "is one word too many",
  too_short: "is too short",
  not_in_lexicon: "is not in the word list",
  offensive: "is not family-safe",
  not_in_rack: "cannot be made from the tiles left",
  not_in_hand: "cannot be made from the cards left",
};

export function why({ word, reason }) {
  if (reason === "not_in_lexicon" && /[_?]/.test(word)) return "needs a letter for its blank";
  // The API may add reasons, so an unknown one is shown as it comes.
  return REASONS[reason] ?? `(${reason})`;
}

export const explain = (rejection) => `“${rejection.word}” ${why(rejection)}.`;

const UNDER_OPTIONS = "(under “Columns and house rules”)";
const LABELS = {
  allow: "“Accept words that the list lacks”",
  id_column: `“Entrant” ${UNDER_OPTIONS}`,
  claimed_column: `“Claimed total” ${UNDER_OPTIONS}`,
  frame_columns: `“Columns of words” ${UNDER_OPTIONS}`,
  word_columns: `“Columns of words” ${UNDER_OPTIONS}`,
  sheet: `“Sheet” ${UNDER_OPTIONS}`,
};

/** One of the service's messages, with the page's label for each field. */
const worded = ({ detail, parts = [{ text: detail }] }) =>
  parts.map(({ text, field, hint }) => (hint === "url" ? "" : (field && LABELS[text]) || text)).join("");

const sentence = (text) => text[0].toUpperCase() + text.slice(1) + (/[.!?]$/.test(text) ? "" : ".");

/** From an answer of the service that is not a 200. */
export function problemOf(status, { detail = "", parts, errors: [fault] = [], headers }) {
  const passing = {
    401: "This service needs a key.",
    429: `Too many requests for now. ${sentence(detail || "wait a little")}`,
    503: "The service is busy.",
  }[status];
  if (passing || status >= 500 || !detail) return new Problem(passing ?? "The service is not answering.", { canRetry: true });
  if (status === 413) return new Problem("That is too large. The most is 16 MB.");
  if (status === 414) return new Problem("That is too many words to allow or refuse at once.");
  const field = fault?.parameter ?? fault?.pointer?.split("/")[1];
  if (field === "lexicon") return new Problem("This service does not have that word list. Choose another.");
  const text = worded(fault ?? { detail, parts });
  return new Problem(sentence(field ? `this ${text}` : text), { field, headers });
}
