// Stores the games of Keep score, and has the functions that change one.
//
// Version 2 is {version, games}, with the current game first. A game is:
//   key, begun    its id, and when it began, in milliseconds
//   players       their names, by seat
//   house, rules  the house rules and the word options, both as the API names them
//   rounds        for each round that has been reached, a hand for each seat
//   shown         the index of the round on screen
//   summary       optional: who won or leads, saved for the list of earlier games
// A hand is {entered, draft, challenges}. `entered` is what counts and `draft` is what is being typed: each is null,
// or the texts {laid, left}. A challenge is {word, cards, by}, where `by` is a seat or null. It counts only while
// its word is laid. `cards` tells two copies of a word apart; without it, the first copy is meant.
//
// Version 1 had no `summary` or `cards`, and read "none" among the cards left as N, O, N and E.

import { parseCards, readHand, saysNothing } from "../shared/cards.js";
import { areStrings, isEqual, newKey, StoredDocument } from "../shared/storage.js";
import { UndoHistory } from "../shared/undo.js";

const EMPTY_HAND = { entered: null, draft: null, challenges: [] };

export const roundCount = ({ house }) => Math.abs(house.last_size - house.first_size) + 1;
export const sizeOf = ({ house }, round) => house.first_size + (house.last_size < house.first_size ? -round : round);
export const leaderOf = ({ players }, round) => players[round % players.length];

const isTyped = (typed) => typed === null || areStrings([typed.laid, typed.left]);
const isHand = ({ entered, draft, challenges }) =>
  isTyped(entered) && isTyped(draft) && areStrings(challenges.map(({ word }) => word));
const isGame = ({ players, house, rules, rounds, shown }) =>
  areStrings(players) &&
  rules &&
  rounds[shown] &&
  shown < roundCount({ house }) &&
  rounds.every((hands) => hands.length === players.length && hands.every(isHand));

/** Writes out the cards that version 1 read from "none", so that no stored total changes. */
function migrateFromVersion1(document) {
  for (const game of document.games) {
    for (const [round, hands] of game.rounds.entries()) {
      for (const { entered } of hands) {
        const hand = entered && saysNothing(entered.left) && parseCards(entered, sizeOf(game, round));
        if (hand && !hand.error) entered.left = hand.left.join(" ");
      }
    }
  }
  return document;
}

export const storedGames = new StoredDocument({
  key: "wordlane kept tables",
  empty: { version: 2, games: [] },
  isValid: ({ games }) => games.every(isGame),
  migrations: { 1: migrateFromVersion1 },
});
const history = new UndoHistory("tables-undo", [storedGames]);

/** Returns the rounds in play. Any past the last stay stored, in case the game was shortened by mistake. */
export const roundsOf = (game) => game.rounds.slice(0, roundCount(game));

/** Returns the cards of a hand that counts, or null. An entered hand stops counting if its round's size changes. */
export function cardsOf(game, round, seat) {
  const { entered } = game.rounds[round][seat];
  const hand = entered && readHand(entered, sizeOf(game, round));
  return hand && !hand.error ? hand : null;
}

export const isRoundComplete = (game, round) => game.players.every((_, seat) => cardsOf(game, round, seat));

/** Tests whether an entered hand of this round is being corrected, or needs to be. */
export const needsAttention = (game, round) =>
  game.rounds[round].some(({ entered, draft }, seat) => entered && (draft || !cardsOf(game, round, seat)));

/** Returns the index in `laid` of the copy that a challenge is about, or -1 if its word is no longer laid. */
export function challengedIndex({ word, cards }, laid) {
  const exact = laid.findIndex((each) => isEqual(each, cards));
  return exact >= 0 ? exact : laid.findIndex((each) => each.join("") === word);
}

const hasBegun = ({ rounds }) => rounds[0].some(({ entered, draft }) => entered || draft);
const without = (games, key) => games.filter((game) => game.key !== key);

export function startGame(setup) {
  const game = { key: newKey(), begun: Date.now(), ...setup, rounds: [setup.players.map(() => EMPTY_HAND)], shown: 0 };
  storedGames.update(({ games }) => ({ games: [game, ...games.filter(hasBegun)] }));
}

export function resumeGame({ key }) {
  storedGames.update(({ games }) => ({ games: [...games.filter((game) => game.key === key), ...without(games, key)] }));
}

export function deleteGame({ key }, description) {
  const remove = () => storedGames.update(({ games }) => ({ games: without(games, key) }));
  history.record(`${description} was deleted.`, remove);
}

/** Finds the game by its key, since another tab may have started another game. Any edit outdates its summary. */
function updateGame({ key }, edit) {
  storedGames.update(({ games }) => ({
    games: games.map((game) => (game.key === key ? { ...game, summary: undefined, ...edit(game) } : game)),
  }));
}

/** Returns each player's former seat. A new name renames its seat's player, or if that one has moved, one who has gone. */
function formerSeats(before, players) {
  const found = players.map((name) => before.findIndex((each) => each.toLowerCase() === name.toLowerCase()));
  const seats = found.map((former, seat) => (former < 0 && !found.includes(seat) ? seat : former));
  const free = [...before.keys()].filter((seat) => !seats.includes(seat));
  return seats.map((former) => (former < 0 ? free.shift() : former));
}

/** Changes the players, house rules or word options. Hands and challenges move with their players. */
export function changeSetup(game, setup) {
  updateGame(game, (now) => {
    const seats = formerSeats(now.players, setup.players ?? now.players);
    const reseat = (challenge) => ({ ...challenge, by: challenge.by === null ? null : seats.indexOf(challenge.by) });
    const rounds = now.rounds.map((hands) =>
      seats.map((former) => ({ ...hands[former], challenges: hands[former].challenges.map(reseat) })),
    );
    return { ...setup, rounds, shown: Math.min(now.shown, roundCount({ ...now, ...setup }) - 1) };
  });
}

export const setSummary = (game, summary) => updateGame(game, () => ({ summary }));

export function showRound(game, round) {
  updateGame(game, ({ players, rounds }) => ({
    shown: round,
    rounds: rounds[round] ? rounds : [...rounds, players.map(() => EMPTY_HAND)],
  }));
}

/** Updates one player's hand. A `seatRef`, here and in the other modules, is {game, round, seat}. */
function updateHand({ game, round, seat }, edit) {
  const edited = (hands) => hands.map((hand, n) => (n === seat ? { ...hand, ...edit(hand) } : hand));
  updateGame(game, ({ rounds }) => ({ rounds: rounds.map((hands, n) => (n === round ? edited(hands) : hands)) }));
}

export const setDraft = (seatRef, draft) => updateHand(seatRef, () => ({ draft }));

export const enterHand = (seatRef, entered) => updateHand(seatRef, () => ({ entered, draft: null }));

const otherThan = (challenges, word) => challenges.filter((challenge) => challenge.word !== word);

export function addChallenge(seatRef, cards, by) {
  const word = cards.join("");
  updateHand(seatRef, ({ challenges }) => ({ challenges: [...otherThan(challenges, word), { word, cards, by }] }));
}

export function removeChallenge(seatRef, word) {
  updateHand(seatRef, ({ challenges }) => ({ challenges: otherThan(challenges, word) }));
}
