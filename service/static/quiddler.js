// Quiddler: a word's value, the best play of a hand, and the box plot.

import { call } from "./api.js";
import { byId, element, plural, splitList } from "./dom.js";
import { Panel } from "./panel.js";

export const panel = new Panel("quiddler");
let points = null;

export async function open() {
  await showValue();
  await showBestPlay();
  const picture = byId("boxplot");
  URL.revokeObjectURL(picture.src);
  // Fetched, not linked, because an <img> cannot send a key.
  picture.src = URL.createObjectURL(await panel.call("v1/quiddler/stats/boxplot.svg"));
  picture.hidden = false;
}

async function loadPoints() {
  points ??= new Map((await call("v1/quiddler/cards")).cards.map((each) => [each.card, each.points]));
}

function spelling(cards, note) {
  const face = (card) =>
    element("span", { className: "tile quiddler" }, card, element("small", {}, points.get(card)));
  const caption = element("span", { className: "hint" }, note);
  return cards.length > 0 && element("div", { className: "spelling" }, cards.map(face), caption);
}

async function showValue() {
  byId("value-result").replaceChildren();
  await loadPoints();
  const value = await panel.call(`v1/quiddler/words/${encodeURIComponent(byId("value-word").value)}`);
  const remarks = [
    value.card_count ? "" : "It cannot be spelled in 2 to 10 cards.",
    value.valid ? "" : "It is not in the word list.",
    value.card_count && !value.fits_deck ? "One deck does not hold these cards." : "",
  ];
  const heading = element("b", {}, `${value.word}: ${plural(value.value, "point")}. `);
  byId("value-result").append(
    element("div", {}, spelling(value.cards, ""), element("p", {}, heading, remarks.join(" "))),
  );
}

async function showBestPlay() {
  byId("hand-result").replaceChildren();
  await loadPoints();
  const json = {
    cards: splitList(byId("hand-cards").value),
    goal: byId("hand-goal").value,
    must_discard: byId("hand-discard").checked,
  };
  const hand = await panel.call("v1/quiddler/hands/solve", { json });
  byId("hand-result").append(
    element(
      "div",
      {},
      hand.laid.map((laid) => spelling(laid.cards, `${laid.word}, +${laid.points}`)),
      spelling(hand.unused, `left over, −${hand.penalty}`),
      hand.discard && spelling([hand.discard], "discard"),
      element("p", {}, element("b", {}, `Score ${hand.score}. `), hand.goes_out && "It goes out."),
    ),
  );
}

panel.on("value-form", "submit", showValue);
panel.on("hand-form", "submit", showBestPlay);
