// What the browser keeps. Games are in the storage that every tab shares, each under its board.
//
// Version 1 is {words, draft, timed, deadline}. Version 2 adds `version` and `rules`, the word
// list and the family-safe setting that the game keeps once a frame is bowled.

// Where storage is switched off or full, games last as long as the tab.
const unsaved = new Map();

export const keyOf = ({ seed, racks }) => (seed ? `wordlane ${seed}` : `wordlane racks ${racks}`);

export const newGame = (timed) => ({ version: 2, words: [], draft: "", timed, deadline: null, rules: null });

export function loadGame(key) {
  try {
    const game = unsaved.get(key) ?? JSON.parse(localStorage.getItem(key));
    return game.words.every(Array.isArray) ? { ...newGame(false), ...game } : null;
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

/** Text that lasts as long as the tab, through reloads. With no `text`, it is only read. */
export function inTab(name, text) {
  try {
    if (text !== undefined) sessionStorage.setItem(`wordlane ${name}`, text);
    return sessionStorage.getItem(`wordlane ${name}`);
  } catch {
    return null;
  }
}
