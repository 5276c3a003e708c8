// Games and hands as HTML, not as the API's pictures, so that they fit a phone.

import { CARD_POINTS } from "./cards.js";
import { element } from "./dom.js";
import { wordButton, wordButtons } from "./meanings.js";
import { rejectionReason } from "./text.js";

/** `bowled` has the words of every frame, of which the last may not be scored yet. */
export function gameSheet(heading, game, bowled = []) {
  const frames = Array.from({ length: 10 }, (_, n) => frameBox(n, game, bowled[n]));
  return [
    element("h2", {}, game || !bowled.length ? `${heading}: ${game?.total ?? 0}` : heading),
    element("div", { className: "sheet" }, element("ol", {}, frames)),
  ];
}

function frameBox(place, game, words) {
  const frame = game?.frames[place];
  const top = element("div", { className: "top" }, place + 1, element("b", {}, frame?.mark));
  const small = (text) => element("small", {}, text);
  if (!frame) return element("li", {}, top, words && small("bowled, not scored yet"));
  return element(
    "li",
    { className: frame.pending ? "pending" : "" },
    top,
    element("div", { className: "total" }, frame.running_total, frame.pending && "+"),
    frame.words.map((word) => element("div", {}, wordButton(word, game.lexicon))),
    frame.rejected.map((each) => element("div", { className: "bad" }, element("s", {}, wordButton(each.word, game.lexicon)), " ", small(rejectionReason(each)))),
    frame.blanks.length > 0 && small(`blank: ${frame.blanks.join(", ")}`),
    frame.pending ? small("bonus to come") : frame.pins === 10 && small(`+${frame.bonus} ${frame.wraps ? bonusSource(game.frames, place) : "bonus"}`),
  );
}

/** A strike that is followed by another takes its two rolls from two frames. */
function bonusSource(frames, place) {
  const [next, afterNext] = [1, 2].map((step) => (place + step) % frames.length);
  const isDouble = [place, next].every((each) => frames[each].classification === "strike");
  return isDouble ? `from frames ${next + 1} and ${afterNext + 1}` : `from frame ${next + 1}`;
}

export function review(game) {
  const missed = game.frames.flatMap(({ words, review: { everyday, everyday_gain: gain, swap_gain: swap } }, n) => [
    everyday && gain > swap && [`Frame ${n + 1}: `, element("b", {}, wordButtons(everyday.words, " + ", game.lexicon)), ` would add ${gain}.`],
    swap > 0 && [`Frame ${n + 1}: `, element("b", {}, wordButton(words[1], game.lexicon)), ` first would add ${swap}.`],
  ]).filter(Boolean);
  return element(
    "div",
    { className: "card" },
    element("h2", {}, "What you missed"),
    element("p", {}, `Everyday words can make ${game.everyday_total} on this board. `,
      missed.length ? "Each gain is for changing that frame alone." : "No one frame of yours can be bettered with them."),
    element("ul", {}, missed.map((parts) => element("li", {}, parts))),
  );
}

const row = (faces, note) => faces.length > 0 && element("span", { className: "spelling" }, faces, element("span", { className: "hint" }, note));
const tile = (letter) => element("span", { className: "tile" }, letter);
const card = (text) => element("span", { className: "tile quiddler" }, text, element("small", { ariaHidden: "true" }, CARD_POINTS.get(text)));

export const tileRow = (word, note) => row([...word].map(tile), note);
export const cardRow = (cards, note) => row([...cards].map(card), note);

export const laidDown = (hand) => [
  ...hand.laid.map((laid) => cardRow(laid.cards, [wordButton(laid.word), `, +${laid.points}`])),
  cardRow(hand.unused, `left over, −${hand.penalty}`),
  hand.discard && cardRow([hand.discard], "discard"),
  element("p", {}, element("b", {}, `Score ${hand.score}. `), hand.goes_out && "It goes out."),
];
