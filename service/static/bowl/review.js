// Draws what a finished game missed.

import { element } from "../shared/dom.js";
import { wordButtons } from "../shared/meanings.js";

/** Suggests everyday words, unless the word list's language has no list of them. */
export function drawReview(game, rules, hasEveryday) {
  const advice = (index, words, text) =>
    element("li", {}, `Frame ${index + 1}: `, element("b", {}, wordButtons(words, " + ", rules)), text);
  const items = game.frames.flatMap(({ words, review }, index) => {
    const [better, gain] = hasEveryday ? [review.everyday, review.everyday_gain] : [review.best, review.gain];
    return [
      better && gain > review.swap_gain && advice(index, better.words, ` would add ${gain}.`),
      review.swap_gain > 0 && advice(index, [words[1]], ` first would add ${review.swap_gain}.`),
    ];
  });
  return element(
    "div",
    { className: "card" },
    element("h2", {}, "What you missed"),
    element(
      "p",
      {},
      hasEveryday && `Everyday words can make ${game.everyday_total} on this board. `,
      items.some(Boolean) ? "Each gain is for changing that frame alone." : "There is no single frame to improve.",
    ),
    element("ul", {}, items),
  );
}
