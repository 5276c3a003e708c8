// Stores the setter's weeks, one record for each, and the season's options.
//
// Version 2 is {version, weeks, aliases: {written: meant}, exclude: [name], best, houseRules}. The season's rounds
// are the weeks that have a `round`, in order. `houseRules` are the settings that a new week starts with.
// A week is:
//   key, name
//   puzzle       the game and its seed, racks or cards as one string. Null for an imported leaderboard
//   files        [{name, fingerprint}]. The contents are in IndexedDB: see files.js
//   pasted       the pasted entries
//   settings     the form's values, and `rules`, the word options
//   themeWords   the words that its board accepts
//   accepted     the words that the setter accepted
//   corrections  see corrections.js
//   round        null, or its totals: see rounds.js
// Version 1 is described in migration.js.

import { storedBoards } from "../set/boards.js";
import { areStrings, StoredDocument } from "../shared/storage.js";
import { UndoHistory } from "../shared/undo.js";
import { migrateFromVersion1 } from "./migration.js";

const MAX_NAME_LENGTH = 100;
const EMPTY_VERSION_1 = { rounds: [], aliases: {}, exclude: [], best: null };
// biome-ignore format: one line is enough
export const EMPTY_WEEK = { puzzle: null, files: [], pasted: "", settings: {}, themeWords: [], accepted: [], corrections: [], round: null };

const isObject = (value) => Object.getPrototypeOf(value) === Object.prototype;
const areTotals = (results) => results.every(({ id, total }) => typeof id === "string" && Number.isInteger(total));
const isRound = ({ results, unmerged }) =>
  areTotals(results) && (!unmerged || (areTotals(unmerged.results) && isObject(unmerged.aliases)));
const isCorrection = ({ entry, name = "", frames }) => isObject(entry) && areStrings([name, ...Object.values(frames)]);
const isWeek = ({ key, name, puzzle, files, pasted, settings, themeWords, accepted, corrections, round }) =>
  areStrings([key, name, puzzle ?? "", pasted, ...files.map((file) => file.fingerprint), ...themeWords, ...accepted]) &&
  isObject(settings) &&
  corrections.every(isCorrection) &&
  (round === null || isRound(round));

export const storedSeason = new StoredDocument({
  key: "wordlane kept season",
  // Version 1 stored corrections under another key, so there may be some even with no season.
  empty: { version: 2, ...migrateFromVersion1(EMPTY_VERSION_1) },
  isValid: ({ weeks, aliases, exclude, best, houseRules }) =>
    weeks.every(isWeek) &&
    [aliases, houseRules].every(isObject) &&
    areStrings([...Object.values(aliases), ...exclude]) &&
    Number.isInteger(best ?? 0),
  migrations: { 1: migrateFromVersion1 },
});
// Restoring a backup replaces the made boards too.
export const undoHistory = new UndoHistory("entries-undo", [storedSeason, storedBoards]);

export const allWeeks = () => storedSeason.value.weeks;
export const findWeek = (key) => allWeeks().find((week) => week.key === key);

/** Stores the fields that `edit(season)` returns. With a `description` of the change, it can be undone. */
export function updateSeason(description, edit) {
  if (description) undoHistory.record(description, () => storedSeason.update(edit));
  else storedSeason.update(edit);
  // Otherwise Safari deletes a site's data after seven days without a visit. Plain HTTP has no navigator.storage.
  navigator.storage?.persist?.();
}

/** Returns `name`, or else the first of "name (2)", "name (3)" and so on that is not taken. */
export function uniqueName(name, taken) {
  let unique = name;
  for (let count = 2; taken.includes(unique); count++) unique = `${name} (${count})`;
  return unique;
}

/** Returns `weeks` with the fields from `edit(week)` set on one of them. If that is not stored yet, it is added. */
export function withWeek(weeks, week, edit) {
  const before = weeks.find(({ key }) => key === week.key);
  const start = before ?? { ...EMPTY_WEEK, ...week };
  const after = { ...start, ...edit(start) };
  if (after.name !== before?.name) {
    const taken = weeks.filter((each) => each !== before).map(({ name }) => name);
    after.name = uniqueName(after.name.slice(0, MAX_NAME_LENGTH), taken);
  }
  return before ? weeks.map((each) => (each === before ? after : each)) : [...weeks, after];
}

export const withoutWeek = (weeks, { key }) => weeks.filter((week) => week.key !== key);

export function updateWeek(description, week, edit) {
  updateSeason(description, ({ weeks }) => ({ weeks: withWeek(weeks, week, edit) }));
}

export function deleteWeek(week) {
  updateSeason(`“${week.name}” was deleted.`, ({ weeks }) => ({ weeks: withoutWeek(weeks, week) }));
}
