// Solve a rack: the plays of ten tiles, or the words of any other number.

import { BLANK, drawLetterKeys, joinRack, splitRack } from "../shared/alphabet.js";
import { button, byId, element, markStale, render } from "../shared/dom.js";
import { isAnswerHidden, refuseHiddenAnswer } from "../shared/hidden_answers.js";
import { findLexicon, loadLexicon } from "../shared/lexicons.js";
import { wordButton, wordButtons } from "../shared/meanings.js";
import { Panel } from "../shared/panel.js";
import { RACK_SIZE, readTiles } from "../shared/parsing.js";
import { tileRow } from "../shared/sheet.js";
import { plural } from "../shared/text.js";

const MIN_TILES = 2;
const MAX_TILES = 15;
const FIRST_PLAYS = 20;
const PAGE_SIZE = 100;
const NO_ANSWER = { solvedText: "", solvedTiles: [], best: null, plays: [], count: null };
const state = { rules: null, alphabet: null, tiles: "jeggatcnoo", ...NO_ANSWER };
const panel = new Panel("rack-panel", state, draw, solve);
panel.rememberInputs();

// If the player has since opened a setter's board with these tiles, `isHidden` changes, which removes the answer.
export const open = ({ rules }) => panel.open({ rules, isHidden: isAnswerHidden(state.solvedTiles) });

const rackPath = (tiles) => `v1/bowling/racks/${encodeURIComponent(joinRack(tiles))}`;

function solve() {
  panel.stop("more");
  panel.run("solve", async (call, signal) => {
    panel.set(NO_ANSWER);
    const { alphabet } = await loadLexicon(state.rules.lexicon);
    signal.throwIfAborted();
    const solvedText = state.tiles;
    const solvedTiles = readTiles(alphabet.fold(solvedText), "tiles", MIN_TILES, MAX_TILES);
    refuseHiddenAnswer(solvedTiles, "tiles");
    panel.set({ alphabet, solvedText, solvedTiles });
    if (solvedTiles.length === RACK_SIZE)
      panel.set({ best: await call(rackPath(solvedTiles), { query: state.rules }).catch(reportBesideTiles) });
    await listMore(call).catch(reportBesideTiles);
  });
}

/** Shows the service's complaint about `rack` beside the box, which is named `tiles`. */
function reportBesideTiles(problem) {
  if (problem.field === "rack") problem.field = "tiles";
  throw problem;
}

async function listMore(call) {
  const { rules, alphabet, solvedTiles, best, plays } = state;
  const query = { ...rules, offset: plays.length, limit: best && !plays.length ? FIRST_PLAYS : PAGE_SIZE };
  const answer = await (best
    ? call(`${rackPath(solvedTiles)}/splits`, { query: { ...query, min_pins: 1 } })
    : call("v1/words", { query: { ...query, tiles: joinRack(solvedTiles) } }));
  const added = answer.splits ?? answer.words.map((word) => ({ words: [word], pins: alphabet.splitWord(word).length }));
  panel.set({ count: answer.total_count, plays: [...plays, ...added] });
}

const line = (label, content) => content.length > 0 && element("p", {}, element("b", {}, `${label}: `), content);

const playList = (plays) =>
  plays.flatMap(({ words }, n) => [
    element("span", { className: "unbroken" }, wordButtons(words, " + "), n + 1 < plays.length && ","),
    " ",
  ]);

function tilesRead({ solvedTiles, solvedText }) {
  const blanks = solvedTiles.filter((tile) => tile === BLANK).length;
  const text = `Read ${plural(solvedTiles.length, "tile")}${blanks ? `, including ${plural(blanks, "blank")}` : ""}.`;
  return element(
    "p",
    { id: "tiles-read", className: "hint" },
    text,
    solvedText.includes(".") && " A full stop is a blank.",
  );
}

const bestPlay = (best, alphabet) => [
  element("h2", {}, `${plural(best.pins, "pin")} (${best.classification})`),
  best.words.map((word) => tileRow(alphabet.splitWord(word), wordButton(word))),
  line("Blanks", best.blanks.join(", ")),
  line("Unused", splitRack(best.unused).join(", ")),
  line("For a longer first roll", playList(best.options.slice(1))),
];

function answerCard({ alphabet, best, plays, count }) {
  const sizes = [...new Set(plays.map((play) => play.pins))];
  const unit = best ? "pin" : "tile";
  return element(
    "div",
    { className: "card" },
    tilesRead(state),
    best && bestPlay(best, alphabet),
    count === 0 && element("p", {}, "These tiles make no word."),
    count > 0 &&
      element("h2", {}, best ? `${plural(count, "play")}, best first` : `${plural(count, "word")}, longest first`),
    sizes.map((size) => line(plural(size, unit), playList(plays.filter((play) => play.pins === size)))),
    plays.length < count && button("Show more", () => panel.run("more", listMore), { id: "more-plays" }),
  );
}

function draw({ rules, tiles, solvedText, best, plays, count }) {
  const hasAnswer = Boolean(best) || count !== null;
  drawLetterKeys("rack-keys", findLexicon(rules.lexicon)?.alphabet, byId("rack-tiles"), { isRack: true });
  render("rack-result", [best, plays], () => hasAnswer && answerCard(state));
  markStale("rack", hasAnswer && tiles !== solvedText);
}

panel.on("rack-form", "submit", solve);
