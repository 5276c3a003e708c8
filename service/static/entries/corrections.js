// A setter's corrections: which entry each belongs to, and how it is sent to the service and described.
//
// A correction is {entry, name, frames: {number: text}, drop}. With no change at all, it makes a set-aside row an
// entry. `entry` records the entry as the service read it before any correction or alias:
//   id, row, file, text  as in a result
//   words                the words of each frame, as a string
//   isOnly               whether it was that entrant's only one
//   isSetAside           whether it was a row that had been set aside

import { isEqual } from "../shared/storage.js";
import { formatList } from "../shared/text.js";

export const formatRow = ({ file, row }) => (file ? `Row ${row} of ${file}` : `Row ${row}`);

/** Converts an import that had no corrections or aliases to "originals": its rows in the form of `entry` above. */
export function originalsOf({ results, skipped }) {
  const describe = (rows, isSetAside) => {
    const rowsById = new Map();
    for (const { id } of rows) rowsById.set(id, (rowsById.get(id) ?? 0) + 1);
    return rows.map(({ id, row, file, text, read }) => {
      const words = read?.map((frame) => frame.join(" "));
      return { id: id ?? "", row, file, text, words, isOnly: Boolean(id) && rowsById.get(id) === 1, isSetAside };
    });
  };
  return [...describe(results, false), ...describe(skipped, true)];
}

// A newer copy of a file moves rows, and adds like counts or later comments to an entry's text. So these are tried
// in order, the most reliable first. Each lists the fields that a correction and its entry must have in common.
const MATCHING_FIELDS = [
  ["id", "text", "row"],
  ["id", "text"],
  ["id", "words", "row"],
  ["id", "words"],
  ["text", "row"],
  ["id", "isOnly"],
];

/** Returns a Map from each correction to its entry among `originals`. One whose entry has gone is left out. */
export function locateCorrections(corrections, originals) {
  const matches = new Map();
  for (const fields of MATCHING_FIELDS) {
    for (const correction of corrections.filter((each) => !matches.has(each))) {
      const { entry } = correction;
      const taken = [...matches.values()];
      const found = originals.find(
        (original) =>
          fields.every((field) => entry[field] && isEqual(original[field], entry[field])) &&
          // Naming a set-aside row makes it an entry, which a correction to an entry must never do.
          (original.isSetAside === Boolean(entry.isSetAside) || (entry.isSetAside && fields.includes("text"))) &&
          !taken.includes(original),
      );
      if (found) matches.set(correction, found);
    }
  }
  return matches;
}

/** Returns the corrected frames that the file now gives differently from when they were corrected. */
export const framesChangedSince = ({ entry, frames }, original) =>
  Object.keys(frames).filter((n) => entry.words && original.words && entry.words[+n - 1] !== original.words[+n - 1]);

export function correctionRequest({ name, frames, drop }, { id, row, file }, isBowling) {
  const words = isBowling ? { frames: Object.keys(frames).length ? frames : undefined } : { words: frames[1] };
  return { id, row, file, name, ...words, drop: drop || undefined };
}

export const frameName = (number, isBowling) => (isBowling ? `frame ${number}` : "the words");

/** Says what a correction does: `frame 8 to “mooring wry”`. */
export function describeCorrection({ entry, name, frames, drop }, isBowling) {
  const changes = Object.entries(frames).map(([number, text]) => `${frameName(number, isBowling)} to “${text}”`);
  if (name) changes.unshift(`the name to “${name}”`);
  const clauses = [
    entry.isSetAside && "counted the row",
    changes.length > 0 && `changed ${formatList(changes)}`,
    drop && "dropped the entry",
  ];
  return `You ${formatList(clauses.filter(Boolean)) || "checked the entry"}.`;
}
