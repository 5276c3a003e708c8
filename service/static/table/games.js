// The games of Quiddler that this browser keeps the score of, and the moves that change one.
//
// Version 1 is {version, games}, with the one in play first. A game is:
//   key, begun   what it is known by, and when it began, in milliseconds
//   players      their names, by seat
//   house, rules the house rules and the word options, both as the API names them
//   rounds       for each round that has been reached, a hand for each seat
//   shown        the place of the round on show, from 0
// A hand is {entered, draft, challenges}. `entered` is what counts and `draft` is what is being
// typed: each is null, or the texts {laid, left}. A challenge is {word, by}: a seat, or null. It
// counts only while its word is laid.

import { readHand } from "../shared/cards.js";
import { areStrings, StoredDocument, newKey } from "../shared/storage.js";

const MOST_KEPT = 20;
const NO_HAND = { entered: null, draft: null, challenges: [] };

const isTyped = (typed) => typed === null || areStrings([typed.laid, typed.left]);
const isHand = ({ entered, draft, challenges }) => isTyped(entered) && isTyped(draft) && areStrings(challenges.map(({ word }) => word));
const isGame = ({ players, house, rules, rounds, shown }) =>
  areStrings(players) && rules && rounds[shown] && shown < roundCount({ house }) &&
  rounds.every((hands) => hands.length === players.length && hands.every(isHand));

export const roundCount = ({ house }) => Math.abs(house.last_size - house.first_size) + 1;
export const sizeOf = ({ house }, round) => house.first_size + (house.last_size < house.first_size ? -round : round);
export const leadOf = ({ players }, round) => players[round % players.length];

export const kept = new StoredDocument({ key: "wordlane kept tables", empty: { version: 1, games: [] }, isValid: ({ games }) => games.every(isGame) });

/** Rounds past the last are kept, in case the game was shortened by a slip. */
export const roundsOf = (game) => game.rounds.slice(0, roundCount(game));

/** The cards of a hand that counts. One that was entered stops counting if its round's size is changed. */
export function cardsOf(game, round, seat) {
  const { entered } = game.rounds[round][seat];
  const hand = entered && readHand(entered, sizeOf(game, round));
  return hand && !hand.fault ? hand : null;
}

export const isWhole = (game, round) => game.players.every((_, seat) => cardsOf(game, round, seat));

/** Whether a hand that was entered is being corrected, or needs to be. */
export const isLeftOpen = (game, round) => game.rounds[round].some(({ entered, draft }, seat) => entered && (draft || !cardsOf(game, round, seat)));

const hasBegun = ({ rounds }) => rounds[0].some(({ entered, draft }) => entered || draft);

export function begin(setup) {
  const game = { key: newKey(), begun: Date.now(), ...setup, rounds: [setup.players.map(() => NO_HAND)], shown: 0 };
  kept.update(({ games }) => ({ games: [game, ...games.filter(hasBegun)].slice(0, MOST_KEPT) }));
}

export function bringBack({ key }) {
  kept.update(({ games }) => ({ games: [...games.filter((each) => each.key === key), ...games.filter((each) => each.key !== key)] }));
}

// By its key, since another tab may have begun another game.
function change({ key }, edit) {
  kept.update(({ games }) => ({ games: games.map((each) => (each.key === key ? { ...each, ...edit(each) } : each)) }));
}

export const amend = (game, setup) => change(game, (now) => ({ ...setup, shown: Math.min(now.shown, roundCount({ ...now, ...setup }) - 1) }));

export function show(game, round) {
  change(game, ({ players, rounds }) => ({ shown: round, rounds: rounds[round] ? rounds : [...rounds, players.map(() => NO_HAND)] }));
}

/** A `place` is {game, round, seat}. */
function changeHand({ game, round, seat }, edit) {
  const edited = (hands) => hands.map((hand, n) => (n === seat ? { ...hand, ...edit(hand) } : hand));
  change(game, ({ rounds }) => ({ rounds: rounds.map((hands, n) => (n === round ? edited(hands) : hands)) }));
}

export const setDraft = (place, draft) => changeHand(place, () => ({ draft }));

export const enter = (place, entered) => changeHand(place, () => ({ entered, draft: null }));

const without = (challenges, word) => challenges.filter((each) => each.word !== word);

export function challenge(place, word, by) {
  changeHand(place, ({ challenges }) => ({ challenges: [...without(challenges, word), { word, by }] }));
}

export const takeChallengeBack = (place, word) => changeHand(place, ({ challenges }) => ({ challenges: without(challenges, word) }));
