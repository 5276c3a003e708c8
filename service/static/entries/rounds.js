// The season that this browser keeps, and whether a week is already one of its rounds.
//
// Version 1 is {version, rounds, aliases: {written: meant}, exclude: [name], best}. A round is
// {key, name, puzzle, entries, results: [{id, total}]}. `puzzle` is its racks or cards, and `entries`
// is its files' fingerprint; both are null for a saved leaderboard.

import { areStrings, StoredDocument, newKey } from "../shared/storage.js";
import { unusedName } from "./sources.js";

const EMPTY = { version: 1, rounds: [], aliases: {}, exclude: [], best: null };
const LONGEST_NAME = 100;

const isObject = (value) => Object.getPrototypeOf(value) === Object.prototype;
const isScore = ({ id, total }) => typeof id === "string" && Number.isInteger(total);
const isRound = ({ key, name, results }) => areStrings([key, name]) && results.every(isScore);
const isWhole = ({ rounds, aliases, exclude, best }) =>
  rounds.every(isRound) && isObject(aliases) && areStrings(Object.values(aliases)) && areStrings(exclude) && Number.isInteger(best ?? 0);

export const kept = new StoredDocument({ key: "wordlane kept season", empty: EMPTY, isValid: isWhole });

export function roundOf(name, results, { puzzle = null, entries = null } = {}) {
  const scores = results.filter(({ status = "scored" }) => status === "scored").map(({ id, total }) => ({ id: id ?? "", total }));
  return { name: name.slice(0, LONGEST_NAME), puzzle, entries, results: scores };
}

const totalsOf = ({ results }) => results.map(({ id, total }) => `${total} ${id}`).sort();

export const haveSameTotals = (a, b) => totalsOf(a).join("\n") === totalsOf(b).join("\n");

function shareMostTotals(a, b) {
  const totals = new Set(totalsOf(a));
  return 2 * totalsOf(b).filter((each) => totals.has(each)).length > Math.max(a.results.length, b.results.length);
}

// The surest first. Files' names and totals are clues only where a puzzle is not known.
const LIKENESSES = [
  ["the same puzzle and entries", (a, b) => a.puzzle && a.puzzle === b.puzzle && a.entries === b.entries],
  ["the same puzzle", (a, b) => a.puzzle && a.puzzle === b.puzzle],
  ["the same entries, on another puzzle", (a, b) => a.entries && a.entries === b.entries],
  ["the same totals", (a, b) => !(a.puzzle && b.puzzle) && haveSameTotals(a, b)],
  ["mostly the same totals", (a, b) => !(a.puzzle && b.puzzle) && shareMostTotals(a, b)],
  ["the same name", (a, b) => !(a.puzzle && b.puzzle) && a.name === b.name],
];

/** The {round} that `week` may be another version of, and their {likeness}. Otherwise null. */
export function roundLike(week) {
  for (const [likeness, areAlike] of LIKENESSES) {
    const alike = kept.value.rounds.filter((each) => areAlike(each, week));
    if (alike.length) return { likeness, round: alike.find((each) => haveSameTotals(each, week)) ?? alike.at(-1) };
  }
  return null;
}

const namesBut = (key, rounds) => rounds.filter((each) => each.key !== key).map(({ name }) => name);

/** A round that is put back has its key already. */
export function addRound(week, place = Infinity) {
  const key = week.key ?? newKey();
  kept.update(({ rounds }) => {
    const others = rounds.filter((each) => each.key !== key);
    const round = { key, ...week, name: unusedName(week.name, namesBut(key, rounds)) };
    return { rounds: [...others.slice(0, place), round, ...others.slice(place)] };
  });
}

function changeRound(key, edit) {
  kept.update(({ rounds }) => ({ rounds: rounds.map((each) => (each.key === key ? { ...each, ...edit(each, rounds) } : each)) }));
}

/** The round keeps its name and its place. */
export function replaceRound(key, { puzzle, entries, results }) {
  changeRound(key, (round) => ({ puzzle: puzzle ?? round.puzzle, entries: entries ?? round.entries, results }));
}

export function renameRound(key, typed) {
  changeRound(key, (round, rounds) => ({ name: unusedName(typed.trim().slice(0, LONGEST_NAME) || round.name, namesBut(key, rounds)) }));
}

export const removeRound = (key) => kept.update(({ rounds }) => ({ rounds: rounds.filter((each) => each.key !== key) }));

/** These names lose any earlier meaning, so that none has two, and no loop can form. */
export function mergeNames(added) {
  const names = Object.entries(added).flat().map((name) => name.toLowerCase());
  kept.update(({ aliases }) => {
    const others = Object.entries(aliases).filter(([written]) => !names.includes(written.toLowerCase()));
    return { aliases: { ...Object.fromEntries(others), ...added } };
  });
}

export function partNames(written) {
  kept.update(({ aliases }) => ({ aliases: Object.fromEntries(Object.entries(aliases).filter(([name]) => name !== written)) }));
}

export function setExcluded(name, isExcluded) {
  kept.update(({ exclude }) => ({ exclude: [...exclude.filter((each) => each !== name), ...(isExcluded ? [name] : [])] }));
}

export const setBest = (best) => kept.update(() => ({ best }));

export const startAgain = () => kept.update(() => EMPTY);
