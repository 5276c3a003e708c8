// Keep score: a game of Quiddler with real cards, on one phone. Each change is saved before it is scored, so play
// goes on without a connection, and the totals catch up.

import { button, byId, linkButton, render, setText } from "../shared/dom.js";
import { Panel } from "../shared/panel.js";
import { isEqual } from "../shared/storage.js";
import { drawStorageWarning } from "../shared/storage_warning.js";
import {
  isRoundComplete,
  leaderOf,
  needsAttention,
  roundCount,
  roundsOf,
  showRound,
  sizeOf,
  storedGames,
} from "./games.js";
import { createSeat, drawSeat } from "./seat.js";
import * as setup from "./setup.js";
import { isOver, requestOf, scoreGame, summaryOf, totalsTable } from "./totals.js";
import { drawWordListNotice, headerIsEnglish, rulesInHeader } from "./word_list.js";

const state = {
  request: null, // the latest that was sent
  scoring: null, // the latest that was answered
  completesRound: false, // the latest request has a round's last hand
};
const panel = new Panel("keeper", state, draw);
const currentGame = () => storedGames.value.games[0];

export function open() {
  setup.open();
  panel.open({});
  score();
}

function score() {
  const game = currentGame();
  if (!game || isEqual(requestOf(game), state.request)) return;
  state.request = requestOf(game);
  state.completesRound = false;
  // The old totals are by seat, so they would show beside the wrong names.
  if (!isEqual([state.scoring?.key, state.scoring?.players], [game.key, game.players])) state.scoring = null;
  panel.run("score", async (call) => {
    panel.set({ scoring: await scoreGame(call, game) });
    if (state.completesRound) scrollToRoundEnd();
  });
}

function draw({ request, scoring }) {
  const game = currentGame();
  drawStorageWarning("tables-unsaved", storedGames, "scores");
  const { lexicon } = byId("keeper").hidden ? rulesInHeader() : (game?.rules ?? {});
  setText(
    "english-only",
    headerIsEnglish() ? "" : `Quiddler's cards are English, so Keep score uses ${lexicon ?? "an English list"}.`,
  );
  if (!game) return;
  const round = game.shown;
  const isCurrent = isEqual({ ...scoring, response: undefined }, request);

  setText("round-title", `Round ${round + 1} of ${roundCount(game)}`);
  setText("round-deal", dealText(game, round));
  setText(
    "how-to-challenge",
    `Tap an entered word ${game.house.judge === "all" ? "for its meaning" : "to challenge it"}.`,
  );
  render("seats", [game.key, round, sizeOf(game, round)], () =>
    game.players.map((_, seat) => createSeat({ game, round, seat }, focusNextHand)),
  );
  for (const [seat, node] of [...byId("seats").children].entries()) drawSeat(node, { game, round, seat }, scoring);
  const exceedsDeck = round < scoring?.counted && !scoring.response.rounds[round].fits_deck;
  setText("over-deck", exceedsDeck ? "One deck does not hold all these cards. Is one mistyped?" : "");

  const hasNext = round + 1 < roundCount(game) && Boolean(game.rounds[round + 1] || isRoundComplete(game, round));
  byId("next-round").hidden = !hasNext;
  setText("next-deal", hasNext ? dealText(game, round + 1) : "");
  setText("winner", isCurrent && isOver(game, scoring) ? summaryOf(game, scoring) : "");
  drawRoundButtons(game);

  render("totals", [scoring, JSON.stringify(game.players)], () => totalsTable(game, scoring));
  byId("totals-stale").hidden = isCurrent || panel.isRunning("score");
  drawWordListNotice(panel, game);
}

const dealText = (game, round) => `Deal ${sizeOf(game, round)} cards each. ${leaderOf(game, round)} leads.`;

function drawRoundButtons(game) {
  const rounds = roundsOf(game);
  const roundButton = (_, round) =>
    button(round + 1, () => showRound(game, round), {
      id: `round-${round}`,
      ariaLabel: `Round ${round + 1}`,
      ariaCurrent: round === game.shown ? "step" : null,
    });
  render("round-list", [game.key, rounds.length, game.shown], () => rounds.length > 1 && rounds.map(roundButton));

  const unfinished = rounds.findIndex((_, round) => round !== game.shown && needsAttention(game, round));
  const link = linkButton("Go to it", () => goToRound(unfinished));
  render(
    "unfinished",
    [unfinished],
    () => unfinished >= 0 && [`Round ${unfinished + 1} has a hand that is not finished. `, link],
  );
}

function goToRound(round) {
  showRound(currentGame(), round);
  byId("round-title").focus({ preventScroll: true });
  scrollTo(0, 0);
}

/** Moves to the next empty hand, except on a touch screen, where the keyboard would hide the cards just entered. */
function focusNextHand(node) {
  const forms = [...byId("seats").querySelectorAll("form:not([hidden])")];
  const next = forms.find((form) => node.compareDocumentPosition(form) & Node.DOCUMENT_POSITION_FOLLOWING) ?? forms[0];
  if (next && matchMedia("(pointer: fine)").matches) next.elements.laid.focus();
  else node.focus();
  state.completesRound = !next;
  if (!next) scrollToRoundEnd();
}

const scrollToRoundEnd = () => byId("round-end").scrollIntoView({ block: "nearest" });

storedGames.onChange(() => {
  if (!byId("keeper").closest("[data-panel]").hidden) score();
  panel.draw();
});
panel.on("next-round", "click", () => goToRound(currentGame().shown + 1));
