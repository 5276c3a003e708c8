// Has a table's game scored, and draws its totals.

import { element, table } from "../shared/dom.js";
import { cardsOf, isWhole, roundCount, roundsOf, sizeOf } from "./games.js";
import { formatList, plural } from "../shared/text.js";

// The players' names stay in the browser.
const nameOf = (seat) => `Seat ${seat + 1}`;

// The service scores whole rounds, but a challenge cannot wait for the last hand.
const standIn = (size) => ({ laid: [], left: Array(size).fill("e") });

function roundRequest(game, round) {
  const hands = game.players.map((_, seat) => cardsOf(game, round, seat));
  const challengesAt = (seat) =>
    game.rounds[round][seat].challenges
      .filter(({ word }) => hands[seat].laid.some((cards) => cards.join("") === word))
      .map(({ word, by }) => ({ player: nameOf(seat), word, by: by === null ? undefined : nameOf(by) }));
  return {
    hands: hands.map((hand) => (hand ? { laid: hand.laid.map((cards) => cards.join("-")), left: hand.left } : standIn(sizeOf(game, round)))),
    challenges: hands.flatMap((hand, seat) => (hand ? challengesAt(seat) : [])),
  };
}

/** What to ask the service, and how many rounds of its answer are `counted`: those before any stand-in. */
export function questionOf(game) {
  const rounds = roundsOf(game).map((_, round) => roundRequest(game, round));
  const unfinished = rounds.findIndex((_, round) => !isWhole(game, round));
  const json = { players: game.players.map((_, seat) => nameOf(seat)), rounds, ...game.house, ...game.rules };
  return { key: game.key, json, counted: unfinished < 0 ? rounds.length : unfinished };
}

/** A `tally` is a question with its `answer`. It has no verdict on a hand that has changed since. */
export function verdictOf(tally, { game, round, seat }) {
  const asked = ({ hands, challenges }) => JSON.stringify([hands[seat], challenges.filter(({ player }) => player === nameOf(seat))]);
  const before = tally?.json.rounds[round];
  if (!before || asked(before) !== asked(roundRequest(game, round))) return null;
  return { ...tally.answer.rounds[round].hands[seat], isCounted: round < tally.counted };
}

/** The running total as far as the place's round, if any round is counted. */
export const totalAt = (tally, { round, seat }) => tally?.answer.rounds[Math.min(round, tally.counted - 1)]?.hands[seat].running_total;

function standingsOf({ players }, tally) {
  const rounds = tally?.answer.rounds.slice(0, tally.counted) ?? [];
  return players
    .map((name, seat) => ({ name, total: rounds.at(-1)?.hands[seat].running_total ?? 0, scores: rounds.map(({ hands }) => hands[seat].total) }))
    .sort((a, b) => b.total - a.total);
}

export function totalsTable(game, tally) {
  const standings = standingsOf(game, tally);
  const rounds = standings[0].scores.map((_, round) => round + 1);
  const row = ({ name, total, scores }) => [name, element("b", {}, signed(total)), ...scores.map(signed)];
  return table(["Player", "Total", ...rounds], standings.map(row));
}

export function winnerOf(game, tally) {
  if (tally?.counted !== roundCount(game)) return "";
  const standings = standingsOf(game, tally);
  const winners = standings.filter(({ total }) => total === standings[0].total).map(({ name }) => name);
  return `${formatList(winners)} ${winners.length > 1 ? "share the win" : "wins"}, with ${plural(standings[0].total, "point")}.`;
}

export const signed = (number) => String(number).replace("-", "−");
