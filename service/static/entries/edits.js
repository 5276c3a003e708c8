// Stores a setter's accepted words and corrections in a week's record. Each change can be undone.

import { isEqual } from "../shared/storage.js";
import { formatList } from "../shared/text.js";
import { updateWeek } from "./weeks.js";

export function setAccepted(week, words, isAccepted) {
  const list = formatList(words.map((word) => `“${word}”`));
  updateWeek(`${list} ${isAccepted ? "will" : "will not"} be accepted.`, week, ({ accepted }) => ({
    accepted: [...accepted.filter((word) => !words.includes(word)), ...(isAccepted ? words : [])],
  }));
}

/** Replaces `oldCorrection` with `newCorrection`. Either may be missing. */
function replaceCorrection(description, week, oldCorrection, newCorrection) {
  const isReplaced = ({ entry }) => isEqual(entry, oldCorrection?.entry) || isEqual(entry, newCorrection?.entry);
  updateWeek(description, week, ({ corrections }) => ({
    corrections: [...corrections.filter((each) => !isReplaced(each)), newCorrection].filter(Boolean),
  }));
}

/** Adds `changes` to an entry's correction, and points the correction at the entry as it now reads. */
export function correctEntry(week, { original, correction }, changes) {
  const action = changes.drop ? "was dropped" : changes.drop === false ? "now counts" : "was corrected";
  const description = `The entry of “${original.id || "(no name)"}” ${action}.`;
  replaceCorrection(description, week, correction, { frames: {}, ...correction, entry: original, ...changes });
}

export function removeCorrection(week, correction) {
  replaceCorrection("The correction was removed.", week, correction, null);
}

/** Makes a set-aside row an entry, or puts a dropped entry back. */
export function countRow(week, row) {
  const { original, correction } = row;
  const wasOnlyDropped = correction && !correction.name && isEqual(correction.frames, {}) && !original.isSetAside;
  if (wasOnlyDropped) removeCorrection(week, correction);
  else correctEntry(week, row, { drop: false });
}
