// Saved games. They are in the storage that every tab shares, each under its board.
//
// Version 1 is {words, draft, timed, deadline}. Version 2 adds `version` and `rules`, the word
// list and the family-safe setting that the game keeps once a frame is bowled. Version 3 adds:
//   left    the milliseconds on a clock that is stopped; one that runs has a `deadline`
//   ranOut  the clock ended the last frame, and the next waits for the player
//   firm    how many frames cannot be taken back: all up to the last that was timed
//   later   the drafts of the frames after one that was taken back
//   hints   how many were taken, by the frame's place from 0

// Where storage is switched off or full, games last as long as the tab.
const unsaved = new Map();

export const keyOf = ({ seed, racks }) => (seed ? `wordlane ${seed}` : `wordlane racks ${racks}`);

export const newGame = () => ({
  version: 3, words: [], draft: "", timed: false, deadline: null, rules: null, left: null, ranOut: false, firm: 0, later: [], hints: {},
});

export function loadGame(key) {
  try {
    const game = unsaved.get(key) ?? JSON.parse(localStorage.getItem(key));
    if (!game.words.every(Array.isArray)) return null;
    return { ...newGame(), firm: game.timed ? game.words.length : 0, ...game, version: newGame().version };
  } catch {
    return null;
  }
}

export function saveGame(key, game) {
  try {
    localStorage.setItem(key, JSON.stringify(game));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, game);
  }
}
