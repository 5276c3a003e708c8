// Quiddler: a word's value, the best play of a hand, and the box plot.

import { blobImage, element, markStale, render, setText } from "../shared/dom.js";
import { refuseHiddenAnswer } from "../shared/hidden_answers.js";
import { loadLexicon, loadLexicons, quiddlerRules } from "../shared/lexicons.js";
import { wordButton } from "../shared/meanings.js";
import { Panel } from "../shared/panel.js";
import { readCards } from "../shared/parsing.js";
import { Problem } from "../shared/problems.js";
import { cardRow, laidDown } from "../shared/sheet.js";
import { isMasked, plural } from "../shared/text.js";

const ADVICE_BY_COUNT = { 2: ", or untick “Must discard”", 11: ", or tick “Must discard”" };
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
const panel = new Panel("quiddler-panel", state, draw, () => {
  findValue();
  findPlay();
  findBoxplot();
});
panel.rememberInputs();

export const open = ({ rules }) => panel.open({ rules });

/** Sets the state's `name` to the result of `work(call, rules)`. It removes the old answer first. */
function find(name, work) {
  panel.run(name, async (call, signal) => {
    panel.set({ [name]: null });
    await loadLexicons();
    signal.throwIfAborted();
    panel.set({ [name]: await work(call, quiddlerRules(state.rules)) });
  });
}

function findValue() {
  find("value", async (call, rules) => {
    const typed = state.word;
    if (!typed.trim()) throw new Problem("Type a word.", { field: "word" });
    const { lexicon, results } = await call("v1/quiddler/words", { json: { words: [typed], ...rules } });
    return { ...results[0], lexicon, typed };
  });
}

function findPlay() {
  find("hand", async (call, rules) => {
    const { cards: typed, goal, must_discard } = state;
    const { alphabet } = await loadLexicon(rules.lexicon);
    const discards = Number(must_discard);
    const cards = readCards(alphabet.fold(typed), "cards", 2 + discards, 10 + discards, ADVICE_BY_COUNT);
    refuseHiddenAnswer([...cards.join("")], "cards");
    return { ...(await call("v1/quiddler/hands/solve", { json: { cards, goal, must_discard, ...rules } })), typed };
  });
}

function findBoxplot() {
  find("boxplot", (call, rules) => call("v1/quiddler/stats/boxplot.svg", { query: rules }));
}

function describeValue({ word, typed, lexicon, value, valid, card_count, fits_deck }) {
  const isOffensive = isMasked(word) && !isMasked(typed);
  return element(
    "p",
    {},
    element("b", {}, wordButton(word, { lexicon }), `: ${plural(value, "point")}. `),
    !card_count && "It cannot be spelled in 2 to 10 cards. ",
    !valid &&
      (isOffensive
        ? "It is not family-safe, so it does not count while that is ticked. "
        : "It is not in the word list. "),
    card_count > 0 && !fits_deck && "One deck does not hold these cards.",
  );
}

function draw({ rules, word, cards, value, hand, boxplot }) {
  const { lexicon } = quiddlerRules(rules);
  setText(
    "quiddler-lexicon",
    lexicon === rules.lexicon ? "" : `Quiddler's cards are English, so this panel uses the word list ${lexicon}.`,
  );
  render("value-result", [value], () => value && [cardRow(value.cards), describeValue(value)]);
  render("hand-result", [hand], () => hand && laidDown(hand));
  markStale("value", Boolean(value) && value.typed !== word);
  markStale("hand", Boolean(hand) && hand.typed !== cards);
  render(
    "plot",
    [boxplot],
    () => boxplot && blobImage(boxplot, { id: "boxplot", alt: "Box plot of Quiddler value by word length" }),
  );
}

panel.on("value-form", "submit", findValue);
panel.on("hand-form", "submit", findPlay);
for (const id of ["hand-goal", "hand-discard"]) panel.on(id, "change", findPlay);
