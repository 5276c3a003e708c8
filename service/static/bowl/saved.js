// Saved games, each under its board's key in localStorage, which all tabs share.
//
// Version 1 is {words, draft, timed, deadline}, where `draft` is the text of the frame being played. Version 2 adds
// `version`, and `rules`: the word options, which are fixed once a frame is bowled. Version 3 adds:
//   left    the milliseconds on a stopped clock; a running one has a `deadline` instead
//   ranOut  the clock ended the last frame, and the next waits for the player
//   firm    the number of frames that cannot be taken back: every frame up to the last timed one
//   later   the drafts of the frames after one that was taken back
//   hints   how many were taken, by the frame's index from 0
// Version 4 adds:
//   texts   each frame as it was typed. Its item of `words` is null until the service has read it
//   replay  this is a second attempt, or one made after seeing answers

import { areStrings, StoredDocument } from "../shared/storage.js";

const VERSION = 4;
const MAX_HELPED_BOARDS = 200;

// Where storage is switched off or full, games last as long as the tab.
const unsavedGames = new Map();

/** A seed deals a different board in each language. English games keep the key that they had before languages. */
export function gameKey({ seed = "", racks = [] }, language) {
  if (!seed) return `wordlane racks ${racks}`;
  return language === "en" ? `wordlane ${seed}` : `wordlane ${seed} (${language})`;
}

export const newGame = () => ({
  version: VERSION,
  texts: [],
  words: [],
  draft: "",
  later: [],
  rules: null,
  hints: {},
  replay: false,
  timed: false,
  deadline: null,
  left: null,
  ranOut: false,
  firm: 0,
});

function upgrade(old) {
  return {
    ...newGame(),
    firm: old.timed ? old.words.length : 0,
    ...old,
    version: VERSION,
    texts: old.words.map((words) => words.join(" ")),
    // A mark for a blank, as in `joyp_d`, was stored unresolved.
    words: old.words.map((words) => (/[_?*]/.test(words.join()) ? null : words)),
    // Earlier releases restarted an expired clock, so their players do not lose the frame.
    deadline: old.deadline > Date.now() ? old.deadline : null,
    left: old.left || null,
  };
}

/** Returns the game with this key, in the current version, or null. */
export function loadGame(key) {
  try {
    const game = unsavedGames.get(key) ?? JSON.parse(localStorage.getItem(key));
    const current = game.version >= VERSION ? game : upgrade(game);
    return areStrings(current.texts) ? current : null;
  } catch {
    return null;
  }
}

export function saveGame(key, game) {
  try {
    localStorage.setItem(key, JSON.stringify(game));
    unsavedGames.delete(key);
  } catch {
    unsavedGames.set(key, game);
  }
}

// The racks of each board on which a hint or the best game was shown, latest first. This list is separate from the
// games, because a game can be erased, and because a seed and a link to the same racks are saved as two games.
const helpedBoards = new StoredDocument({
  key: "wordlane helped boards",
  empty: { version: 1, boards: [] },
  isValid: ({ boards }) => areStrings(boards),
});

export const wasHelpedOn = (racks) => helpedBoards.value.boards.includes(racks.join());

export function recordHelpOn(racks) {
  if (!wasHelpedOn(racks))
    helpedBoards.update(({ boards }) => ({ boards: [racks.join(), ...boards].slice(0, MAX_HELPED_BOARDS) }));
}
