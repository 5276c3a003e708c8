// Reads and writes the parameters of a link to a board. The command reads them too, in service/commands/flags.py.
//
// A themed board accepts words that the word list lacks. They are the puzzle's answers, so the link has them as
// `theme`, scrambled, where a hand-written link has `allow=a,b`. This hides them from a reader, but is not
// encryption: the page needs the words to score, hint and solve, and anyone can solve the racks anyway.
//
// `theme` is hexadecimal: a checksum of eight digits, then the padded UTF-8 list XORed with a stream of
// pseudo-random bytes that the checksum seeds.

import { Problem } from "./problems.js";
import { splitList } from "./text.js";

// The list is padded with commas to a multiple of this, so that the link does not show a word's length.
const BLOCK_BYTES = 16;

const step = (state, byte) => (state * 48271 + byte) % 2147483647;
const checksumOf = (bytes) => bytes.reduce(step, 1);
const hex = (number, digits) => number.toString(16).padStart(digits, "0");

function scramble(bytes, state) {
  return bytes.map((byte) => {
    state = step(state, 1);
    return byte ^ (state % 256);
  });
}

function encodeTheme(words) {
  const list = new TextEncoder().encode(words.join());
  const bytes = new Uint8Array(Math.ceil(list.length / BLOCK_BYTES) * BLOCK_BYTES).fill(",".charCodeAt(0));
  bytes.set(list);
  const checksum = checksumOf(bytes);
  return hex(checksum, 8) + Array.from(scramble(bytes, checksum), (byte) => hex(byte, 2)).join("");
}

function decodeTheme(theme, field) {
  const checksum = Number.parseInt(theme.slice(0, 8), 16);
  const scrambled = Uint8Array.from(theme.slice(8).match(/../g) ?? [], (pair) => Number.parseInt(pair, 16));
  const bytes = scramble(scrambled, checksum);
  if (checksumOf(bytes) !== checksum) throw new Problem("This link is incomplete. Copy all of it again.", { field });
  return new TextDecoder().decode(bytes);
}

/** A link with racks or a title is a setter's, and hides the answers unless it says otherwise. */
const givesAnswers = ({ racks, title, answers }) => (answers ? answers === "true" : !racks && !title);

/** Returns the board that a link's query describes. Throws a Problem about `field` if its theme is damaged. */
export function boardFromQuery(query, field) {
  const { racks, seed, title, lexicon, theme, allow = "" } = query;
  return {
    racks: racks || undefined,
    seed: racks ? undefined : seed,
    title,
    hasAnswers: givesAnswers(query),
    allow: splitList(theme ? decodeTheme(theme, field) : allow),
    lexicon: lexicon || undefined,
  };
}

/** Returns the parameters for a link to a board. Those that it does not need are undefined. */
export function queryFromBoard({ seed = "", racks = "", title = "", hasAnswers = undefined, allow = [] }) {
  const board = {
    seed: seed || undefined,
    racks: seed ? undefined : String(racks) || undefined,
    title: title || undefined,
  };
  return {
    ...board,
    answers: hasAnswers === givesAnswers({ ...board, answers: "" }) ? undefined : hasAnswers,
    theme: allow.length ? encodeTheme(allow) : undefined,
  };
}

/** Returns {racks or seed, title, hasAnswers, allow, lexicon} if `text` is a link to a board, and otherwise null. */
export function parseBoardLink(text, field) {
  const query = Object.fromEntries(new URLSearchParams(text.trim().match(/^\S*\?([^#\s]*=[^#\s]*)\S*$/)?.[1]));
  return query.racks || query.seed ? boardFromQuery(query, field) : null;
}
