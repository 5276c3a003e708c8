// The season's rounds, and its options for entrants' names.
//
// A round is {results: [{id, total}]}, as its leaderboard had them. If aliases changed that leaderboard, it also has
// `unmerged`: {aliases, results}, those aliases and the totals without them, so that a merge can be undone.

import { isEqual } from "../shared/storage.js";
import { allWeeks, storedSeason, updateSeason, updateWeek, withoutWeek, withWeek } from "./weeks.js";

export const weeksInSeason = () => allWeeks().filter(({ round }) => round);

const totalsOf = (results) =>
  results.filter(({ status = "scored" }) => status === "scored").map(({ id, total }) => ({ id: id ?? "", total }));

/** Folds a name more loosely than the service does, so that no two names that it takes for one are missed. */
const simplify = (name) =>
  name
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "") || name;

/** Builds a round from a leaderboard's results, and from the same entries scored with no aliases. */
export function roundOf(scored, scoredUnmerged = scored) {
  const [results, unmerged] = [scored, scoredUnmerged].map(totalsOf);
  if (isEqual(results, unmerged)) return { results };
  const names = new Set([...results, ...unmerged].map(({ id }) => simplify(id)));
  const used = Object.entries(storedSeason.value.aliases).filter((pair) =>
    pair.some((name) => names.has(simplify(name))),
  );
  return { results, unmerged: { aliases: Object.fromEntries(used), results: unmerged } };
}

/** Returns the totals that count under the season's present aliases. */
export function countedResults({ results, unmerged }) {
  const holds = ([written, meant]) => storedSeason.value.aliases[written] === meant;
  return Object.entries(unmerged?.aliases ?? {}).every(holds) ? results : unmerged.results;
}

const linesOf = ({ results }) => results.map(({ id, total }) => `${total} ${id}`).sort();

export function haveSameTotals(a, b) {
  return isEqual(linesOf(a), linesOf(b)) || isEqual(linesOf(a.unmerged ?? a), linesOf(b.unmerged ?? b));
}

function shareMostTotals(a, b) {
  const lines = new Set(linesOf(a));
  return 2 * linesOf(b).filter((line) => lines.has(line)).length > Math.max(a.results.length, b.results.length);
}

/** Lists the entrants of `week` whose totals the standings would add to those of another round on its puzzle. */
export function findNamesakes(week, others = weeksInSeason()) {
  const { aliases, exclude } = storedSeason.value;
  const meant = new Map(Object.entries(aliases).map((pair) => [simplify(pair[0]), simplify(pair[1])]));
  const entrantOf = (name) => meant.get(simplify(name)) ?? simplify(name);
  const namesIn = ({ round }) => countedResults(round).map(({ id }) => id);
  const onPuzzle = others.filter(({ puzzle }) => puzzle && puzzle === week.puzzle);
  const taken = new Set(onPuzzle.flatMap(namesIn).map(entrantOf));
  for (const name of ["", ...exclude]) taken.delete(entrantOf(name));
  return [...new Set(namesIn(week))].filter((name) => taken.has(entrantOf(name)));
}

/** Looks for a round that `week` may repeat, so that the setter can be asked. Returns {similar, reason} or null. */
export function findSimilarRound(week) {
  const comparisons = {
    "the same totals": (other) => haveSameTotals(other.round, week.round),
    "mostly the same totals": (other) => shareMostTotals(other.round, week.round),
    // A form's downloads all have one name, so it is a clue only for an imported leaderboard.
    "the same name": (other) => !week.puzzle && other.name === week.name,
    "the same puzzle": (other) => findNamesakes(week, [other]).length > 0,
  };
  for (const [reason, isAlike] of Object.entries(comparisons)) {
    const similar = weeksInSeason().filter(isAlike).at(-1);
    if (similar) return { similar, reason };
  }
  return null;
}

/** Makes `week` the season's last round. */
export function addRound(week) {
  updateSeason(`“${week.name}” was added to the season.`, ({ weeks }) => {
    const edited = withWeek(weeks, week, () => ({ round: week.round }));
    return { weeks: [...withoutWeek(edited, week), edited.find(({ key }) => key === week.key)] };
  });
}

export function updateRound(week, round) {
  updateWeek(`The totals of “${week.name}” were replaced.`, week, () => ({ round }));
}

/** Takes a week out of the season. Its corrections stay; an imported leaderboard has nothing else, and is deleted. */
const withoutRound = (weeks, week) =>
  week.puzzle ? withWeek(weeks, week, () => ({ round: null })) : withoutWeek(weeks, week);

export function removeRound(week) {
  updateSeason(`“${week.name}” was removed from the season.`, ({ weeks }) => ({ weeks: withoutRound(weeks, week) }));
}

/** Puts `week` in the place of the round `similar`. If `week` is an imported leaderboard, only the totals change. */
export function replaceRound(similar, week) {
  if (!week.puzzle) return updateRound(similar, week.round);
  updateSeason(`The round “${similar.name}” was replaced.`, ({ weeks }) => {
    const index = withoutWeek(weeks, week).findIndex(({ key }) => key === similar.key);
    const name = similar.puzzle ? {} : { name: similar.name };
    const edited = withWeek(withoutRound(weeks, similar), week, () => ({ round: week.round, ...name }));
    const others = withoutWeek(edited, week);
    return { weeks: [...others.slice(0, index), edited.find(({ key }) => key === week.key), ...others.slice(index)] };
  });
}

export function renameWeek(week, name) {
  updateWeek(`“${week.name}” was renamed.`, week, () => ({ name: name.trim() || week.name }));
}

const filterAliases = (aliases, keep) =>
  Object.fromEntries(Object.entries(aliases).filter(([written]) => keep(written)));

/** Adds aliases. Their names lose any earlier alias, so that none has two meanings and no loop can form. */
export function mergeNames(added) {
  const names = Object.entries(added)
    .flat()
    .map((name) => name.toLowerCase());
  updateSeason("The names were merged.", ({ aliases }) => ({
    aliases: { ...filterAliases(aliases, (written) => !names.includes(written.toLowerCase())), ...added },
  }));
}

export function separateName(name) {
  updateSeason(`“${name}” is a separate entrant again.`, ({ aliases }) => ({
    aliases: filterAliases(aliases, (written) => written !== name),
  }));
}

export function setExcluded(name, isExcluded) {
  updateSeason(`“${name}” ${isExcluded ? "is left out" : "counts again"}.`, ({ exclude }) => ({
    exclude: [...exclude.filter((each) => each !== name), ...(isExcluded ? [name] : [])],
  }));
}

export function startNewSeason() {
  updateSeason("The season was erased.", ({ weeks }) => ({
    weeks: weeks.filter(({ round }) => !round),
    aliases: {},
    exclude: [],
    best: null,
  }));
}
