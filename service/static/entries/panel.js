// The jobs and event handlers of Score entries. The leaderboard is kept together with the request that produced it,
// so it can be marked as out of date when the form changes. A download always scores the current form first.

import { boardFromQuery, parseBoardLink } from "../shared/board_links.js";
import { byId, saveFile, setText } from "../shared/dom.js";
import { loadLexicons } from "../shared/lexicons.js";
import { Panel } from "../shared/panel.js";
import { Problem } from "../shared/problems.js";
import { isEqual } from "../shared/storage.js";
import { drawStorageWarning } from "../shared/storage_warning.js";
import * as current from "./current_week.js";
import * as edits from "./edits.js";
import * as files from "./files.js";
import { drawForm } from "./form.js";
import { drawLeaderboard, inOrderOfRank } from "./leaderboard.js";
import { NO_COLUMNS, NO_LAYOUT, pick, readWordsToAccept, requestOf, rulesInHeader } from "./request.js";
import { scoreWeek } from "./scoring.js";
import * as season from "./season.js";
import { allWeeks, deleteWeek, findWeek, storedSeason, undoHistory } from "./weeks.js";

const ROWS_PER_PAGE = 200;
const state = Object.assign(current.form, {
  toAccept: "",
  headers: [],
  sheets: [],
  earlierColumns: null, // {headers, columns}, as they were chosen for the previous files
  candidates: [], // the stored weeks that the setter is being asked about
  scoring: null, // from scoreWeek
  editor: null, // {key, draft} for the entry that is open
  detail: null, // that entry's full result
  showsTexts: false,
  rowsShown: ROWS_PER_PAGE,
  progress: 0,
  isDragging: false,
});
const panel = new Panel("entries-panel", state, draw, rescore);
// A file that has just been chosen may still be being read when a button is pressed.
let reading = null;
// The address's board is taken once, so that coming back does not undo what was typed since.
let boardInAddress = null;

export function open({ query, rules }) {
  const { seed, racks, theme, allow } = query;
  if ((seed || racks) && !isEqual([seed, racks, theme, allow], boardInAddress)) {
    const board = unlessProblem(() => boardFromQuery(query));
    // A link that is cut short goes into the box whole, where its error is shown.
    if (board) setBoard(racks ? "racks" : "seed", racks?.replaceAll(",", ", ") ?? seed, board.allow);
    else setBoard("racks", location.href, []);
  }
  boardInAddress = [seed, racks, theme, allow];
  panel.open({ header: rules });
  season.open();
}

export function scoreEntriesOn(racks, allow = []) {
  setBoard("racks", racks.join(", "), allow);
  byId("file").focus();
}

function setBoard(field, puzzle, allow) {
  panel.stop("score", "download");
  panel.set({ kind: `bowling ${field}`, puzzle, givenBoard: { puzzle, allow }, candidates: [] });
}

/** Returns `read()`, or null if that throws a Problem. */
function unlessProblem(read) {
  try {
    return read();
  } catch (error) {
    if (error instanceof Problem) return null;
    throw error;
  }
}

/** Tests whether the leaderboard on screen matches the form, the stored corrections and the files on disk. */
function isCurrent() {
  const request = unlessProblem(() => requestOf(state));
  return Boolean(request) && isEqual(request, state.scoring?.request) && !state.files.some((file) => file.hasChanged);
}

const hasPendingEdits = () => Boolean(unlessProblem(current.hasPendingEdits));

/** Wraps `call` so that it reports an upload's progress. */
const withProgress = (call) => (path, options) => {
  panel.set({ progress: 0 });
  return call(path, { ...options, onProgress: (progress) => panel.set({ progress }) });
};

/** Scores the form, unless the setter must first say which week it is. Resolves to whether it was scored. */
async function scoreForm(call, signal) {
  await reading;
  await loadLexicons();
  await files.checkUnchanged(state.files);
  signal.throwIfAborted();
  state.candidates = current.hasEntries() ? current.identifyWeek() : [];
  if (state.candidates.length) return showScoring(null);
  if (hasPendingEdits()) return false;
  const request = requestOf(state);
  const sources = state.files;
  await files.loadContents(sources);
  let scoring;
  try {
    scoring = await scoreWeek(withProgress(call), request, sources, state.scoring);
  } catch (error) {
    if (!error.headers) throw error;
    if (reuseColumns(error.headers)) return scoreForm(call, signal);
    byId("more-options").open = true;
    state.headers = error.headers;
    throw error;
  }
  signal.throwIfAborted();
  return reuseColumns(scoring.board.headers) ? scoreForm(call, signal) : showScoring(scoring);
}

/** Returns the week on the leaderboard: as its stored record, or as a new record if it has none. */
function shownWeek() {
  const { week, inputs } = state.scoring.request;
  return { ...week, ...findWeek(week.key), ...inputs };
}

function showScoring(scoring) {
  const entriesOf = (each) => each && [each.request.week.key, each.request.inputs.files, each.request.inputs.pasted];
  if (!isEqual(entriesOf(scoring), entriesOf(state.scoring)))
    Object.assign(state, { editor: null, rowsShown: ROWS_PER_PAGE });
  state.scoring = scoring;
  if (scoring) {
    const { request, board } = scoring;
    Object.assign(state, { headers: board.headers, sheets: request.query.sheet ? state.sheets : board.sheets });
    current.saveInputs(request);
  }
  season.showWeek(scoring && { ...shownWeek(), round: scoring.round });
  fetchDetail();
  return Boolean(scoring);
}

function score(onDone) {
  panel.stop("download");
  panel.run("score", async (call, signal) => {
    await scoreForm(call, signal);
    onDone?.();
  });
}

const scrollToQuestion = () =>
  (state.candidates.length || hasPendingEdits()) && byId("which-week").scrollIntoView({ block: "nearest" });

/** Scores the form at the setter's request, which says that its edits are for the week that it shows. */
async function confirmAndScore() {
  await reading;
  unlessProblem(current.confirmEdits);
  score(scrollToQuestion);
}

/** Scores the form again if it has been scored before and has changed since. */
function rescore(onDone) {
  // A running job has the old values, even if the form has since gone back to what the leaderboard shows.
  if (panel.isRunning("score") || state.candidates.length || (state.scoring && !isCurrent())) return score(onDone);
  // An error from an earlier job is about the old values too, so it is cleared.
  panel.stop("score");
  panel.draw();
}

/** Runs `use(call, scoring)` once the leaderboard matches the form. */
function withCurrent(use) {
  panel.stop("score");
  panel.runOnce(
    "download",
    async (call, signal) => (await scoreForm(call, signal)) && use(withProgress(call), state.scoring),
  );
}

const download = (format, name) =>
  withCurrent(async (call, { upload }) => saveFile(await upload(call, { format }), name));

/** Resets the sheet, encoding and columns for new files, and saves the chosen columns for `reuseColumns`. */
function forgetLayout() {
  const columns = pick(state, NO_COLUMNS);
  if (!isEqual(columns, NO_COLUMNS)) state.earlierColumns = { headers: state.headers, columns };
  current.fill(NO_LAYOUT);
  Object.assign(state, { headers: [], sheets: [] });
}

/** Applies the columns that `forgetLayout` saved, if these are the same headers. Returns whether it did. */
function reuseColumns(headers) {
  const earlier = state.earlierColumns;
  state.earlierColumns = null;
  if (current.currentWeek() || !isEqual(earlier?.headers, headers)) return false;
  Object.assign(state, earlier.columns);
  return true;
}

/** Reads chosen or dropped files. They replace the form's files, or with `isAdded`, join them. */
function chooseFiles(chosen, input, isAdded) {
  if (!chosen.length) return;
  reading = panel.run("file", async () => {
    const added = await files.readChosenFiles(chosen, input);
    const unchanged = state.files.filter((file) => !file.hasChanged);
    if (isAdded) state.files = files.mergeFiles(unchanged, added);
    else {
      forgetLayout();
      current.chooseFiles(added);
    }
    // A download that is waiting for these files will score them.
    if (panel.isRunning("download")) return;
    if (current.currentWeek()) score();
    else rescore(scrollToQuestion);
  });
}

/** Shows a stored week, or with none, an empty form. */
function showWeek(week) {
  panel.stop("score", "download");
  forgetLayout();
  current.leaveWeek();
  current.fillUnedited({ pasted: "", puzzle: "" });
  Object.assign(state, { files: [], candidates: [] });
  showScoring(null);
  if (!week) return;
  current.openWeek(week);
  score();
}

const openedEntry = () => state.editor && state.scoring.board.results.find(({ key }) => key === state.editor.key);

function openEntry(entry) {
  state.editor = entry && { key: entry.key, draft: {} };
  fetchDetail();
}

function fetchDetail() {
  panel.stop("open");
  panel.set({ detail: null });
  const entry = openedEntry();
  if (!entry) return;
  panel.run("open", async (call) => {
    const { results } = await state.scoring.upload(call, { detail_row: entry.row });
    panel.set({ detail: results.find(({ row, file }) => row === entry.row && file === entry.file) });
  });
}

/** Scrolls to the open entry, which a correction can move far up or down the table. */
function scrollToOpened() {
  const entry = openedEntry();
  if (!entry) return;
  panel.set({ rowsShown: Math.max(state.rowsShown, inOrderOfRank(state.scoring.board.results).indexOf(entry) + 1) });
  const name = byId(`entry-${entry.key}`);
  name.focus({ preventScroll: true });
  name.closest("tr").scrollIntoView();
}

/** Runs one of the functions in edits.js on the leaderboard's week, and then keeps the open entry in view. */
function editEntry(edit, ...values) {
  if (state.editor) state.editor.draft = {};
  edit(shownWeek(), ...values);
  score(scrollToOpened);
}

const actions = {
  removeFile(file) {
    panel.stop("score");
    panel.set({ files: state.files.filter((each) => each !== file), candidates: [] });
    if (current.hasEntries()) rescore();
  },
  setWordColumns: (wordColumns) => panel.set({ wordColumns }),
  useHeaderRules() {
    state.rules = rulesInHeader(state);
    score();
  },
  /** Takes the setter's answer to which week this is: one of the candidates, or null for a new week. */
  chooseWeek(candidate) {
    state.candidates = [];
    if (candidate) current.continueWeek(candidate);
    else current.declareNewWeek();
    score();
  },
  applyEdits: confirmAndScore,
  discardEdits() {
    current.openWeek(current.currentWeek());
    score();
  },
  setAccepted: (words, isAccepted) => edits.setAccepted(shownWeek(), words, isAccepted),
  acceptInEntry(word) {
    actions.setAccepted([word], true);
    score(scrollToOpened);
  },
  correct: (entry, changes) => editEntry(edits.correctEntry, entry, changes),
  removeCorrection: (correction) => editEntry(edits.removeCorrection, correction),
  makeEntry(row) {
    state.editor = { key: row.key, draft: {} };
    editEntry(edits.countRow, row);
  },
  applyRemedy({ frame_columns, word_columns, ...others }) {
    panel.set({ ...others, wordColumns: frame_columns ?? word_columns ?? state.wordColumns });
    confirmAndScore();
  },
  downloadTidySheet: () => download("entries", "entries.csv"),
  showMore: () => panel.set({ rowsShown: state.rowsShown + ROWS_PER_PAGE }),
  toggle: (entry) => openEntry(state.editor?.key === entry.key ? null : entry),
  reveal(entry) {
    openEntry(entry);
    scrollToOpened();
  },
};

function draw({ progress, scoring }) {
  const isPending = hasPendingEdits();
  drawForm(state, isPending, actions);
  // A correction or a download would score the form, edits and all.
  byId("leaderboard").inert = isPending;
  const isWorking = panel.isRunning("score") || panel.isRunning("download");
  setText("sending", !isWorking ? "" : progress < 1 ? `Sending, ${Math.floor(progress * 100)}%` : "Scoring…");
  byId("leaderboard").hidden = !scoring;
  if (!scoring) return;
  byId("stale").hidden = isCurrent();
  byId("leaderboard").classList.toggle("stale", !byId("stale").hidden);
  drawStorageWarning("corrections-unsaved", storedSeason, "corrections");
  drawLeaderboard(state, actions);
}

storedSeason.onChange(() => {
  current.followStoredWeek();
  if (!state.scoring) current.followHouseRules();
  if (current.currentWeek()) files.storeContents(state.files);
  // A restore or another tab may have stored the very week that the form has.
  const hasNewMatch = !current.currentWeek() && unlessProblem(current.findMatchingWeek);
  if (state.scoring && (hasNewMatch || !isCurrent())) score();
  else panel.draw();
});
if (!storedSeason.error) files.deleteUnusedContents([...allWeeks(), ...undoHistory.earlierValues()]);

panel.on("entries-panel", "dragover", (event) => {
  event.preventDefault();
  panel.set({ isDragging: true });
});
panel.on("entries-panel", "dragleave", () => panel.set({ isDragging: false }));
panel.on("entries-panel", "drop", (event) => {
  panel.set({ isDragging: false });
  if (!event.dataTransfer.files.length) return;
  event.preventDefault();
  chooseFiles(event.dataTransfer.files, byId("file"), false);
});
panel.on("week", "input", ({ target }) => showWeek(findWeek(target.value)));
panel.on("delete-week", "click", () => {
  const week = current.currentWeek();
  showWeek(null);
  deleteWeek(week);
});
panel.on("file", "change", ({ target }) => chooseFiles(target.files, target, false));
panel.on("more-files", "change", ({ target }) => chooseFiles(target.files, target, true));
panel.on("add-file", "click", () => byId("more-files").click());
panel.on("pasted", "input", () => state.files.length || current.currentWeek() || forgetLayout());
panel.on("puzzle", "input", ({ target }) => {
  const board = unlessProblem(() => parseBoardLink(target.value));
  if (board) state.kind = board.racks ? "bowling racks" : "bowling seed";
});
panel.on("puzzle-kind", "input", () => Object.assign(state, { wordColumns: null }));
panel.on("sheet", "input", () => Object.assign(state, NO_COLUMNS, { headers: [] }));
panel.on("entries-form", "change", ({ target }) => target.type !== "file" && target.id !== "week" && rescore());
panel.on("entries-form", "submit", confirmAndScore);
// Enter in a box would press Score, but it may only mean that the box is finished.
panel.on("entries-form", "keydown", (event) => {
  if (event.key !== "Enter" || !event.target.name || event.target.id === "pasted" || !hasPendingEdits()) return;
  event.preventDefault();
  scrollToQuestion();
});
panel.on("accept-form", "submit", () =>
  panel.run("accept", async () => {
    const { request, board } = state.scoring;
    const words = readWordsToAccept(state.toAccept, findWeek(request.week.key)?.accepted ?? [], board.rules);
    if (words.length) actions.setAccepted(words, true);
    panel.set({ toAccept: "" });
  }),
);
panel.on("change-columns", "click", () => {
  byId("more-options").open = true;
  byId("id-column").focus();
});
panel.on("download", "click", () => download("csv", "leaderboard.csv"));
panel.on("markdown", "click", () => download("markdown", "leaderboard.md"));
panel.on("tidy", "click", actions.downloadTidySheet);
// Adding may open a dialog. It is not awaited, or the panel would say that it is waiting for the service.
panel.on("to-season", "click", () => withCurrent(() => void season.addShownWeek()));
