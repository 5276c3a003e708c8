// Games and hands as HTML, not as the API's pictures, so that they fit a phone.

import { element } from "./dom.js";
import { why } from "./wording.js";

/** `bowled` has the words of every frame, of which the last may not be scored yet. */
export function sheet(heading, game, bowled = []) {
  const frames = Array.from({ length: 10 }, (_, n) => frameBox(n + 1, game?.frames[n], bowled[n]));
  return [
    element("h2", {}, game || !bowled.length ? `${heading}: ${game?.total ?? 0}` : heading),
    element("div", { className: "sheet" }, element("ol", {}, frames)),
  ];
}

function frameBox(number, frame, words) {
  const top = element("div", { className: "top" }, number, element("b", {}, frame?.mark));
  const lines = (texts) => texts.map((text) => element("div", {}, text));
  const small = (text) => element("small", {}, text);
  if (!frame) return element("li", {}, top, words && small("bowled, not scored yet"));
  return element(
    "li",
    { className: frame.pending ? "pending" : "" },
    top,
    element("div", { className: "total" }, frame.running_total, frame.pending && "+"),
    lines(frame.words),
    frame.rejected.map((each) => element("div", { className: "bad" }, element("s", {}, each.word), " ", small(why(each)))),
    frame.blanks.length > 0 && small(`blank: ${frame.blanks.join(", ")}`),
    frame.pending ? small("bonus to come") : frame.pins === 10 && small(`+${frame.bonus} ${frame.wraps ? "from frame 1" : "bonus"}`),
  );
}

export function review(game) {
  const missed = game.frames.flatMap(({ words, review: { everyday, everyday_gain: gain, swap_gain: swap } }, n) => [
    everyday && gain > swap && [`Frame ${n + 1}: `, element("b", {}, everyday.words.join(" + ")), ` would add ${gain}.`],
    swap > 0 && [`Frame ${n + 1}: `, element("b", {}, words[1]), ` first would add ${swap}.`],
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

/** A row of tiles, or with their `points` of cards. */
export function spelling(faces, note, points) {
  const face = (text) =>
    element("span", { className: points ? "tile quiddler" : "tile" }, text, points && element("small", {}, points.get(text)));
  return faces.length > 0 && element("div", { className: "spelling" }, [...faces].map(face), element("span", { className: "hint" }, note));
}

export const laidDown = (hand, points) => [
  ...hand.laid.map((laid) => spelling(laid.cards, `${laid.word}, +${laid.points}`, points)),
  spelling(hand.unused, `left over, −${hand.penalty}`, points),
  hand.discard && spelling([hand.discard], "discard", points),
  element("p", {}, element("b", {}, `Score ${hand.score}. `), hand.goes_out && "It goes out."),
];
