// Quiddler's cards, and a hand as a table types it. A hand is read here and not by the service, so
// that a slip is caught while the cards are still on the table, with a connection or without.

import { fold, plural, splitList } from "./text.js";

export const CARD_POINTS = new Map(Object.entries({
  a: 2, b: 8, c: 8, d: 5, e: 2, f: 6, g: 6, h: 7, i: 2, j: 13, k: 8, l: 3, m: 5, n: 5, o: 2, p: 6,
  q: 15, r: 5, s: 3, t: 3, u: 4, v: 11, w: 10, x: 12, y: 4, z: 14, cl: 10, er: 7, in: 7, qu: 9, th: 9,
}));
// Ten cards of two letters each.
const MOST_LETTERS = 20;

export const pointsOf = (cards) => cards.reduce((sum, card) => sum + CARD_POINTS.get(card), 0);

// A phone turns two spaces into a full stop.
const spaced = (text) => fold(text).replace(/\p{Cf}/gu, "").replace(/[.+&/]/g, " ");
const splitWords = (text) => splitList(spaced(text).replace(/ *\p{Pd} */gu, "-")).filter((word) => /[^-()]/.test(word));

function spellingsOf(letters) {
  if (!letters) return [[]];
  const firsts = [...new Set([letters.slice(0, 2), letters[0]])].filter((card) => CARD_POINTS.has(card));
  return firsts.flatMap((card) => spellingsOf(letters.slice(card.length)).map((rest) => [card, ...rest]));
}

/** The cards of `qu-i-t` or `(qu)it`. A plain word has none yet. */
function writtenCards(word) {
  if (word.includes("-")) return word.split(/[-()]/).filter(Boolean);
  return /[()]/.test(word) ? [...word.matchAll(/\(([^()]+)\)|[^()]/g)].map(([letter, card]) => card ?? letter) : null;
}

/** `qu` alone may be Q and U run together, but in `qu z` the cards have been parted. */
function splitLeft(text) {
  const runs = splitWords(text);
  return runs.map((run) => (runs.length > 1 && CARD_POINTS.has(run) ? asWritten([run]) : run));
}

const asWritten = (cards) => (cards.length === 1 && cards[0].length > 1 ? `(${cards[0]})` : cards.join("-"));

function slipIn(words, left) {
  const letters = [...words, ...left].join("").replace(/[-()]/g, "");
  const stranger = [...letters].find((card) => !CARD_POINTS.has(card));
  if (stranger) return `“${stranger}” is not a card.`;
  const run = [...words, ...left].flatMap((text) => writtenCards(text) ?? []).find((card) => !CARD_POINTS.has(card));
  if (run) return `“${run}” is not a card. Part all of a word's cards, as in qu-i-t, or none.`;
  const single = words.find((word) => (writtenCards(word) ?? word).length < 2);
  if (single) return `“${single}” is one card, and a word needs two. Put it with the cards left.`;
  return letters.length > MOST_LETTERS ? "That is more cards than any hand has." : null;
}

/** Every way to spell all the runs of letters together. The first `wordCount` are words, and the rest are left. */
function waysOf([run, ...later], wordCount) {
  if (!run) return [[]];
  const written = writtenCards(run);
  const spellings = written ? [written] : spellingsOf(run).filter((cards) => cards.length > 1 || wordCount < 1);
  return waysOf(later, wordCount - 1).flatMap((rest) => spellings.map((cards) => [cards, ...rest]));
}

/** The first run to which two ways give different points, with the hand as each would have it `typed`. */
function doubtIn(runs, wordCount, ways) {
  const place = runs.findIndex((_, n) => ways.some((way) => pointsOf(way[n]) !== pointsOf(ways[0][n])));
  if (place < 0) return {};
  function choice([spelling, cards]) {
    const settled = runs.map((run, n) => (n === place ? spelling : run));
    return { spelling, points: pointsOf(cards), typed: { laid: settled.slice(0, wordCount).join(" "), left: settled.slice(wordCount).join(" ") } };
  }
  const choices = [...new Map(ways.map((way) => [asWritten(way[place]), way[place]]))].map(choice);
  return { fault: `“${runs[place]}” can be ${place < wordCount ? "laid" : "read"} in more than one way. Which was it?`, choices };
}

function miscount(count, size) {
  const wayOut = count < size ? "Add what is missing to the words or the cards left." : "Leave out the discard, or anything typed twice.";
  return `That is ${plural(count, "card")}, and this round has ${size}. ${wayOut}`;
}

/**
 * The cards of each word `laid`, the cards `left` and their `count`, in the way nearest to `size`.
 * With a `fault` the hand cannot be scored, and any `choices` would settle that.
 */
export function readHand(typed, size) {
  const words = splitWords(typed.laid);
  const left = splitLeft(typed.left);
  const slip = slipIn(words, left);
  if (slip) return { laid: [], left: [], count: 0, fault: slip };
  const runs = [...words, ...left];
  const countOf = (way) => way.flat().length;
  const ways = waysOf(runs, words.length).sort((a, b) => Math.abs(countOf(a) - size) - Math.abs(countOf(b) - size));
  const [nearest] = ways;
  const hand = { laid: nearest.slice(0, words.length), left: nearest.slice(words.length).flat(), count: countOf(nearest) };
  if (hand.count !== size) return { ...hand, fault: miscount(hand.count, size) };
  return { ...hand, ...doubtIn(runs, words.length, ways.filter((way) => countOf(way) === size)) };
}
