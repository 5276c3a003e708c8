// Keep score: a game of Quiddler with real cards, on one phone. Each change is saved before it is
// scored, so play goes on without a connection, and the totals catch up.

import { button, byId, render, setText } from "../shared/dom.js";
import * as house from "./setup.js";
import { Panel } from "../shared/panel.js";
import { drawSeat, newSeat } from "./seat.js";
import { amend, isLeftOpen, isWhole, kept, leadOf, roundCount, roundsOf, show, sizeOf } from "./games.js";
import { questionOf, totalsTable, winnerOf } from "./totals.js";
import { drawStorageWarning } from "../shared/storage_warning.js";
import { describeRules } from "../shared/text.js";

const state = {
  asked: "", // the latest question, as JSON
  tally: null, // the latest that was answered
  endsRound: false, // the question has a round's last hand
};
const panel = new Panel("keeper", state, draw);
const inPlay = () => kept.value.games[0];

export function open() {
  house.open();
  panel.open({});
  score();
}

function score() {
  const question = inPlay() && questionOf(inPlay());
  if (!question || JSON.stringify(question) === state.asked) return;
  state.asked = JSON.stringify(question);
  state.endsRound = false;
  if (state.tally?.key !== question.key) state.tally = null;
  panel.run("score", async (call) => {
    const answer = await call("v1/quiddler/tables/score", { json: question.json });
    panel.set({ tally: { ...question, answer } });
    if (state.endsRound) showRoundEnd();
  });
}

function draw({ asked, tally }) {
  const game = inPlay();
  drawStorageWarning("tables-unsaved", kept, "scores");
  if (!game) return;
  const round = game.shown;
  const isCurrent = JSON.stringify({ ...tally, answer: undefined }) === asked;

  setText("round-title", `Round ${round + 1} of ${roundCount(game)}`);
  setText("round-deal", deal(game, round));
  render("seats", [game.key, round, sizeOf(game, round)], () => game.players.map((_, seat) => newSeat({ game, round, seat }, moveOn)));
  [...byId("seats").children].forEach((node, seat) => drawSeat(node, { game, round, seat }, tally));
  const isOverDeck = round < tally?.counted && !tally.answer.rounds[round].fits_deck;
  setText("over-deck", isOverDeck ? "One deck does not hold all these cards. Is one mistyped?" : "");

  const hasNext = round + 1 < roundCount(game) && Boolean(game.rounds[round + 1] || isWhole(game, round));
  byId("next-round").hidden = !hasNext;
  setText("next-deal", hasNext ? deal(game, round + 1) : "");
  setText("winner", isCurrent ? winnerOf(game, tally) : "");
  drawRounds(game);

  render("totals", [tally, JSON.stringify(game.players)], () => totalsTable(game, tally));
  byId("totals-stale").hidden = isCurrent || panel.isRunning("score");
  const { lexicon, family_safe } = house.rulesInHeader();
  const differs = family_safe !== game.rules.family_safe || Boolean(lexicon && game.rules.lexicon && lexicon !== game.rules.lexicon);
  const adopt = () => amend(game, { rules: house.rulesInHeader() });
  render("table-rules", [differs && describeRules(game.rules), game.key], (text) => text && [text, " ", button("Use the one at the top", adopt, { className: "link" })]);
}

const deal = (game, round) => `Deal ${sizeOf(game, round)} cards each. ${leadOf(game, round)} leads.`;

function drawRounds(game) {
  const rounds = roundsOf(game);
  const unfinished = rounds.findIndex((_, round) => round !== game.shown && isLeftOpen(game, round));
  const roundButton = (_, round) =>
    button(round + 1, () => show(game, round), { id: `round-${round}`, ariaLabel: `Round ${round + 1}`, ariaCurrent: round === game.shown ? "step" : null });
  render("round-list", [game.key, rounds.length, game.shown], () => rounds.length > 1 && rounds.map(roundButton));
  render("unfinished", [game.key, unfinished], () =>
    unfinished >= 0 && [`Round ${unfinished + 1} has a hand that is not finished. `, button("Go to it", () => goTo(unfinished), { className: "link" })],
  );
}

function goTo(round) {
  show(inPlay(), round);
  byId("round-title").focus({ preventScroll: true });
  scrollTo(0, 0);
}

/** To the next hand that is wanted. Not on a touch screen, where a keyboard would hide this one's cards. */
function moveOn(node) {
  const forms = [...byId("seats").querySelectorAll("form:not([hidden])")];
  const next = forms.find((form) => node.compareDocumentPosition(form) & Node.DOCUMENT_POSITION_FOLLOWING) ?? forms[0];
  if (next && matchMedia("(pointer: fine)").matches) next.elements.laid.focus();
  else node.focus();
  state.endsRound = !next;
  if (!next) showRoundEnd();
}

const showRoundEnd = () => byId("round-end").scrollIntoView({ block: "nearest" });

kept.onChange(() => {
  if (!panel.section.closest("[data-panel]").hidden) score();
  panel.draw();
});
panel.on("next-round", "click", () => goTo(inPlay().shown + 1));
