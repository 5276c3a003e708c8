// Draws games and hands as HTML instead of using the service's pictures, so that they fit a phone.

import { BLANK, tileClass } from "./alphabet.js";
import { CARD_POINTS } from "./cards.js";
import { element } from "./dom.js";
import { wordButton } from "./meanings.js";
import { FRAMES } from "./parsing.js";
import { rejectionReason } from "./text.js";

const small = (text) => element("small", {}, text);

/** Draws a scored game. `allow` and `deny` list extra and refused words. `bowled` also counts frames not yet scored. */
export function gameSheet(heading, game, { allow = [], deny = [], bowled = 0 } = {}) {
  const rules = { lexicon: game?.lexicon, allow, deny };
  const box = (_, n) => (game?.frames[n] ? scoredFrame(game.frames, n, rules) : emptyFrame(n, n < bowled));
  return [
    element("h2", {}, game || !bowled ? `${heading}: ${game?.total ?? 0}` : heading),
    element("div", { className: "sheet" }, element("ol", {}, Array.from({ length: FRAMES }, box))),
  ];
}

const frameTop = (index, mark) => element("div", { className: "top" }, index + 1, element("b", {}, mark));

const emptyFrame = (index, isBowled) => element("li", {}, frameTop(index), isBowled && small("bowled, not scored yet"));

function scoredFrame(frames, index, rules) {
  const { mark, running_total, pending, words, rejected, blanks, pins, bonus, wraps } = frames[index];
  const struckOut = (rejection) =>
    element(
      "div",
      { className: "bad" },
      element("s", {}, wordButton(rejection.word, rules)),
      " ",
      small(rejectionReason(rejection, rules)),
    );
  return element(
    "li",
    { className: pending ? "pending" : "" },
    frameTop(index, mark),
    element("div", { className: "total" }, running_total, pending && "+"),
    words.map((word) => element("div", {}, wordButton(word, rules))),
    rejected.map(struckOut),
    blanks.length > 0 && small(`blank: ${blanks.join(", ")}`),
    pending
      ? small("bonus to come")
      : pins === 10 && small(`+${bonus} ${wraps ? bonusSource(frames, index) : "bonus"}`),
  );
}

/** Names the frames that a bonus comes from. A strike followed by a strike takes its two rolls from two frames. */
function bonusSource(frames, index) {
  const [next, afterNext] = [1, 2].map((step) => (index + step) % frames.length);
  const isDouble = [index, next].every((each) => frames[each].classification === "strike");
  return isDouble ? `from frames ${next + 1} and ${afterNext + 1}` : `from frame ${next + 1}`;
}

const row = (faces, note) =>
  faces.length > 0 && element("span", { className: "spelling" }, faces, element("span", { className: "hint" }, note));
const tileFace = (tile) => element("span", { className: tileClass(tile) }, tile !== BLANK && tile);
const cardFace = (card) =>
  element(
    "span",
    { className: "tile quiddler" },
    card,
    element("small", { ariaHidden: "true" }, CARD_POINTS.get(card)),
  );

export const tileRow = (tiles, note) => row(tiles.map(tileFace), note);
export const cardRow = (cards, note) => row([...cards].map(cardFace), note);

/** Draws a scored Quiddler hand. */
export const laidDown = (hand, rules) => [
  ...hand.laid.map((laid) =>
    cardRow(laid.cards, [wordButton(laid.word, { lexicon: hand.lexicon, ...rules }), `, +${laid.points}`]),
  ),
  cardRow(hand.unused, `left over, −${hand.penalty}`),
  hand.discard && cardRow([hand.discard], "discard"),
  element("p", {}, element("b", {}, `Score ${hand.score}. `), hand.goes_out && "It goes out."),
];
