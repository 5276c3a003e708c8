// Score entries: upload a file, review the rejected words, and download the leaderboard.

import { ServiceError } from "./api.js";
import { byId, element, explain, plural, save, splitList } from "./dom.js";
import { Panel } from "./panel.js";

export const panel = new Panel("entries");
const PAGE = 200;
const WORDS_SHOWN = 500;
const form = byId("entries-form");
const allowed = new Set();
let file = null;
let scored = null; // the request behind the leaderboard on show
let rowsToShow = [];

export async function open() {
  showFieldsForPuzzle();
  if (scored) await score();
}

function showFieldsForPuzzle() {
  const kind = byId("puzzle-kind").value;
  const labels = { seed: "Seed", racks: "Racks, with commas between", cards: "Cards, with spaces between" };
  byId("puzzle-label").textContent = labels[kind.split(" ")[1]];
  for (const label of form.querySelectorAll("[data-for]")) {
    label.hidden = label.control.disabled = !kind.startsWith(label.dataset.for);
  }
}

function request() {
  const [game, by] = byId("puzzle-kind").value.split(" ");
  const fields = Object.fromEntries([...new FormData(form)].filter(([, text]) => text.trim()));
  const puzzle = byId("puzzle").value.trim();
  // With commas between racks, a space may stand inside one.
  const isList = by === "cards" || (by === "racks" && !puzzle.includes(","));
  const query = {
    ...fields,
    [by]: isList ? splitList(puzzle).join() : puzzle,
    allow: [...allowed].join() || undefined,
    deny: fields.deny && splitList(fields.deny).join(),
    word_columns: fields.word_columns?.split("\n"),
  };
  return { path: `v1/${game}/entries/import`, query, file };
}

async function upload({ path, query, file }) {
  const sending = byId("sending");
  const [text, bar] = sending.children;
  const onProgress = (share) => {
    text.textContent = share < 1 ? `Sending, ${Math.floor(share * 100)}%` : "Scoring…";
    if (share < 1) bar.value = share;
    else bar.removeAttribute("value");
  };
  onProgress(0);
  sending.hidden = false;
  try {
    return await panel.call(path, { query, file, onProgress });
  } finally {
    sending.hidden = true;
  }
}

async function score() {
  if (!file) throw new ServiceError("Choose a file first.");
  const asked = request();
  try {
    showLeaderboard(await upload(asked));
    scored = asked;
  } catch (error) {
    byId("leaderboard").hidden = true;
    if (error.message.includes("_column")) byId("more-options").open = true;
    throw error;
  }
}

function showLeaderboard(board) {
  const { id, claimed, words } = board.columns;
  byId("summary").textContent =
    `${plural(board.count, "entry", "entries")}, ${board.failed} unreadable. ` +
    `The best possible total is ${board.best_total}.`;
  byId("columns").textContent =
    `Columns used. Entrant: ${id ?? "row numbers"}. Claimed total: ${claimed ?? "none"}. ` +
    `Words: ${words.join(", ")}.`;

  byId("warnings").replaceChildren(...board.warnings.map(({ detail }) => element("p", { className: "error" }, detail)));

  const allowable = new Set(board.allowable_words);
  const unknown = board.rejected_words.filter(({ word }) => allowable.has(word) && !allowed.has(word));
  const boxes = [
    ...[...allowed].map((word) => wordBox(word, "allowed")),
    ...unknown.slice(0, WORDS_SHOWN).map(({ word, count }) => wordBox(word, count)),
  ];
  if (unknown.length > WORDS_SHOWN) boxes.push(`and ${plural(unknown.length - WORDS_SHOWN, "rarer one")}`);
  byId("rejected-words").replaceChildren(...boxes);
  byId("review").hidden = !boxes.length;

  const last = Number.MAX_SAFE_INTEGER;
  rowsToShow = [...board.results].sort((a, b) => (a.rank ?? last) - (b.rank ?? last));
  byId("results").replaceChildren();
  showMoreRows();
  byId("leaderboard").hidden = false;
}

function wordBox(word, note) {
  const box = element("input", { type: "checkbox", checked: allowed.has(word) });
  box.onchange = () => (box.checked ? allowed.add(word) : allowed.delete(word));
  return element("label", { className: "check" }, box, `${word} (${note})`);
}

function showMoreRows() {
  byId("results").append(...rowsToShow.splice(0, PAGE).map(resultRow));
  byId("more-results").hidden = !rowsToShow.length;
}

function resultRow(result) {
  const notes = [
    result.status !== "scored" && `Row ${result.row} ${result.status === "failed" ? "failed" : "is superseded"}`,
    result.error?.detail,
    ...(result.rejected ?? []).map((each) => (each.frame ? `Frame ${each.frame}: ` : "") + explain(each)),
    ...result.notes.map(({ detail }) => detail.replace(/\.$/, "")),
  ];
  const wrong = result.claim_correct === false;
  return element(
    "tr",
    {},
    [result.rank, result.id, result.total].map((cell) => element("td", {}, cell)),
    element("td", { className: wrong ? "bad" : "" }, result.claimed, wrong && " (wrong)"),
    element("td", {}, notes.filter(Boolean).join(". ")),
  );
}

// Copied at once: a browser refuses to send a file that has since been saved again.
async function takeFile() {
  const [chosen] = byId("file").files;
  file = chosen ? new File([await chosen.arrayBuffer()], chosen.name) : null;
}

panel.section.addEventListener("dragover", (event) => {
  event.preventDefault();
  byId("drop").classList.add("over");
});
panel.section.addEventListener("dragleave", () => byId("drop").classList.remove("over"));
panel.section.addEventListener("drop", (event) => {
  byId("drop").classList.remove("over");
  if (!event.dataTransfer.files.length) return;
  event.preventDefault();
  byId("file").files = event.dataTransfer.files;
  panel.run(takeFile);
});
byId("puzzle-kind").onchange = () => {
  allowed.clear();
  byId("leaderboard").hidden = true;
  showFieldsForPuzzle();
};
byId("more-results").onclick = showMoreRows;
panel.on("file", "change", takeFile);
panel.on("entries-form", "submit", score);
panel.on("download", "click", async () => {
  save(await upload({ ...scored, query: { ...scored.query, format: "csv" } }), "leaderboard.csv");
});
