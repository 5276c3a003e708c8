// The form of Score entries, and which stored week it shows.
//
// A week is one set of entries scored on one puzzle. Its "inputs" are the parts of its record that come from the form.
// The form shows a stored week if it has that week's puzzle and at least one of its files. If only the puzzle or only
// the files match, the page asks the setter. Otherwise the week is new, and is stored at the setter's first change.

import { address } from "../shared/address.js";
import { isEqual, newKey } from "../shared/storage.js";
import { fingerprintOf, mergeFiles } from "./files.js";
import { DEFAULT_SETTINGS, HOUSE_RULES, inputsOf, pick, puzzleOf, WEEK_SETTINGS } from "./request.js";
import { allWeeks, findWeek, storedSeason, updateSeason, updateWeek } from "./weeks.js";

const SETTINGS_WORTH_STORING = ["deny", "closes", "encoding", "id_column", "claimed_column", "wordColumns"];

export const form = {
  key: newKey(),
  files: [],
  pasted: "",
  ...DEFAULT_SETTINGS,
  ...storedSeason.value.houseRules,
  header: address().rules, // the header's word options
  givenBoard: null, // {puzzle, allow}, from the address or from Set a puzzle
};
// The inputs that the stored week had when the form last agreed with it. Null if the week is not stored.
let syncedInputs = null;
// The form's puzzle and entries when the setter last answered "A new week", so that the page asks only once.
let newWeekIdentity = null;

export const currentWeek = () => findWeek(form.key);
export const hasEntries = () => form.files.length > 0 || Boolean(form.pasted.trim());

const storedInputs = ({ puzzle, files, pasted, settings, themeWords }) => ({
  puzzle,
  files,
  pasted,
  settings,
  themeWords,
});
const fingerprintsOf = ({ files }) => files.map(({ fingerprint }) => fingerprint);
// Version 1 recorded pasted text as a file.
const pastedFingerprint = () => fingerprintOf(new TextEncoder().encode(form.pasted));

/** Tests whether the form has one of a week's files, or the text of a week that was only pasted. */
function sharesEntries(week) {
  const formFingerprints = [...fingerprintsOf(form), pastedFingerprint()];
  const containsPastedText = week.pasted && !week.files.length && form.pasted.includes(week.pasted.trim());
  // One workbook may hold a week or a class on each sheet.
  const isOtherSheet = form.sheet && form.sheet !== week.settings.sheet;
  return (containsPastedText || fingerprintsOf(week).some((each) => formFingerprints.includes(each))) && !isOtherSheet;
}

/** Separates the form from its stored week, and resets the settings that belong to that week alone. */
export function leaveWeek() {
  if (syncedInputs) Object.assign(form, WEEK_SETTINGS);
  form.key = newKey();
  syncedInputs = newWeekIdentity = null;
}

export function openWeek(week) {
  leaveWeek();
  const withContents = (file) => ({
    ...form.files.find(({ fingerprint }) => fingerprint === file.fingerprint),
    ...file,
  });
  Object.assign(form, week.settings, { key: week.key, files: week.files.map(withContents), pasted: week.pasted });
  syncedInputs = storedInputs(week);
}

/** Opens a week that shares entries with the form, and keeps any other entries that the form has. */
function openAndMerge(week) {
  const { files, pasted } = form;
  const pastedAsFile = pastedFingerprint();
  openWeek(week);
  form.files = mergeFiles(
    form.files.filter(({ fingerprint }) => fingerprint !== pastedAsFile),
    files,
  );
  form.pasted = pasted.includes(week.pasted.trim()) ? pasted : `${week.pasted}\n${pasted}`.trim();
}

/** Replaces the form's files. If they are a stored week's, and no other puzzle has been typed, that week opens. */
export function chooseFiles(files) {
  const isPuzzleTyped = form.puzzle.trim() && form.puzzle !== currentWeek()?.settings.puzzle;
  const previousPuzzle = currentWeek()?.puzzle;
  leaveWeek();
  form.files = mergeFiles([], files);
  // Text that a stored week holds must not pass to the next week.
  if (allWeeks().some(({ pasted }) => pasted === form.pasted)) form.pasted = "";
  const sameEntries = isPuzzleTyped ? [] : allWeeks().filter(sharesEntries);
  if (sameEntries.length)
    openAndMerge(sameEntries.find(({ puzzle }) => puzzle === previousPuzzle) ?? sameEntries.at(-1));
}

const identity = () => [puzzleOf(form).id, fingerprintsOf(form), form.pasted, form.sheet];

function weeksOnPuzzle() {
  const { id } = puzzleOf(form);
  return allWeeks().filter(({ puzzle }) => puzzle === id);
}

/** Returns the stored week that has the form's puzzle and shares entries with it, if there is one. */
export function findMatchingWeek() {
  const matches = weeksOnPuzzle().filter(sharesEntries);
  return (
    matches.find(({ key }) => key === form.key) ??
    matches.find(({ settings }) => settings.sheet === form.sheet) ??
    matches.at(-1)
  );
}

/**
 * Opens the stored week that matches the form. If none does, returns the candidates that the setter must be asked
 * about: a {week, hasSamePuzzle} for each stored week that has either the form's puzzle or its entries.
 */
export function identifyWeek() {
  const match = findMatchingWeek();
  if (match) {
    if (match.key !== form.key) openAndMerge(match);
    return [];
  }
  if (currentWeek()) {
    // leaveWeek resets the sheet, but a sheet that the setter has just chosen is for the new week.
    const sheet = form.sheet === currentWeek().settings.sheet ? "" : form.sheet;
    leaveWeek();
    form.sheet = sheet;
  }
  if (isEqual(newWeekIdentity, identity())) return [];
  const candidate = (hasSamePuzzle) => (week) => ({ week, hasSamePuzzle });
  return [...allWeeks().filter(sharesEntries).map(candidate(false)), ...weeksOnPuzzle().map(candidate(true)).reverse()];
}

export function declareNewWeek() {
  newWeekIdentity = identity();
}

/** Gives a stored week the form's entries, if the puzzle is the same, or else the form's puzzle. */
export function continueWeek({ week, hasSamePuzzle }) {
  const { kind, puzzle, size, files, pasted, sheet } = form;
  if (hasSamePuzzle) {
    openWeek(week);
    // Text that was pasted beside the old files belongs beside the new ones too.
    Object.assign(form, {
      files,
      pasted: pasted || (week.files.length ? week.pasted : ""),
      sheet: sheet || form.sheet,
    });
  } else openAndMerge(week);
  Object.assign(form, { kind, puzzle, size });
  storeInputs(`The ${hasSamePuzzle ? "entries" : "puzzle"} of “${week.name}” changed.`, week, inputsOf(form));
}

function storeInputs(description, week, inputs) {
  syncedInputs = inputs;
  form.rules = inputs.settings.rules;
  updateWeek(description, week, () => inputs);
}

/** Stores the inputs that were just scored, if the week is already stored or has settings that are worth storing. */
export function saveInputs({ week, inputs }) {
  const { settings, themeWords } = inputs;
  const houseRules = pick(settings, HOUSE_RULES);
  const storedHouseRules = { ...HOUSE_RULES, ...storedSeason.value.houseRules };
  if (!isEqual(houseRules, storedHouseRules)) updateSeason(null, () => ({ houseRules }));

  const record = findWeek(week.key);
  const isWorthStoring = themeWords.length > 0 || SETTINGS_WORTH_STORING.some((name) => settings[name]);
  if (record ? isEqual(storedInputs(record), inputs) : !isWorthStoring) return;
  // A new week has no earlier settings to restore. Nor has a week from version 1, which stored no `deny`.
  const isUndoable = record && "deny" in record.settings;
  storeInputs(isUndoable ? `The entries or settings of “${record.name}” changed.` : null, week, inputs);
}

/** Brings the form into line with its stored week, after an undo, a restore or a change in another tab. */
export function followStoredWeek() {
  const week = currentWeek();
  if (!week) {
    if (syncedInputs) Object.assign(form, WEEK_SETTINGS);
    syncedInputs = null;
  } else if (!syncedInputs) {
    syncedInputs = storedInputs(week);
    form.rules = week.settings.rules;
  } else if (!isEqual(syncedInputs, storedInputs(week))) openWeek(week);
}
