// Quiddler's cards, and a parser for a hand as players type it. The page parses hands itself so that it can report
// a typing mistake while the cards are still on the table, even when offline.
//
// A "run" is a piece of text between separators: a word, or some of the cards left. A "reading" splits every run of
// a hand into cards. Runs such as `thin` have several readings, because TH and IN are cards too.

import { plural } from "./text.js";

// biome-ignore format: a table is easier to read than 31 lines
export const CARD_POINTS = new Map(Object.entries({
  a: 2, b: 8, c: 8, d: 5, e: 2, f: 6, g: 6, h: 7, i: 2, j: 13, k: 8, l: 3, m: 5, n: 5, o: 2, p: 6,
  q: 15, r: 5, s: 3, t: 3, u: 4, v: 11, w: 10, x: 12, y: 4, z: 14, cl: 10, er: 7, in: 7, qu: 9, th: 9,
}));
const MAX_LETTERS = 20; // ten cards of two letters each
const MIN_CARDS_IN_TWO_WORDS = 4;

export const pointsOf = (cards) => cards.reduce((sum, card) => sum + CARD_POINTS.get(card), 0);

/** Tests whether the text of a box is a way of saying that it is empty. */
export const saysNothing = (text) => /^\W*(none|nothing|nil|no cards|no words?|0)\W*$/i.test(text);

const isCard = (text) => CARD_POINTS.has(text);

/** Splits text at punctuation into groups of words. A phone turns two spaces into a full stop, so that counts too. */
function splitGroups(text) {
  const plain = text
    .normalize("NFKD")
    .replace(/[\p{M}\p{Cf}]/gu, "")
    .toLowerCase();
  const groups = plain.replace(/ *\p{Pd} */gu, "-").split(/[,;.+&/]/);
  return groups.map((group) => group.split(/\s+/).filter((word) => /[^-()]/.test(word)));
}

/** Tests whether a group is cards with spaces between them, as in `c a t`, and not words. */
const isSpacedOut = (group) => group.length > 1 && group.every(isCard) && group.some((card) => card.length === 1);

/** Splits the cards left. `qu` alone may be Q and U run together, but in `qu z` it is one card. */
function splitLeft(text) {
  const runs = splitGroups(text).flat();
  return runs.map((run) => (runs.length > 1 && isCard(run) ? formatCards([run]) : run));
}

const formatCards = (cards) => (cards.length === 1 && cards[0].length > 1 ? `(${cards[0]})` : cards.join("-"));

/** Returns the cards of `qu-i-t` or `(qu)it`, and null for a plain word. */
function explicitCards(word) {
  if (word.includes("-")) return word.split(/[-()]/).filter(Boolean);
  return /[()]/.test(word) ? [...word.matchAll(/\(([^()]+)\)|[^()]/g)].map(([letter, card]) => card ?? letter) : null;
}

function spellingsOf(letters) {
  if (!letters) return [[]];
  const firsts = [...new Set([letters.slice(0, 2), letters[0]])].filter(isCard);
  return firsts.flatMap((card) => spellingsOf(letters.slice(card.length)).map((rest) => [card, ...rest]));
}

function findTypingError(words, left) {
  const letters = [...words, ...left].join("").replace(/[-()]/g, "");
  const unknown = [...letters].find((card) => !isCard(card));
  if (unknown) return `“${unknown}” is not a card.`;
  const run = [...words, ...left].flatMap((text) => explicitCards(text) ?? []).find((card) => !isCard(card));
  if (run) return `“${run}” is not a card. Put hyphens between all of a word's cards, as in qu-i-t, or none.`;
  const single = words.find((word) => (explicitCards(word) ?? word).length < 2);
  if (single) {
    return `“${single}” is one card. If it is part of a word, type that word without spaces. If not, put it with the cards left.`;
  }
  return letters.length > MAX_LETTERS ? "That is more cards than any hand has." : null;
}

/** Lists every way to spell all the runs of letters. The first `wordCount` are words, and the rest are cards left. */
function readingsOf(runs, wordCount) {
  const [run, ...later] = runs;
  if (!run) return [[]];
  const explicit = explicitCards(run);
  const spellings = explicit ? [explicit] : spellingsOf(run).filter((cards) => cards.length > 1 || wordCount < 1);
  return readingsOf(later, wordCount - 1).flatMap((rest) => spellings.map((cards) => [cards, ...rest]));
}

/** Asks about the first run whose points differ between readings, if there is one. */
function findAmbiguity(runs, wordCount, readings) {
  const index = runs.findIndex((_, n) => readings.some((each) => pointsOf(each[n]) !== pointsOf(readings[0][n])));
  if (index < 0) return {};
  const spellings = new Map(readings.map((reading) => [formatCards(reading[index]), reading[index]]));
  const choices = [...spellings].map(([spelling, cards]) => {
    const fixed = runs.map((run, n) => (n === index ? spelling : run));
    const typed = { laid: fixed.slice(0, wordCount).join(" "), left: fixed.slice(wordCount).join(" ") };
    return { spelling, points: pointsOf(cards), typed };
  });
  const verb = index < wordCount ? "laid" : "read";
  return { error: `“${runs[index]}” can be ${verb} in more than one way. Which was it?`, choices };
}

/** Asks whether `c a t d o g` is one word, since that decides the bonuses. */
function askIfOneWord(cards, words, left) {
  const typed = { laid: words.join(" "), left: left.join(" ") };
  return {
    error: `Is “${cards.join(" ")}” one word? If it is more, type each word without spaces.`,
    choices: [{ spelling: formatCards(cards), points: pointsOf(cards), typed }],
  };
}

function wrongCount(count, size) {
  const advice =
    count < size
      ? "Add what is missing to the words or the cards left."
      : "Leave out the discard, or anything typed twice.";
  return `That is ${plural(count, "card")}, and this round has ${size}. ${advice}`;
}

/**
 * @typedef {object} Hand
 * @property {string[][]} laid The cards of each word.
 * @property {string[]} left
 * @property {number} count
 * @property {string} [error] Why the hand cannot be scored.
 * @property {{spelling: string, points: number, typed: object}[]} [choices] Ways to retype it that answer the error.
 */

/**
 * Parses the texts {laid, left} letter for letter, choosing the reading whose count is nearest to `size`.
 * @returns {Hand}
 */
export function parseCards(typed, size) {
  const groups = splitGroups(typed.laid);
  const words = groups.flatMap((group) => (isSpacedOut(group) ? [formatCards(group)] : group));
  const left = splitLeft(typed.left);
  const error = findTypingError(words, left);
  if (error) return { laid: [], left: [], count: 0, error };

  const runs = [...words, ...left];
  const miss = (reading) => Math.abs(reading.flat().length - size);
  const readings = readingsOf(runs, words.length).sort((a, b) => miss(a) - miss(b));
  const [nearest] = readings;
  const count = nearest.flat().length;
  const hand = { laid: nearest.slice(0, words.length), left: nearest.slice(words.length).flat(), count };
  if (count !== size) return { ...hand, error: wrongCount(count, size) };
  const unclear = groups.find((group) => isSpacedOut(group) && group.length >= MIN_CARDS_IN_TWO_WORDS);
  if (unclear) return { ...hand, ...askIfOneWord(unclear, words, left) };
  const fitting = readings.filter((reading) => !miss(reading));
  return { ...hand, ...findAmbiguity(runs, words.length, fitting) };
}

/** Like `parseCards`, but reads "none" as an empty box. Among the words it is a word, if the round has room for it. */
export function readHand(typed, size) {
  const left = saysNothing(typed.left) ? "" : typed.left;
  const hand = parseCards({ laid: typed.laid, left }, size);
  return saysNothing(typed.laid) && hand.count !== size ? parseCards({ laid: "", left }, size) : hand;
}
