// Score entries: the form's jobs and events. The leaderboard is held with the request that made it, so that it is
// marked as out of date whenever the form says something else, and every download is made from the form.

import { boardFromQuery, parseBoardLink } from "../shared/board_links.js";
import { byId, saveFile, setText } from "../shared/dom.js";
import { findLexicon, loadLexicons } from "../shared/lexicons.js";
import { Panel } from "../shared/panel.js";
import { Problem } from "../shared/problems.js";
import { isEqual } from "../shared/storage.js";
import { drawStorageWarning } from "../shared/storage_warning.js";
import { formatList } from "../shared/text.js";
import * as current from "./current_week.js";
import * as files from "./files.js";
import { drawForm } from "./form.js";
import { drawLeaderboard, inOrderOfRank } from "./leaderboard.js";
import { NO_COLUMNS, NO_LAYOUT, pick, readWordsToAccept, requestOf, rulesInHeader } from "./request.js";
import { scoreWeek } from "./scoring.js";
import * as season from "./season.js";
import { allWeeks, deleteWeek, findWeek, storedSeason, undoHistory, updateWeek } from "./weeks.js";

const ROWS_PER_PAGE = 200;
const state = Object.assign(current.form, {
  toAccept: "",
  headers: [],
  sheets: [],
  earlierColumns: null, // {headers, columns}, as they were chosen for the previous files
  candidates: [], // the stored weeks that the setter is being asked about
  scored: null, // from scoreWeek
  opened: null, // {key, draft} for the entry that is open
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

function unlessProblem(read) {
  try {
    return read();
  } catch (error) {
    if (error instanceof Problem) return null;
    throw error;
  }
}

const isCurrent = () =>
  Boolean(state.scored) &&
  !state.files.some((file) => file.hasChanged) &&
  isEqual(
    state.scored.request,
    unlessProblem(() => requestOf(state)),
  );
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
  if (state.candidates.length) return showScored(null);
  const request = requestOf(state);
  const sources = state.files;
  await files.loadContents(sources);
  let scored;
  try {
    scored = await scoreWeek(withProgress(call), request, sources, state.scored);
  } catch (error) {
    if (!error.headers) throw error;
    if (reuseColumns(error.headers)) return scoreForm(call, signal);
    byId("more-options").open = true;
    state.headers = error.headers;
    throw error;
  }
  signal.throwIfAborted();
  return reuseColumns(scored.board.headers) ? scoreForm(call, signal) : showScored(scored);
}

/** Returns the week on the leaderboard: as it is stored, or as it would be. */
function shownWeek() {
  const { week, inputs } = state.scored.request;
  return { ...week, ...findWeek(week.key), ...inputs };
}

function showScored(scored) {
  const entriesOf = (each) => each && [each.request.week.key, each.request.inputs.files, each.request.inputs.pasted];
  if (!isEqual(entriesOf(scored), entriesOf(state.scored)))
    Object.assign(state, { opened: null, rowsShown: ROWS_PER_PAGE });
  state.scored = scored;
  if (scored) {
    const { request, board } = scored;
    Object.assign(state, { headers: board.headers, sheets: request.query.sheet ? state.sheets : board.sheets });
    current.saveInputs(request);
  }
  season.showWeek(scored && { ...shownWeek(), round: scored.round });
  fetchDetail();
  return Boolean(scored);
}

function score(onScored) {
  panel.stop("download");
  panel.run("score", async (call, signal) => (await scoreForm(call, signal)) && onScored?.());
}

function rescore() {
  // A running job is for the form as it was, even if the form is now back to what the leaderboard shows.
  if (panel.isRunning("score") || state.candidates.length || (state.scored && !isCurrent())) return score();
  // So is any error.
  panel.stop("score");
  panel.draw();
}

/** Runs `use(call, scored)` once the leaderboard matches the form. */
function withCurrent(use) {
  panel.stop("score");
  panel.runOnce(
    "download",
    async (call, signal) => (await scoreForm(call, signal)) && use(withProgress(call), state.scored),
  );
}

const download = (format, name) =>
  withCurrent(async (call, { upload }) => saveFile(await upload(call, { format }), name));

/** Columns that were chosen for some files apply to the next ones only if those have the same headers. */
function forgetLayout() {
  const columns = pick(state, NO_COLUMNS);
  if (!isEqual(columns, NO_COLUMNS)) state.earlierColumns = { headers: state.headers, columns };
  Object.assign(state, NO_LAYOUT, { headers: [], sheets: [] });
}

function reuseColumns(headers) {
  const earlier = state.earlierColumns;
  state.earlierColumns = null;
  if (current.currentWeek() || !isEqual(earlier?.headers, headers)) return false;
  Object.assign(state, earlier.columns);
  return true;
}

function chooseFiles(chosen, input, isAdded) {
  if (!chosen.length) return;
  reading = panel.run("file", async () => {
    const added = await files.readChosenFiles(chosen, input);
    if (isAdded)
      state.files = files.mergeFiles(
        state.files.filter((file) => !file.hasChanged),
        added,
      );
    else {
      forgetLayout();
      current.chooseFiles(added);
    }
    // A download that is waiting for these files will score them.
    if (panel.isRunning("download")) return;
    if (current.currentWeek()) score();
    else rescore();
  });
}

/** Shows a stored week, or with none, an empty form. */
function showWeek(week) {
  panel.stop("score", "download");
  forgetLayout();
  current.leaveWeek();
  Object.assign(state, { files: [], pasted: "", puzzle: "", candidates: [] });
  showScored(null);
  if (!week) return;
  current.openWeek(week);
  score();
}

const openedEntry = () => state.opened && state.scored.board.results.find(({ key }) => key === state.opened.key);

function openEntry(entry) {
  state.opened = entry && { key: entry.key, draft: {} };
  fetchDetail();
}

function fetchDetail() {
  panel.stop("open");
  panel.set({ detail: null });
  const entry = openedEntry();
  if (!entry) return;
  panel.run("open", async (call) => {
    const { results } = await state.scored.upload(call, { detail_row: entry.row });
    panel.set({ detail: results.find(({ row, file }) => row === entry.row && file === entry.file) });
  });
}

/** Scrolls to the open entry, which a correction can move far up or down the table. */
function scrollToOpened() {
  const entry = openedEntry();
  if (!entry) return;
  panel.set({ rowsShown: Math.max(state.rowsShown, inOrderOfRank(state.scored.board.results).indexOf(entry) + 1) });
  const name = byId(`entry-${entry.key}`);
  name.focus({ preventScroll: true });
  name.closest("tr").scrollIntoView();
}

/** Replaces the correction `earlier` with `correction`. Either may be missing. */
function replaceCorrection(description, earlier, correction) {
  const isKept = ({ entry }) => ![earlier, correction].some((other) => isEqual(other?.entry, entry));
  if (state.opened) state.opened.draft = {};
  updateWeek(description, shownWeek(), ({ corrections }) => ({
    corrections: [...corrections.filter(isKept), correction].filter(Boolean),
  }));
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
  setAccepted(words, isAccepted) {
    const description = `${formatList(words.map((word) => `“${word}”`))} ${isAccepted ? "will" : "will not"} be accepted.`;
    updateWeek(description, shownWeek(), ({ accepted }) => ({
      accepted: [...accepted.filter((word) => !words.includes(word)), ...(isAccepted ? words : [])],
    }));
  },
  acceptInEntry(word) {
    actions.setAccepted([word], true);
    score(scrollToOpened);
  },
  correct({ original, correction }, changes) {
    const description = `The entry of “${original.id || "(no name)"}” was ${changes.drop ? "dropped" : "corrected"}.`;
    replaceCorrection(description, correction, { frames: {}, ...correction, entry: original, ...changes });
  },
  removeCorrection: (correction) => replaceCorrection("The correction was removed.", correction, null),
  makeEntry(row) {
    const { original, correction } = row;
    const isOnlyDropped =
      correction && !correction.name && !Object.keys(correction.frames).length && !original.isSetAside;
    state.opened = { key: row.key, draft: {} };
    replaceCorrection(
      `Row ${row.row} now counts.`,
      correction,
      !isOnlyDropped && { frames: {}, ...correction, entry: original, drop: false },
    );
  },
  applyRemedy({ frame_columns, word_columns, ...others }) {
    panel.set({ ...others, wordColumns: frame_columns ?? word_columns ?? state.wordColumns });
    score();
  },
  downloadTidySheet: () => download("entries", "entries.csv"),
  showMore: () => panel.set({ rowsShown: state.rowsShown + ROWS_PER_PAGE }),
  toggle: (entry) => openEntry(state.opened?.key === entry.key ? null : entry),
  reveal(entry) {
    openEntry(entry);
    scrollToOpened();
  },
};

function draw({ progress, scored }) {
  drawForm(state, actions);
  const isWorking = panel.isRunning("score") || panel.isRunning("download");
  setText("sending", !isWorking ? "" : progress < 1 ? `Sending, ${Math.floor(progress * 100)}%` : "Scoring…");
  byId("leaderboard").hidden = !scored;
  if (!scored) return;
  byId("stale").hidden = isCurrent();
  byId("leaderboard").classList.toggle("stale", !byId("stale").hidden);
  drawStorageWarning("corrections-unsaved", storedSeason, "corrections");
  drawLeaderboard(state, actions);
}

storedSeason.onChange(() => {
  current.followStoredWeek();
  if (current.currentWeek()) files.storeContents(state.files);
  // Scoring stores its own inputs and round, which must not start it again.
  if (state.scored && !isCurrent()) score();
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
panel.on("entries-form", "submit", () => score());
panel.on("accept-form", "submit", () =>
  panel.run("accept", async () => {
    const { request, board } = state.scored;
    const words = readWordsToAccept(
      state.toAccept,
      findWeek(request.week.key)?.accepted ?? [],
      findLexicon(board.lexicon).alphabet,
    );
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
// The question that this may ask is not awaited, or the panel would say that it is waiting for the service.
panel.on("to-season", "click", () => withCurrent(() => void season.addShownWeek()));
