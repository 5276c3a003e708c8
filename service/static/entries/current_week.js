// The form of Score entries, and which stored week it shows.
//
// A week is one set of entries scored on one puzzle. Its "inputs" are the parts of its record that come from the form.
// The form shows a stored week if it has that week's puzzle and at least one of its files. If only the puzzle or only
// the files match, the page asks the setter. Otherwise the week is new, and is stored at the setter's first change.
//
// An "edit" is a field that the setter has changed since the form was last scored or filled in. It may be meant for
// next week, so a stored week takes it only when the setter says so, and it stays in the form when the week changes.

import { address } from "../shared/address.js";
import { isEqual, newKey } from "../shared/storage.js";
import { fingerprintOf, mergeFiles } from "./files.js";
import { DEFAULT_SETTINGS, HOUSE_RULES, inputsOf, pick, puzzleOf, WEEK_SETTINGS } from "./request.js";
import { allWeeks, findWeek, storedSeason, updateSeason, updateWeek } from "./weeks.js";

const SETTINGS_WORTH_STORING = ["deny", "closes", "encoding", "id_column", "claimed_column", "wordColumns"];
// `rules` is not typed: a button sets it for the open week.
const SETTINGS = Object.keys(DEFAULT_SETTINGS).filter((name) => name !== "rules");
const FIELDS = [...SETTINGS, "files", "pasted"];

const houseRules = () => ({ ...HOUSE_RULES, ...storedSeason.value.houseRules });

export const form = {
  key: newKey(),
  files: [],
  pasted: "",
  ...DEFAULT_SETTINGS,
  ...houseRules(),
  header: address().rules, // the header's word options
  givenBoard: null, // {puzzle, allow}, from the address or from Set a puzzle
};
// The form's fields without the setter's edits.
const baseline = { ...form };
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

/** Returns the edits among the named fields, as {name: value}. */
function editsOf(names = FIELDS) {
  const comparable = (fields) => ({ ...fields, files: fingerprintsOf(fields), pasted: fields.pasted?.trim() });
  const [now, before] = [form, baseline].map(comparable);
  return Object.fromEntries(
    names.filter((name) => !isEqual(now[name], before[name])).map((name) => [name, form[name]]),
  );
}

/** Sets fields on the page's own account, so that they do not count as edits. */
export function fill(values) {
  for (const fields of [form, baseline]) Object.assign(fields, values);
}

/** Like `fill`, but an edited field keeps its value, and remains an edit whatever is typed in it next. */
export function fillUnedited(values) {
  const edits = editsOf();
  for (const [name, value] of Object.entries(values)) {
    if (name in edits) baseline[name] = undefined;
    else fill({ [name]: value });
  }
}

/** Takes `fields` as the week's own, so that they are no longer edits. An edited house rule passes to later weeks. */
function acceptFields(fields) {
  const edited = Object.keys(HOUSE_RULES).filter((name) => fields[name] !== baseline[name]);
  const changes = Object.fromEntries(edited.map((name) => [name, fields[name]]));
  Object.assign(baseline, fields);
  if (edited.length) updateSeason(null, () => ({ houseRules: { ...houseRules(), ...changes } }));
}

/** Tests whether the form shows a stored week, with edits that the setter has not yet said are for that week. */
export const hasPendingEdits = () => !isEqual(editsOf(), {}) && findMatchingWeek()?.key === form.key;

/** Records that the edits are for the stored week that matches the form, if there is one. */
export function confirmEdits() {
  if (!findMatchingWeek()) return;
  identifyWeek();
  acceptFields(form);
}

export const followHouseRules = () => currentWeek() || fillUnedited(houseRules());

/** Takes the stored week's settings out of the form. */
function unsync() {
  if (syncedInputs) fillUnedited({ ...WEEK_SETTINGS, ...houseRules() });
  syncedInputs = null;
}

/** Separates the form from its stored week. */
export function leaveWeek() {
  unsync();
  form.key = newKey();
  newWeekIdentity = null;
}

/** Fills the form from a stored week, and then puts `edits` over it. */
export function openWeek(week, edits = {}) {
  const withContents = (file) => ({
    ...form.files.find(({ fingerprint }) => fingerprint === file.fingerprint),
    ...file,
  });
  // A week from version 1 lacks most settings, so the form's house rules stand for its own.
  const settings = { ...pick(form, DEFAULT_SETTINGS), ...WEEK_SETTINGS, ...week.settings };
  fill({ ...settings, key: week.key, files: week.files.map(withContents), pasted: week.pasted });
  Object.assign(form, edits);
  newWeekIdentity = null;
  syncedInputs = storedInputs(week);
}

/** Opens a week that shares entries with the form, and keeps any other entries that the form has. */
function openAndMerge(week, edits = editsOf(["deny", "closes"])) {
  const { files, pasted } = form;
  const pastedAsFile = pastedFingerprint();
  openWeek(week, edits);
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
  followHouseRules();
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
  if (currentWeek()) leaveWeek();
  if (isEqual(newWeekIdentity, identity())) return [];
  const candidate = (hasSamePuzzle) => (week) => ({ week, hasSamePuzzle });
  return [...allWeeks().filter(sharesEntries).map(candidate(false)), ...weeksOnPuzzle().map(candidate(true)).reverse()];
}

export function declareNewWeek() {
  newWeekIdentity = identity();
}

/** Gives a stored week the form's edited settings, and its entries if the puzzle is the same, or else its puzzle. */
export function continueWeek({ week, hasSamePuzzle }) {
  const { kind, puzzle, size, files, pasted, sheet } = form;
  const edits = { ...editsOf(SETTINGS), kind, puzzle, size };
  if (hasSamePuzzle) {
    openWeek(week, { ...edits, files, sheet: sheet || (week.settings.sheet ?? "") });
    // Text that was pasted beside the old files belongs beside the new ones too.
    form.pasted = pasted || (week.files.length ? week.pasted : "");
  } else openAndMerge(week, edits);
  acceptFields(form);
  storeInputs(`The ${hasSamePuzzle ? "entries" : "puzzle"} of “${week.name}” changed.`, week, inputsOf(form));
}

function storeInputs(description, week, inputs) {
  syncedInputs = inputs;
  form.rules = inputs.settings.rules;
  updateWeek(description, week, () => inputs);
}

/** Stores the inputs that were just scored, if the week is already stored or has settings that are worth storing. */
export function saveInputs({ week, inputs }) {
  const { files, pasted, settings, themeWords } = inputs;
  acceptFields({ ...settings, files, pasted });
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
  if (!week) unsync();
  else if (!isEqual(syncedInputs, storedInputs(week))) openWeek(week, editsOf());
}
