// Asks the service to score a game, and reads its response.
//
// A `request` is {key, players, json, counted}: the game's key and names, the body to send, and how many rounds are complete.
// A `scoring` is a request together with its `response`.

import { element, table } from "../shared/dom.js";
import { quiddlerRules } from "../shared/lexicons.js";
import { isEqual } from "../shared/storage.js";
import { formatList, plural } from "../shared/text.js";
import { cardsOf, challengedIndex, isRoundComplete, roundCount, roundsOf, sizeOf } from "./games.js";

// The players' names never leave the browser.
const seatName = (seat) => `Seat ${seat + 1}`;

// The service scores only complete rounds, but a challenge cannot wait for the last hand.
const placeholderHand = (size) => ({ laid: [], left: Array(size).fill("e") });

export const signed = (number) => String(number).replace("-", "−");

function roundRequest(game, round) {
  const hands = game.players.map((_, seat) => cardsOf(game, round, seat));
  const challengesAt = (seat) =>
    game.rounds[round][seat].challenges.flatMap((challenge) => {
      const cards = hands[seat].laid[challengedIndex(challenge, hands[seat].laid)];
      const by = challenge.by === null ? undefined : seatName(challenge.by);
      return cards ? [{ player: seatName(seat), word: cards.join("-"), by }] : [];
    });
  const handRequest = ({ laid, left }) => ({ laid: laid.map((cards) => cards.join("-")), left });
  return {
    hands: hands.map((hand) => handRequest(hand ?? placeholderHand(sizeOf(game, round)))),
    challenges: hands.flatMap((hand, seat) => (hand ? challengesAt(seat) : [])),
  };
}

export function requestOf(game) {
  const rounds = roundsOf(game).map((_, round) => roundRequest(game, round));
  const incomplete = rounds.findIndex((_, round) => !isRoundComplete(game, round));
  const players = game.players.map((_, seat) => seatName(seat));
  const json = { players, rounds, ...game.house, ...quiddlerRules(game.rules) };
  return { key: game.key, players: game.players, json, counted: incomplete < 0 ? rounds.length : incomplete };
}

export async function scoreGame(call, game) {
  const request = requestOf(game);
  return { ...request, response: await call("v1/quiddler/tables/score", { json: request.json }) };
}

/** Returns the service's result for one hand, or null if the hand has changed since it was scored. */
export function verdictOf(scoring, { game, round, seat }) {
  const partOf = ({ hands, challenges }) => [hands[seat], challenges.filter(({ player }) => player === seatName(seat))];
  const sent = scoring?.json.rounds[round];
  if (!sent || !isEqual(partOf(sent), partOf(roundRequest(game, round)))) return null;
  return { ...scoring.response.rounds[round].hands[seat], isCounted: round < scoring.counted };
}

/** Returns a seat's running total up to a round, or undefined before any round is complete. */
export const totalAt = (scoring, { round, seat }) =>
  scoring?.response.rounds[Math.min(round, scoring.counted - 1)]?.hands[seat].running_total;

function standingsOf({ players }, scoring) {
  const rounds = scoring?.response.rounds.slice(0, scoring.counted) ?? [];
  const standing = (name, seat) => ({
    name,
    total: rounds.at(-1)?.hands[seat].running_total ?? 0,
    scores: rounds.map(({ hands }) => hands[seat].total),
  });
  return players.map(standing).sort((a, b) => b.total - a.total);
}

export function totalsTable(game, scoring) {
  const standings = standingsOf(game, scoring);
  const rounds = standings[0].scores.map((_, round) => round + 1);
  const row = ({ name, total, scores }) => [name, element("b", {}, signed(total)), ...scores.map(signed)];
  return table(["Player", "Total", ...rounds], standings.map(row));
}

export const isOver = (game, scoring) => scoring?.counted === roundCount(game);

/** Says who has won, or who leads. */
export function summaryOf(game, scoring) {
  if (!scoring.counted) return "No round is complete.";
  const standings = standingsOf(game, scoring);
  const names = standings.filter(({ total }) => total === standings[0].total).map(({ name }) => name);
  const [one, several] = isOver(game, scoring) ? ["wins", "share the win"] : ["leads", "share the lead"];
  return `${formatList(names)} ${names.length > 1 ? several : one}, with ${plural(standings[0].total, "point")}.`;
}
