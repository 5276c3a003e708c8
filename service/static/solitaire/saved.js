// The saved solitaire games. Version 1 is {version, games}, where `games` maps a puzzle's date to:
//   moves       as the API takes them
//   rules       the word list and family-safe setting, which are fixed by the first move
//   isFinished  the player has stopped
//   undos       how many moves were undone; each may have shown a hidden card
//   sawBest     the best game has been shown
//   isReplay    the game was started again, or changed after the best game was shown

import { StoredDocument } from "../shared/storage.js";

const NEW_GAME = { moves: [], rules: null, isFinished: false, undos: 0, sawBest: false, isReplay: false };

export const stored = new StoredDocument({
  key: "wordlane kept solitaire",
  empty: { version: 1, games: {} },
  isValid: ({ games }) => Object.values(games).every(({ moves }) => Array.isArray(moves)),
});

export const loadGame = (date) => ({ ...NEW_GAME, ...stored.value.games[date] });

export function updateGame(date, changes) {
  stored.update(({ games }) => ({ games: { ...games, [date]: { ...NEW_GAME, ...games[date], ...changes } } }));
}

export function undo(date) {
  const { moves, isFinished, undos, sawBest, isReplay } = loadGame(date);
  const kept = isFinished ? moves : moves.slice(0, -1);
  updateGame(date, { moves: kept, isFinished: false, undos: undos + 1, isReplay: isReplay || sawBest });
}

export const playAgain = (date) => updateGame(date, { ...NEW_GAME, isReplay: true });
