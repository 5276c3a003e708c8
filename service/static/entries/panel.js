// Score entries. The leaderboard is kept with the request that made it, so that it is marked
// whenever the settings say something else, and every download is made from the settings.

import * as corrections from "./corrections.js";
import { button, byId, element, render, saveFile, setText } from "../shared/dom.js";
import { scoreSheet, TOO_MANY } from "./entry.js";
import { drawColumns, drawResults, drawSkipped, drawUnmatched, inOrderOfRank, wordBoxes } from "./leaderboard.js";
import { Panel } from "../shared/panel.js";
import { aliasesInQuery, readWordsToAccept, requestOf, sourcesOf } from "./request.js";
import * as rounds from "./rounds.js";
import { readsAlike, scoreWeek } from "./scoring.js";
import * as season from "./season.js";
import { pastedSource, placeOf, printOf, stemOf, withChosen } from "./sources.js";
import { drawStorageWarning } from "../shared/storage_warning.js";
import { drawWarnings } from "./warnings.js";
import { parseBoardLink } from "../shared/board_links.js";
import { fold, plural, splitList } from "../shared/text.js";

const PAGE = 200;
const NO_COLUMNS = { id_column: "", claimed_column: "", wordColumns: null };
const FOUND_BY_ITSELF = { ...NO_COLUMNS, sheet: "", encoding: "", headers: [], sheets: [] };
const PUZZLE_LABELS = { seed: "Seed", racks: "Racks, with commas between", cards: "Cards" };
const state = {
  rules: null,
  chosen: [], // {file, print}
  pasted: "",
  pastedSource: null,
  kind: "bowling seed",
  puzzle: "",
  board: null, // {puzzle, allow}, from the address or from Set a puzzle
  size: "10",
  duplicates: "all",
  order: "given",
  min_length: "2",
  deny: "",
  toAccept: "",
  ...FOUND_BY_ITSELF,
  earlierColumns: null, // {headers, columns}, as they were chosen for the files before these
  scored: null, // from scoreWeek
  opened: null, // {key, draft}
  detail: null, // the opened entry's result, in full
  showsTexts: false,
  shown: PAGE,
  sent: 0,
  isDragging: false,
};
const panel = new Panel("entries-panel", state, draw, rescore);
// A file that has just been chosen may still be being read when a button is pressed.
let reading = null;
// The address's board is taken once, so that coming back does not undo what was typed since.
let boardInAddress = null;

export function open({ seed, racks, allow, rules }) {
  const board = JSON.stringify([seed, racks, allow]);
  if ((seed || racks) && board !== boardInAddress) takeBoard({ seed, racks: racks?.split(","), allow });
  boardInAddress = board;
  panel.open({ rules });
  season.open();
}

export function scoreEntriesOn(racks, allow = []) {
  takeBoard({ racks, allow });
  byId("file").focus();
}

function takeBoard({ seed, racks, allow }) {
  const puzzle = racks?.join(", ") ?? seed;
  panel.stop("score", "download");
  panel.set({ kind: racks ? "bowling racks" : "bowling seed", puzzle, board: { puzzle, allow }, wordColumns: null });
}

function isCurrent() {
  try {
    const [was, now] = [state.scored.request, requestOf(state)];
    return readsAlike(was, now) && JSON.stringify(was.corrections) === JSON.stringify(now.corrections);
  } catch {
    return false;
  }
}

function upload(call, { path, query, layout, files }, more) {
  panel.set({ sent: 0 });
  return call(path, { query: { ...query, ...layout, ...more }, files, onProgress: (sent) => panel.set({ sent }) });
}

async function scoreNow(call) {
  let scored;
  try {
    scored = await scoreWeek((request) => upload(call, request), requestOf(state), state.scored);
  } catch (error) {
    if (!error.headers) throw error;
    if (restoreColumns(error.headers)) return scoreNow(call);
    byId("more-options").open = true;
    panel.set({ headers: error.headers });
    throw error;
  }
  if (restoreColumns(scored.board.headers)) return scoreNow(call);
  show(scored);
}

function show(scored) {
  const { request, board } = scored;
  const before = state.scored?.request;
  const isSameReading = before && JSON.stringify([before.week, before.layout]) === JSON.stringify([request.week, request.layout]);
  const sheets = request.layout.sheet ? state.sheets : board.sheets;
  panel.set({ scored, headers: board.headers, sheets, ...(!isSameReading && { opened: null, shown: PAGE }) });
  fetchDetail();
  const name = sheets.length > 1 && board.sheet ? board.sheet : stemOf(request.names[0]);
  const origin = { puzzle: (board.racks ?? board.cards).join(" "), entries: [request.week.entries, board.sheet].filter(Boolean).join(" ") };
  season.show(rounds.roundOf(name, board.results, origin));
}

function score(then) {
  panel.stop("download");
  panel.run("score", async (call) => {
    await reading;
    await scoreNow(call);
    then?.();
  });
}

function rescore() {
  // A job under way is for the settings as they were, even if they are now back to those on show.
  if (panel.isRunning("score") || (state.scored && !isCurrent())) return score();
  // So is any error.
  panel.stop("score");
  panel.draw();
}

/** Runs `use` on a leaderboard that matches the settings, and is the one on show. */
function withCurrent(use) {
  panel.stop("score");
  panel.runOnce("download", async (call) => {
    await reading;
    if (!isCurrent()) await scoreNow(call);
    await use(call, state.scored);
  });
}

function download(format, name) {
  withCurrent(async (call, { sent }) => saveFile(await upload(call, sent, { format }), name));
}

function downloadTidy() {
  withCurrent(async (call, { request, tidy }) => saveFile(tidy ?? (await upload(call, request, { format: "entries" })), "entries.csv"));
}

/** What was chosen for some files says nothing of others, unless they turn out to have the same headers. */
function setSources(changes) {
  if (printOf(sourcesOf({ ...state, ...changes })) !== printOf(sourcesOf(state))) {
    const { headers, id_column, claimed_column, wordColumns } = state;
    if (id_column || claimed_column || wordColumns) state.earlierColumns = { headers, columns: { id_column, claimed_column, wordColumns } };
    Object.assign(state, FOUND_BY_ITSELF);
  }
  panel.set(changes);
}

function restoreColumns(headers) {
  const earlier = state.earlierColumns;
  state.earlierColumns = null;
  if (JSON.stringify(earlier?.headers) !== JSON.stringify(headers)) return false;
  Object.assign(state, earlier.columns);
  return true;
}

function choose(files, input, earlier = []) {
  if (!files.length) return;
  reading = panel.run("file", async () => {
    setSources({ chosen: await withChosen(earlier, files, input) });
    // A download that is waiting for this file will score it.
    if (!panel.isRunning("download")) rescore();
  });
}

function removeFile(source) {
  panel.stop("score");
  setSources({ chosen: state.chosen.filter((each) => each !== source) });
  if (sourcesOf(state).length) rescore();
}

const openedEntry = () => state.opened && state.scored.board.results.find(({ key }) => key === state.opened.key);

function openEntry(entry) {
  panel.set({ opened: entry && { key: entry.key, draft: {} } });
  fetchDetail();
}

function fetchDetail() {
  panel.stop("open");
  panel.set({ detail: null });
  const { sentRow, file } = openedEntry() ?? {};
  if (!sentRow) return;
  panel.run("open", async (call) => {
    const { results } = await upload(call, state.scored.sent, { detail_row: sentRow });
    panel.set({ detail: results.find((each) => each.row === sentRow && (!each.file || each.file === file)) });
  });
}

// A correction can move an entry far up or down the table.
function goToOpened() {
  const entry = openedEntry();
  if (!entry) return;
  panel.set({ shown: Math.max(state.shown, inOrderOfRank(state.scored.board.results).indexOf(entry) + 1) });
  const name = byId(`entry-${entry.key}`);
  name.focus({ preventScroll: true });
  name.closest("tr").scrollIntoView();
}

const weekOnShow = () => state.scored.request.week;

const actions = {
  tick: (words, isAccepted) => corrections.accept(weekOnShow(), words, isAccepted),
  acceptInEntry(word) {
    actions.tick([word], true);
    score(goToOpened);
  },
  correct(entry, correction) {
    state.opened.draft = {};
    corrections.correct(weekOnShow(), entry.correction, correction);
    score(goToOpened);
  },
  forget: (correction) => corrections.correct(weekOnShow(), correction, null),
  chooseWordColumns: (wordColumns) => panel.set({ wordColumns }),
  takeRemedy({ frame_columns, word_columns, ...others }) {
    panel.set({ ...others, wordColumns: frame_columns ?? word_columns ?? state.wordColumns });
    score();
  },
  downloadTidy,
  showMore: () => panel.set({ shown: state.shown + PAGE }),
  toggle: (entry) => openEntry(state.opened?.key === entry.key ? null : entry),
  reveal(entry) {
    openEntry(entry);
    goToOpened();
  },
};

function draw({ kind, chosen, sent, isDragging, scored }) {
  setText("puzzle-label", PUZZLE_LABELS[kind.split(" ")[1]]);
  for (const part of panel.section.querySelectorAll("[data-for]")) part.hidden = !kind.startsWith(part.dataset.for);
  byId("chosen").hidden = !chosen.length;
  render("file-name", [chosen], () => chosen.map(chosenFile));
  byId("drop").classList.toggle("over", isDragging);
  const isWorking = panel.isRunning("score") || panel.isRunning("download");
  setText("sending", !isWorking ? "" : sent < 1 ? `Sending, ${Math.floor(sent * 100)}%` : "Scoring…");
  drawColumns(state, actions);
  byId("leaderboard").hidden = !scored;
  if (scored) drawLeaderboard(state);
}

function chosenFile(source) {
  const { name } = source.file;
  return element("li", {}, element("b", {}, name), " ", button("Remove", () => removeFile(source), { className: "link", ariaLabel: `Remove the file ${name}` }));
}

function drawLeaderboard({ scored, opened, detail, shown, showsTexts, deny }) {
  const { request, board, unmatched } = scored;
  const isStale = !isCurrent();
  byId("leaderboard").classList.toggle("stale", isStale);
  byId("stale").hidden = !isStale;
  drawStorageWarning("corrections-unsaved", corrections.kept, "corrections");
  render("warnings", [board], () => [drawWarnings(board.warnings, actions), drawUnmatched(unmatched, actions)]);
  setText("summary", `${plural(board.count, "entry", "entries")}, ${board.failed} unreadable. The best possible total is ${board.best_total}.`);
  render("columns", [scored], used);
  const words = { ticks: corrections.changesTo(request.week).accepted, given: request.given, refused: splitList(fold(deny)) };
  render("rejected-words", [board, words.ticks.join(), deny], () => wordBoxes(board, words, actions));
  const hasTexts = board.results.some((result) => "text" in result);
  setText("how-to-correct", hasTexts ? "Press a name to see that entry beside what was written, and to correct it." : TOO_MANY);
  byId("shows-texts").closest("label").hidden = !hasTexts;
  render("ranked", [board, shown, opened, showsTexts], () => drawResults(board, state, actions));
  if (byId("entry-sheet")) render("entry-sheet", [detail], () => detail && scoreSheet(detail, placeOf(openedEntry())));
  drawSkipped(board);
}

function used({ request, board: { racks, cards, lexicon, sheet, columns, results } }) {
  const merged = Object.entries(rounds.kept.value.aliases).filter(([, meant]) => results.some(({ id }) => id === meant));
  const lines = {
    [racks ? "Racks" : "Cards"]: (racks ?? cards).join(" ").toUpperCase(),
    "Word list": lexicon + (request.query.family_safe ? ", family-safe" : ""),
    Refused: request.query.deny?.replaceAll(",", ", "),
    Files: request.names.length > 1 && request.names.join(", "),
    Sheet: sheet,
    Entrant: columns.id ?? "row numbers",
    "One person, as the season has it": merged.map((names) => names.join(" and ")).join("; "),
    "Claimed total": columns.claimed ?? "none",
    Words: columns.words.join(", "),
  };
  return Object.entries(lines).map(([name, text]) => text && element("div", {}, element("b", {}, `${name}: `), text));
}

// These change in other tabs too.
corrections.kept.onChange(rescore);
rounds.kept.onChange(() => {
  // Only for its aliases: scoring changes the season too, when a round follows its leaderboard.
  if (state.scored && String(state.scored.request.query.alias) !== String(aliasesInQuery())) rescore();
});
panel.on("entries-panel", "dragover", (event) => (event.preventDefault(), panel.set({ isDragging: true })));
panel.on("entries-panel", "dragleave", () => panel.set({ isDragging: false }));
panel.on("entries-panel", "drop", (event) => {
  panel.set({ isDragging: false });
  if (!event.dataTransfer.files.length) return;
  event.preventDefault();
  choose(event.dataTransfer.files, byId("file"));
});
panel.on("file", "change", ({ target }) => choose(target.files, target));
panel.on("more-files", "change", ({ target }) => choose(target.files, target, state.chosen));
panel.on("add-file", "click", () => byId("more-files").click());
panel.on("pasted", "input", ({ target: { value } }) => setSources({ pasted: value, pastedSource: pastedSource(value) }));
panel.on("puzzle", "input", ({ target }) => {
  const linked = parseBoardLink(target.value);
  if (linked) state.kind = linked.racks ? "bowling racks" : "bowling seed";
});
panel.on("puzzle-kind", "input", () => (state.wordColumns = null));
panel.on("sheet", "input", () => Object.assign(state, FOUND_BY_ITSELF, { sheets: state.sheets }));
panel.on("entries-form", "change", ({ target }) => target.type !== "file" && rescore());
panel.on("entries-form", "submit", () => score());
panel.on("accept-form", "submit", () =>
  panel.run("accept", async () => {
    actions.tick(readWordsToAccept(state.toAccept, corrections.changesTo(weekOnShow()).accepted), true);
    panel.set({ toAccept: "" });
  }),
);
panel.on("change-columns", "click", () => {
  byId("more-options").open = true;
  byId("id-column").focus();
});
panel.on("download", "click", () => download("csv", "leaderboard.csv"));
panel.on("markdown", "click", () => download("markdown", "leaderboard.md"));
panel.on("tidy", "click", downloadTidy);
panel.on("to-season", "click", () => withCurrent(season.addWeekOnShow));
