// Reads a frame as people write it: the marks that an import drops cost no word here either.

import { ALPHABET, fits } from "../bowl/tiles.js";
import { fold, splitList } from "./text.js";

const BLANK_MARK = /[_?*]/g;
const JOINTS = ["and", "then", "plus", "n"];
const closedUp = (run) => run.replace(/\P{L}/gu, "");
// In order, each with what takes its place.
const MARKS = [
  [/\p{Cf}/gu, ""],
  [/(?:\bblank|(?<!\p{L})[_?*]) ?(?:=|:|is|as) ?\p{L}(?!\p{L})/giu, " "], // blank = a
  [/(?<=\p{L})[([](\p{L})[)\]]|[([](\p{L})[)\]](?=\p{L})/gu, "$1$2"], // arriv(a)l
  [/\*(\p{L})\*/gu, "$1"], // arriv*a*l
  [/(?<![\p{L}_?*])\p{L}(?:[ .]\p{L}){2,}(?![\p{L}_?*])/gu, closedUp], // c a t
  [/(?<![\p{L}_?*])\p{L}{1,2}(?:\p{Pd}\p{L}{1,2}){2,}(?![\p{L}_?*])/gu, closedUp], // qu-i-z
  [/\b\d+ ?pins\b|\bframe ?\d+/gi, " "],
  [/[^\p{L}\p{M}_?*'’]|(?<!\p{L})['’]|['’](?!\p{L})/gu, " "],
];

/** A frame's words, however they are joined. "And" is a word unless it stands between two. */
export function readWords(text) {
  const bare = MARKS.reduce((rest, [mark, kept]) => rest.replace(mark, kept), text);
  const words = splitList(bare).filter((word) => /\p{L}/u.test(word));
  return words.length === 3 && JOINTS.includes(fold(words[1])) ? [words[0], words[2]] : words.slice(0, 10);
}

const readings = new Map();

/** The words with their marks for a blank read: `joyp_d` is `joypad` if no other word fits the rack. */
export async function withBlanksRead(call, rack, words, rules) {
  const read = [];
  for (const word of words) {
    const key = JSON.stringify([rack, word, rules]);
    if (word.match(BLANK_MARK) && !readings.has(key)) readings.set(key, await readingOf(call, rack, fold(word), rules));
    read.push(...(readings.get(key) ?? [word]));
  }
  return read;
}

async function readingOf(call, rack, marked, rules) {
  const parts = marked.split(BLANK_MARK).filter(Boolean);
  const hasBlanks = marked.match(BLANK_MARK).length < rack.split("_").length;
  const fills = hasBlanks ? filled(marked).filter((word) => fits(word, rack)) : [];
  const { results } = await call("v1/words", { json: { words: [...fills, ...parts, parts.join("")], ...rules } });
  const good = new Set(results.filter(({ word, valid }) => valid && fits(word, rack)).map(({ word }) => word));
  const found = fills.filter((word) => good.has(word));
  // `arrival?` and `*arrival*` have no gap.
  const isDecorated = parts.length === 1 && !/_|^\?/.test(marked) && good.has(parts[0]);
  if (found.length && !isDecorated) return found.length === 1 ? found : null;
  return [parts, [parts.join("")]].find((each) => each.every((word) => good.has(word)));
}

function filled(marked) {
  const place = marked.search(BLANK_MARK);
  return place < 0 ? [marked] : ALPHABET.flatMap((letter) => filled(marked.slice(0, place) + letter + marked.slice(place + 1)));
}
