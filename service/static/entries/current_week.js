// The form of Score entries, and which stored week it shows.
//
// The form shows a stored week only if it has that week's puzzle and one of its files. If it has just one of the two,
// the setter is asked. Otherwise it is a new week, which is stored once the setter has done some work on it.

import { address } from "../shared/address.js";
import { isEqual, newKey } from "../shared/storage.js";
import { fingerprintOf, mergeFiles } from "./files.js";
import { DEFAULT_SETTINGS, HOUSE_RULES, inputsOf, pick, puzzleOf, WEEK_SETTINGS } from "./request.js";
import { allWeeks, findWeek, storedSeason, updateSeason, updateWeek } from "./weeks.js";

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
// The form's identity when the setter last said that it is a new week.
let declaredNew = null;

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

function sharesEntries(week) {
  const own = [...fingerprintsOf(form), pastedFingerprint()];
  const hasPasted = week.pasted && !week.files.length && form.pasted.includes(week.pasted.trim());
  // One workbook may hold a week or a class on each sheet.
  const isOtherSheet = form.sheet && form.sheet !== week.settings.sheet;
  return (hasPasted || fingerprintsOf(week).some((each) => own.includes(each))) && !isOtherSheet;
}

/** Separates the form from its stored week, and resets the settings that belong to that week alone. */
export function leaveWeek() {
  if (syncedInputs) Object.assign(form, WEEK_SETTINGS);
  form.key = newKey();
  syncedInputs = declaredNew = null;
}

export function openWeek(week) {
  leaveWeek();
  const loaded = (file) => ({ ...form.files.find(({ fingerprint }) => fingerprint === file.fingerprint), ...file });
  Object.assign(form, week.settings, { key: week.key, files: week.files.map(loaded), pasted: week.pasted });
  syncedInputs = storedInputs(week);
}

/** Opens a week that shares entries with the form, and keeps any other entries that the form has. */
function rejoinWeek(week) {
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
  const puzzleLeft = currentWeek()?.puzzle;
  leaveWeek();
  form.files = mergeFiles([], files);
  if (allWeeks().some(({ pasted }) => pasted === form.pasted)) form.pasted = "";
  const known = isPuzzleTyped ? [] : allWeeks().filter(sharesEntries);
  if (known.length) rejoinWeek(known.find(({ puzzle }) => puzzle === puzzleLeft) ?? known.at(-1));
}

const identity = () => [puzzleOf(form).id, fingerprintsOf(form), form.pasted, form.sheet];

/** Opens the stored week that the form describes, or else returns the weeks that the setter must be asked about. */
export function identifyWeek() {
  const { id } = puzzleOf(form);
  const onPuzzle = allWeeks().filter(({ puzzle }) => puzzle === id);
  const matches = onPuzzle.filter(sharesEntries);
  const match =
    matches.find(({ key }) => key === form.key) ??
    matches.find(({ settings }) => settings.sheet === form.sheet) ??
    matches.at(-1);
  if (match) {
    if (match.key !== form.key) rejoinWeek(match);
    return [];
  }
  if (currentWeek()) {
    // Another sheet is what makes it another week.
    const sheet = form.sheet === currentWeek().settings.sheet ? "" : form.sheet;
    leaveWeek();
    form.sheet = sheet;
  }
  if (isEqual(declaredNew, identity())) return [];
  const candidate = (hasSamePuzzle) => (week) => ({ week, hasSamePuzzle });
  return [...allWeeks().filter(sharesEntries).map(candidate(false)), ...onPuzzle.map(candidate(true)).reverse()];
}

export function declareNewWeek() {
  declaredNew = identity();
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
  } else rejoinWeek(week);
  Object.assign(form, { kind, puzzle, size });
  storeInputs(`The ${hasSamePuzzle ? "entries" : "puzzle"} of “${week.name}” changed.`, week, inputsOf(form));
}

function storeInputs(description, week, inputs) {
  syncedInputs = inputs;
  form.rules = inputs.settings.rules;
  updateWeek(description, week, () => inputs);
}

/** Stores the inputs that were just scored, if the week is stored or has a setting of its own. */
export function saveInputs({ week, inputs }) {
  const { settings, themeWords } = inputs;
  const houseRules = pick(settings, HOUSE_RULES);
  if (!isEqual(houseRules, { ...HOUSE_RULES, ...storedSeason.value.houseRules }))
    updateSeason(null, () => ({ houseRules }));

  const stored = findWeek(week.key);
  const hasOwnSettings =
    themeWords.length ||
    Object.keys(WEEK_SETTINGS).some((name) => settings[name] && !["rules", "sheet"].includes(name));
  if (stored ? isEqual(storedInputs(stored), inputs) : !hasOwnSettings) return;
  // A new week, or a migrated one with no settings yet, has nothing to lose.
  storeInputs(
    stored && "deny" in stored.settings ? `The entries or settings of “${stored.name}” changed.` : null,
    week,
    inputs,
  );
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
