// Migrates version 1, which stored the season and the corrections as two unrelated documents.
//
// The season was {rounds, aliases, exclude, best}. A round was {key, name, puzzle, entries, results}: `puzzle` was
// its racks or cards, and `entries` its files' fingerprints, then any sheet's name. Both were null for an imported
// leaderboard.
//
// The corrections were {weeks: [{puzzle, entries, accepted, corrections}]}, the latest first, where `puzzle` was as
// typed: "bowling SEED", "bowling RACKS", "quiddler SEED SIZE" or "quiddler CARDS". A correction was
// {text, id, row, name, frames, isDropped}, with null for a name or a frame that was not changed.
//
// Each round and each set of corrections first becomes a week of its own, marked `isUnjoined`. Pairing them needs the
// tiles that a seed deals, so `joinMigratedWeeks` does that later, with the service's help.

import { areStrings, StoredDocument } from "../shared/storage.js";

const isOldCorrection = ({ text, name, frames }) =>
  areStrings([text, name ?? "", ...frames.flatMap((words) => words ?? [])]);

// It is only ever read, so one that is damaged is left as it is.
const oldCorrections = new StoredDocument({
  key: "wordlane kept corrections",
  empty: { version: 1, weeks: [] },
  isValid: ({ weeks }) =>
    weeks.every(
      ({ puzzle, entries, accepted, corrections }) =>
        areStrings([puzzle, entries, ...accepted]) && corrections.every(isOldCorrection),
    ),
});

/** Returns a week's puzzle and files. Version 1 stored no other settings, so the form's values stand for them. */
function inputsOf(puzzle, entries) {
  if (!puzzle) return { puzzle: null, files: [], settings: {} };
  const [game, text, size] = puzzle.split(" ");
  const [fingerprints, ...sheet] = entries.split(" ");
  const files = fingerprints.split(",").map((fingerprint) => ({ name: "", fingerprint }));
  const tiles = game === "bowling" ? "racks" : "cards";
  const settings = {
    kind: `${game} ${text.includes(",") ? tiles : "seed"}`,
    puzzle: text.replaceAll(",", ", "),
    ...(size && { size }),
    sheet: files.length === 1 ? sheet.join(" ") : "",
  };
  return { puzzle, files, settings };
}

function migrateCorrection({ text, id, row, name, frames, isDropped }, aliases) {
  const changed = frames.flatMap((words, n) => (words ? [[n + 1, words.join(" ")]] : []));
  return {
    // The name alone must not find the entry if it may be an alias's, or if the entry may be a dropped duplicate.
    entry: { id: id ?? "", row, text, isOnly: !isDropped && !Object.values(aliases).includes(id) },
    // Version 1 accepted an empty name.
    name: name || undefined,
    frames: Object.fromEntries(changed),
    drop: isDropped,
  };
}

export function migrateFromVersion1({ rounds, aliases, exclude, best }) {
  const common = { pasted: "", themeWords: [], accepted: [], corrections: [], round: null };
  const fromRounds = rounds.map(({ key, name, puzzle, entries, results }) => {
    const tiles = puzzle?.split(" ");
    const typed = tiles && `${tiles[0].length > 2 ? "bowling" : "quiddler"} ${tiles}`;
    return { ...common, key, name, ...inputsOf(typed, entries), round: { results }, isUnjoined: Boolean(tiles) };
  });
  const fromCorrections = oldCorrections.value.weeks.map(({ puzzle, entries, accepted, corrections }) => ({
    ...common,
    key: puzzle,
    name: `Entries for ${puzzle.split(/[ ,]/)[1]}`,
    ...inputsOf(puzzle, entries),
    accepted,
    corrections: corrections.map((correction) => migrateCorrection(correction, aliases)),
    isUnjoined: true,
  }));
  return { weeks: [...fromCorrections.reverse(), ...fromRounds], aliases, exclude, best, houseRules: {} };
}

/** Returns the `puzzle` that a week would have if its racks or cards had been typed in place of its seed. */
async function dealtPuzzle(call, { puzzle, settings }) {
  const [game, seed, size] = puzzle.split(" ");
  if (!settings.kind.endsWith("seed")) return puzzle;
  const query = game === "bowling" ? { lexicon: "letterpress" } : { size };
  const { racks, hands } = await call(`v1/${game}/deals/${seed}`, { query });
  return `${game} ${racks ?? hands[0].cards}`;
}

/**
 * Resolves to an edit of the season that gives each migrated round the corrections that version 1 applied to it:
 * those for its puzzle, or else those for its files. Migrated weeks get `rules` as their word options.
 */
export async function joinMigratedWeeks(call, migrated, rules) {
  const dealt = new Map();
  for (const week of migrated) if (!week.round) dealt.set(week.key, await dealtPuzzle(call, week));
  const fingerprints = (week) => week.files.map(({ fingerprint }) => fingerprint).join();

  return ({ weeks }) => {
    const corrected = weeks.filter((week) => dealt.has(week.key) && week.isUnjoined).reverse();
    const joined = new Set();
    function join({ isUnjoined, ...week }) {
      if (!isUnjoined) return week;
      const samePuzzle = corrected.find(({ key }) => dealt.get(key) === week.puzzle);
      const source = week.round && (samePuzzle ?? corrected.find((each) => fingerprints(each) === fingerprints(week)));
      if (!source) return { ...week, settings: { rules, ...week.settings } };
      joined.add(source.key);
      const { accepted, corrections } = source;
      const { puzzle, settings } = samePuzzle ?? week;
      return { ...week, puzzle, accepted, corrections, settings: { rules, ...settings, sheet: week.settings.sheet } };
    }
    return { weeks: weeks.map(join).filter(({ key }) => !joined.has(key)) };
  };
}
