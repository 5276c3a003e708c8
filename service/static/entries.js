// Score entries. The leaderboard is kept with the request that made it, so that it is marked
// whenever the settings say something else, and every download is made from the settings.

import { byId, element, fill, save, say, takeFiles } from "./dom.js";
import { drawColumns, drawResults, drawSkipped, drawWarnings, wordBoxes } from "./leaderboard.js";
import { Panel } from "./panel.js";
import { cardPoints } from "./quiddler.js";
import * as season from "./season.js";
import { fold, plural, Problem, readCards, readRacks, readSeed, splitList } from "./wording.js";

const PAGE = 200;
const FOUND_BY_ITSELF = { sheet: "", encoding: "", id_column: "", claimed_column: "", wordColumns: null, headers: [], sheets: [] };
const PUZZLE_LABELS = { seed: "Seed", racks: "Racks, with commas between", cards: "Cards" };
const state = {
  rules: null,
  file: null,
  pasted: "",
  kind: "bowling seed",
  puzzle: "",
  size: "10",
  duplicates: "all",
  order: "given",
  min_length: "2",
  deny: "",
  ...FOUND_BY_ITSELF,
  ticked: { competition: "", words: [] },
  scored: null, // {request, board}
  opened: null, // {row, result, points}
  shown: PAGE,
  sent: 0,
  isDragging: false,
};
const panel = new Panel("entries-panel", state, draw, rescore);
// A file that has just been chosen may still be being read when a button is pressed.
let reading = null;

export function open({ rules }) {
  panel.open({ rules });
  season.open();
}

export function scoreEntriesOn(racks) {
  panel.set({ kind: "bowling racks", puzzle: racks.join(", "), wordColumns: null });
  byId("file").focus();
}

// A browser adds "(1)" to the name of a second download.
const nameOf = (file) => file?.name.replace(/ ?\(\d+\)(?=\.\w+$)/, "") ?? "";
const competitionOf = ({ kind, puzzle, size, file }) => JSON.stringify([kind, puzzle.trim(), size, nameOf(file)]);
const ticksOf = (state) => (state.ticked.competition === competitionOf(state) ? state.ticked.words : []);
const refusedOf = ({ deny }) => splitList(fold(deny));

function request() {
  const { file, pasted, kind, puzzle, size, wordColumns } = state;
  const [game, by] = kind.split(" ");
  if (!file && !pasted.trim()) throw new Problem("Choose a file first, or paste the entries.");
  if (wordColumns?.includes("")) throw new Problem("Choose a column for each list under “Columns of words”.");
  const refused = refusedOf(state);
  const stranger = refused.find((word) => /[^\p{L}]/u.test(word));
  if (stranger) throw new Problem(`“${stranger}” is not a word. Type letters only.`, { field: "deny" });
  const query = {
    [by]: String({ seed: readSeed, racks: readRacks, cards: readCards }[by](puzzle, "puzzle")),
    ...(game === "bowling" ? { min_length: state.min_length, order: state.order } : by === "seed" && { size }),
    [game === "bowling" ? "frame_columns" : "word_columns"]: wordColumns,
    allow: ticksOf(state).filter((word) => !refused.includes(word)).join(),
    deny: refused.join(),
    ...Object.fromEntries(["duplicates", "sheet", "encoding", "id_column", "claimed_column"].map((name) => [name, state[name]])),
    ...state.rules,
  };
  const given = Object.entries(query).filter(([, value]) => value !== "");
  return { path: `v1/${game}/entries/import`, query: Object.fromEntries(given), source: file ?? pasted };
}

function isCurrent() {
  try {
    const [was, now] = [state.scored.request, request()];
    return was.source === now.source && JSON.stringify([was.path, was.query]) === JSON.stringify([now.path, now.query]);
  } catch {
    return false;
  }
}

function upload(call, { path, query, source }, more) {
  const file = source instanceof File ? source : new File([source], "entries.txt");
  panel.set({ sent: 0 });
  return call(path, { query: { ...query, ...more }, file, onProgress: (sent) => panel.set({ sent }) });
}

async function scored(call) {
  const asked = request();
  try {
    const board = await upload(call, asked);
    const sheets = asked.query.sheet ? state.sheets : board.sheets;
    panel.stop("open");
    panel.set({ scored: { request: asked, board }, headers: board.headers, sheets, opened: null, shown: PAGE });
  } catch (error) {
    if (error.headers) {
      byId("more-options").open = true;
      panel.set({ headers: error.headers });
    }
    throw error;
  }
}

function score() {
  panel.stop("download");
  panel.run("score", async (call) => {
    await reading;
    await scored(call);
  });
}

function rescore() {
  if (state.scored && !isCurrent()) score();
}

/** Runs `use` on a leaderboard that matches the settings, and is the one on show. */
function withCurrent(use) {
  panel.stop("score");
  panel.run("download", async (call) => {
    await reading;
    if (!isCurrent()) await scored(call);
    await use(call, state.scored);
  });
}

function download(format, name) {
  withCurrent(async (call, { request }) => save(await upload(call, request, { format }), name));
}

function choose(files) {
  reading = panel.run("file", async () => {
    const [file] = await takeFiles(files, byId("file")).catch(() => {
      throw new Problem("That file cannot be read. Choose it again.");
    });
    if (!file) return;
    panel.set({ ...(nameOf(file) === nameOf(state.file) ? {} : FOUND_BY_ITSELF), file, pasted: "" });
    if (!panel.isRunning("download")) rescore();
  });
}

const actions = {
  tick(word, isAllowed) {
    const words = [...ticksOf(state).filter((each) => each !== word), ...(isAllowed ? [word] : [])];
    panel.set({ ticked: { competition: competitionOf(state), words } });
  },
  chooseWordColumns: (wordColumns) => panel.set({ wordColumns }),
  takeRemedy({ frame_columns, word_columns, ...others }) {
    panel.set({ ...others, wordColumns: frame_columns ?? word_columns ?? state.wordColumns });
    score();
  },
  showMore: () => panel.set({ shown: state.shown + PAGE }),
  toggleRow(row) {
    panel.stop("open");
    panel.set({ opened: state.opened?.row === row ? null : { row } });
    if (!state.opened) return;
    panel.run("open", async (call) => {
      const { results } = await upload(call, state.scored.request, { detail_row: row });
      const result = results.find((each) => each.row === row);
      panel.set({ opened: { row, result, points: result.hand && (await cardPoints(call)) } });
    });
  },
};

function draw({ kind, file, sent, isDragging, scored, opened, shown, deny }) {
  say("puzzle-label", PUZZLE_LABELS[kind.split(" ")[1]]);
  for (const part of panel.section.querySelectorAll("[data-for]")) part.hidden = !kind.startsWith(part.dataset.for);
  say("file-name", file ? `Chosen: ${file.name}` : "");
  byId("drop").classList.toggle("over", isDragging);
  const isWorking = panel.isRunning("score") || panel.isRunning("download");
  say("sending", !isWorking ? "" : sent < 1 ? `Sending, ${Math.floor(sent * 100)}%` : "Scoring…");
  drawColumns(state, actions);

  byId("leaderboard").hidden = !scored;
  if (!scored) return;
  const { board } = scored;
  const isStale = !isCurrent();
  byId("leaderboard").classList.toggle("stale", isStale);
  byId("stale").hidden = !isStale;
  fill("warnings", [board], () => drawWarnings(board, actions));
  say("summary", `${plural(board.count, "entry", "entries")}, ${board.failed} unreadable. The best possible total is ${board.best_total}.`);
  fill("columns", [scored], used);
  const ticks = ticksOf(state);
  fill("rejected-words", [board, ticks.join(), deny], () => wordBoxes(board, ticks, refusedOf(state), actions));
  byId("review").hidden = !byId("rejected-words").hasChildNodes();
  fill("ranked", [board, shown, opened], () => drawResults(board, shown, opened, actions));
  drawSkipped(board);
}

function used({ request, board: { racks, cards, lexicon, sheet, columns } }) {
  const lines = {
    [racks ? "Racks" : "Cards"]: (racks ?? cards).join(" ").toUpperCase(),
    "Word list": lexicon + (request.query.family_safe ? ", family-safe" : ""),
    Refused: request.query.deny?.replaceAll(",", ", "),
    Sheet: sheet,
    Entrant: columns.id ?? "row numbers",
    "Claimed total": columns.claimed ?? "none",
    Words: columns.words.join(", "),
  };
  return Object.entries(lines).map(([name, text]) => text && element("div", {}, element("b", {}, `${name}: `), text));
}

panel.on("entries-panel", "dragover", (event) => (event.preventDefault(), panel.set({ isDragging: true })));
panel.on("entries-panel", "dragleave", () => panel.set({ isDragging: false }));
panel.on("entries-panel", "drop", (event) => {
  panel.set({ isDragging: false });
  if (!event.dataTransfer.files.length) return;
  event.preventDefault();
  choose(event.dataTransfer.files);
});
panel.on("file", "change", ({ target }) => choose(target.files));
panel.on("pasted", "input", () => state.file && Object.assign(state, FOUND_BY_ITSELF, { file: null }));
panel.on("puzzle-kind", "input", () => (state.wordColumns = null));
panel.on("sheet", "input", () => Object.assign(state, FOUND_BY_ITSELF, { sheets: state.sheets }));
panel.on("entries-panel", "change", ({ target }) => target.type !== "file" && rescore());
panel.on("entries-form", "submit", score);
panel.on("change-columns", "click", () => {
  byId("more-options").open = true;
  byId("id-column").focus();
});
panel.on("download", "click", () => download("csv", "leaderboard.csv"));
panel.on("markdown", "click", () => download("markdown", "leaderboard.md"));
panel.on("to-season", "click", () =>
  withCurrent((_, { board }) => {
    // It is the same round after a late entry, or after the seed is corrected; but not on another sheet.
    const sources = [competitionOf(state), state.file?.lastModified ?? state.pasted].map((each) => `${board.sheet} ${each}`);
    season.addRound(sources, state.sheets.length > 1 ? board.sheet : season.stemOf(state.file?.name ?? "Pasted"), board.results);
  }),
);
