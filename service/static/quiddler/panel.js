// Quiddler: a word's value, the best play of a hand, and the box plot.

import { element, render, blobImage } from "../shared/dom.js";
import { wordButton } from "../shared/meanings.js";
import { Panel } from "../shared/panel.js";
import { cardRow, laidDown } from "../shared/sheet.js";
import { refuseWithheld } from "../shared/hidden_answers.js";
import { plural } from "../shared/text.js";
import { Problem } from "../shared/problems.js";
import { readCards } from "../shared/parsing.js";

const OTHER_WAY = { 2: ", or untick “Must discard”", 11: ", or tick “Must discard”" };
const state = {
  rules: null,
  word: "quizzifying",
  cards: "qu i z th e v o w",
  goal: "points",
  must_discard: false,
  value: null,
  hand: null,
  boxplot: null,
};
const panel = new Panel("quiddler-panel", state, draw, () => [findValue, findPlay, findBoxplot].forEach((find) => find()));

export const open = ({ rules }) => panel.open({ rules });

/** The old answer goes at once, so that it never stands under another word or word list. */
function find(name, work) {
  panel.run(name, async (call) => {
    panel.set({ [name]: null });
    panel.set({ [name]: await work(call) });
  });
}

function findValue() {
  find("value", async (call) => {
    const { word, rules } = state;
    if (!word.trim()) throw new Problem("Type a word.", { field: "word" });
    const [value] = (await call("v1/quiddler/words", { json: { words: [word], ...rules } })).results;
    // The service masks a word that family-safe leaves out.
    return { ...value, isMasked: value.word.includes("*") && !word.includes("*") };
  });
}

function findPlay() {
  find("hand", async (call) => {
    const { goal, must_discard, rules } = state;
    const cards = readCards(state.cards, "cards", 2 + must_discard, 10 + must_discard, OTHER_WAY);
    refuseWithheld(cards.join(""), "cards");
    return call("v1/quiddler/hands/solve", { json: { cards, goal, must_discard, ...rules } });
  });
}

function findBoxplot() {
  find("boxplot", (call) => call("v1/quiddler/stats/boxplot.svg", { query: state.rules }));
}

function draw({ value, hand, boxplot }) {
  render("value-result", [value], () => value && [
    cardRow(value.cards),
    element(
      "p",
      {},
      element("b", {}, wordButton(value.word), `: ${plural(value.value, "point")}. `),
      !value.card_count && "It cannot be spelled in 2 to 10 cards. ",
      !value.valid && (value.isMasked ? "It is not family-safe, so it does not count while that is ticked. " : "It is not in the word list. "),
      value.card_count > 0 && !value.fits_deck && "One deck does not hold these cards.",
    ),
  ]);
  render("hand-result", [hand], () => hand && laidDown(hand));
  render("plot", [boxplot], () => boxplot && blobImage(boxplot, { id: "boxplot", alt: "Box plot of Quiddler value by word length" }));
}

panel.on("value-form", "submit", findValue);
panel.on("hand-form", "submit", findPlay);
for (const id of ["hand-goal", "hand-discard"]) panel.on(id, "change", findPlay);
