// A setter's corrections and accepted words, kept in the browser, and the entries that they belong to.
//
// Version 1 is {version, weeks: [{puzzle, entries, accepted, corrections}]}, the latest first, where
// `entries` is the files' fingerprint. A correction is {text, id, row}, which say how its entry was
// read, and {name, frames, isDropped}: `name` and each of `frames` are null where they stand as read.

import { areStrings, StoredDocument } from "../shared/storage.js";

const MOST_WEEKS = 60;
const NOTHING = { accepted: [], corrections: [] };

const isCorrection = ({ text, name, frames }) => areStrings([text, name ?? ""]) && frames.every((words) => areStrings(words ?? []));
const isWhole = ({ weeks }) => weeks.every(({ accepted, corrections }) => areStrings(accepted) && corrections.every(isCorrection));

export const kept = new StoredDocument({ key: "wordlane kept corrections", empty: { version: 1, weeks: [] }, isValid: isWhole });

// A week is still the same after a late entry changes its file, or after a slip in its puzzle is mended.
const find = (weeks, { puzzle, entries }) =>
  weeks.find((each) => each.puzzle === puzzle) ?? weeks.find((each) => each.entries === entries) ?? NOTHING;

export const changesTo = (week) => find(kept.value.weeks, week);

function change(week, edit) {
  kept.update(({ weeks }) => {
    const before = find(weeks, week);
    const others = weeks.filter(({ puzzle }) => puzzle !== week.puzzle);
    return { weeks: [{ ...before, ...edit(before), ...week }, ...others].slice(0, MOST_WEEKS) };
  });
}

export function accept(week, words, isAccepted) {
  change(week, ({ accepted }) => ({ accepted: [...accepted.filter((word) => !words.includes(word)), ...(isAccepted ? words : [])] }));
}

/** Puts `correction` in the place of `earlier`. Either may be missing. */
export function correct(week, earlier, correction) {
  const isReplaced = (each) => [earlier, correction].some((other) => other && ["text", "id", "row"].every((field) => each[field] === other[field]));
  change(week, ({ corrections }) => ({ corrections: [...corrections.filter((each) => !isReplaced(each)), ...(correction ? [correction] : [])] }));
}

/**
 * A Map from results to their corrections. An entry is known by its text. Two entrants may have sent
 * the same, so its name or its row must agree too: a late entry moves rows, and an alias changes names.
 */
export function matched(results, corrections) {
  const found = new Map();
  const waiting = new Set(corrections);
  for (const fields of [["text", "id", "row"], ["text", "id"], ["text", "row"]]) {
    for (const correction of waiting) {
      const result = results.find((each) => !found.has(each) && fields.every((field) => each[field] === correction[field]));
      if (!result) continue;
      found.set(result, correction);
      waiting.delete(correction);
    }
  }
  return found;
}
