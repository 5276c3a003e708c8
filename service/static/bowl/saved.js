// Saved games, each under its board's key in localStorage, which all tabs share.
//
// Version 1 is {words, draft, timed, deadline}. Version 2 adds `version`, and `rules`: the word options, which are
// fixed once a frame is bowled. Version 3 adds:
//   left    the milliseconds on a stopped clock; a running one has a `deadline` instead
//   ranOut  the clock ended the last frame, and the next waits for the player
//   firm    how many frames cannot be taken back: all up to the last that was timed
//   later   the drafts of the frames after one that was taken back
//   hints   how many were taken, by the frame's index from 0
// Version 4 adds:
//   texts   each frame as it was typed. Its item of `words` is null until the service has read it
//   replay  this is a second attempt, or one made after seeing answers

import { areStrings, StoredDocument } from "../shared/storage.js";

const VERSION = 4;
const MAX_HELPED_BOARDS = 200;

// Where storage is switched off or full, games last as long as the tab.
const unsaved = new Map();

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
    // The release that stored an expired clock would have restarted it.
    deadline: old.deadline > Date.now() ? old.deadline : null,
    left: old.left || null,
  };
}

/** Returns the game with this key, in the current version, or null. */
export function loadGame(key) {
  try {
    const game = unsaved.get(key) ?? JSON.parse(localStorage.getItem(key));
    const current = game.version >= VERSION ? game : upgrade(game);
    return areStrings(current.texts) ? current : null;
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

// The boards on which a hint or the best game was shown, latest first. They are listed by their racks and apart from
// the games, because a board's seed and a link to its racks are two games, and a game can be erased.
const helped = new StoredDocument({
  key: "wordlane helped boards",
  empty: { version: 1, boards: [] },
  isValid: ({ boards }) => areStrings(boards),
});

export const wasHelpedOn = (racks) => helped.value.boards.includes(racks.join());

export function recordHelpOn(racks) {
  if (!wasHelpedOn(racks))
    helped.update(({ boards }) => ({ boards: [racks.join(), ...boards].slice(0, MAX_HELPED_BOARDS) }));
}
