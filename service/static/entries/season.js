// The season's section of Score entries: its rounds, its standings and its backup.

import { address } from "../shared/address.js";
import {
  askDialog,
  button,
  byId,
  copyFiles,
  element,
  linkButton,
  render,
  saveFile,
  setText,
  table,
} from "../shared/dom.js";
import { formerDefaultLexicon, loadLexicons } from "../shared/lexicons.js";
import { Panel } from "../shared/panel.js";
import { Problem } from "../shared/problems.js";
import { isEqual, newKey } from "../shared/storage.js";
import { drawStorageWarning } from "../shared/storage_warning.js";
import { formatList, plural } from "../shared/text.js";
import { restoreBackup, saveBackup } from "./backup.js";
import { stemOf } from "./files.js";
import { joinMigratedWeeks } from "./migration.js";
import * as rounds from "./rounds.js";
import { warningElements } from "./warnings.js";
import { allWeeks, findWeek, storedSeason, updateSeason, updateWeek } from "./weeks.js";

const MAX_ROWS_SHOWN = 500;
const MAX_NAMES_SHOWN = 30;
const BEST_PATTERN = /^([1-9]\d?|)$/;
const state = {
  best: String(storedSeason.value.best ?? ""),
  toExclude: "",
  standings: null,
  shown: null, // the week on the leaderboard, with that leaderboard as its `round`
  renaming: null, // a week's key
  restored: "",
};
const panel = new Panel("season", state, draw, addUp);
let adding = Promise.resolve();

export function open() {
  panel.open({});
  const migrated = allWeeks().filter(({ isUnjoined }) => isUnjoined);
  if (!migrated.length) return;
  panel.run("migrate", async (call) => {
    await loadLexicons();
    const { lexicon = formerDefaultLexicon(), family_safe } = address().rules;
    updateSeason(null, await joinMigratedWeeks(call, migrated, { lexicon, family_safe }));
  });
}

/**
 * Records which week is on the leaderboard (null for none). If that week is a round, and the round matched the
 * previous leaderboard, the round takes the new totals. After a change of file or puzzle the setter must update it.
 */
export function showWeek(week) {
  const before = state.shown;
  state.shown = week;
  const round = findWeek(week?.key)?.round;
  const sourcesOf = ({ key, puzzle, files, pasted }) => [key, puzzle, files, pasted];
  const matchedBefore =
    round && before && isEqual(sourcesOf(before), sourcesOf(week)) && rounds.haveSameTotals(round, before.round);
  const shouldUpdate = matchedBefore || (round && rounds.haveSameTotals(round, week.round));
  // This needs no undo step: undoing the correction or setting restores the whole week, with its round.
  if (shouldUpdate && !isEqual(round, week.round)) updateWeek(null, week, () => ({ round: week.round }));
  panel.draw();
}

export async function addShownWeek() {
  if (!findWeek(state.shown.key)?.round) await queueRound(state.shown);
  byId("in-season").scrollIntoView({ block: "nearest" });
}

/** Adds rounds one at a time, since each may ask a question. */
function queueRound(week) {
  adding = adding.then(() => addRound(week)).catch(reportError);
  return adding;
}

async function addRound(week) {
  const { similar, reason } = rounds.findSimilarRound(week) ?? {};
  if (!similar) return rounds.addRound(week);
  setText("round-likeness", `You are adding “${week.name}”. The season's round “${similar.name}” has ${reason}.`);
  setText("round-namesakes", describeNamesakes(rounds.findNamesakes(week)));
  if (!(await askDialog("round-dialog"))) return;
  // Another tab may have removed the round meanwhile.
  if (findWeek(similar.key)?.round && byId("round-dialog").returnValue === "replace")
    rounds.replaceRound(similar, week);
  else rounds.addRound(week);
}

function describeNamesakes(names) {
  if (!names.length) return "";
  const shown = names.slice(0, MAX_NAMES_SHOWN).map((name) => `“${name}”`);
  if (names.length > shown.length) shown.push(plural(names.length - shown.length, "other"));
  return (
    `The season already has a total on this puzzle for ${formatList(shown)}. Another round adds to it. ` +
    `For a different person with the same name, cancel, press the name and change it, as in “${names[0]} (6A)”.`
  );
}

function fetchStandings(call, format) {
  if (!BEST_PATTERN.test(state.best.trim()))
    throw new Problem("Give a number from 1 to 99, or leave it empty.", { field: "best" });
  const { aliases, exclude, best } = storedSeason.value;
  const totals = rounds.weeksInSeason().map(({ name, round }) => ({ name, results: rounds.countedResults(round) }));
  return call("v1/standings", { json: { rounds: totals, aliases, exclude, best: best ?? undefined, format } });
}

function addUp() {
  panel.run("add-up", async (call) => {
    panel.set({ standings: null });
    if (rounds.weeksInSeason().length) panel.set({ standings: await fetchStandings(call) });
  });
}

async function importLeaderboards(input) {
  const files = await copyFiles(input.files, input);
  files.sort((a, b) => stemOf(a.name).localeCompare(stemOf(b.name), "en", { numeric: true }));
  const errors = [];
  panel.runOnce("read", async (call) => {
    // A file leaves the list once it is dealt with, so that trying again adds none twice.
    for (; files.length; files.shift()) {
      const [file] = files;
      try {
        const { results } = await call("v1/leaderboards/import", { files: [file] });
        queueRound({ key: newKey(), name: stemOf(file.name), round: rounds.roundOf(results) });
      } catch (error) {
        if (!(error instanceof Problem) || error.canRetry || error.needsKey) throw error;
        errors.push(`${file.name} was left out. ${error.message}`);
      }
    }
    if (errors.length) throw new Problem(errors.join(" "));
  });
}

function draw({ standings, shown, renaming, restored }) {
  const { value, error } = storedSeason;
  drawStorageWarning("season-unsaved", storedSeason, "season");
  render("in-season", [value, shown, error], () => shown && roundStatus(shown));
  render("rounds", [value, renaming], () => rounds.weeksInSeason().map(roundItem));
  render("season-names", [value], nameItems);
  render("standings", [standings], () => standings && standingsTable(standings));
  setText("restored", restored);
  byId("season-files").hidden = !standings;
  byId("season-tools").hidden = !rounds.weeksInSeason().length;
}

function roundStatus(shown) {
  const week = findWeek(shown.key);
  if (!week?.round) return null;
  if (!rounds.haveSameTotals(week.round, shown.round)) {
    const update = button("Update the round", () => rounds.updateRound(week, shown.round));
    return element(
      "p",
      { className: "warning" },
      `The season has other totals for “${week.name}” than this leaderboard. `,
      update,
    );
  }
  const position = `This leaderboard is round ${rounds.weeksInSeason().indexOf(week) + 1} of the season, “${week.name}”. `;
  const risk = storedSeason.error ? "The browser is not saving the season. " : "A browser can lose what it stores. ";
  return [
    element(
      "p",
      {},
      position,
      linkButton("See the standings", () => panel.section.scrollIntoView()),
    ),
    element("p", { className: storedSeason.error ? "bad" : "" }, risk, button("Save a backup now", saveBackup)),
  ];
}

function roundItem(week) {
  const { key, name, round } = week;
  if (key === state.renaming) return element("li", {}, renameForm(week));
  function rename() {
    panel.set({ renaming: key });
    byId("round-name").select();
  }
  const links = [
    linkButton("Rename", rename, `Rename ${name}`),
    " ",
    linkButton("Remove", () => rounds.removeRound(week), `Remove ${name}`),
  ];
  return element("li", {}, `${name}, ${plural(round.results.length, "total")} `, links);
}

function renameForm(week) {
  const input = element("input", { id: "round-name", value: week.name, ariaLabel: "The round's name" });
  function onsubmit(event) {
    event.preventDefault();
    state.renaming = null;
    rounds.renameWeek(week, input.value);
  }
  return element("form", { className: "row", onsubmit }, input, element("button", {}, "Rename"));
}

function nameItems({ aliases, exclude }) {
  const merged = ([written, meant]) => [
    `“${written}” counts as “${meant}”. `,
    linkButton("Undo", () => rounds.separateName(written), `Keep ${written} apart`),
  ];
  const excluded = (name) => [
    `“${name}” is left out. `,
    linkButton("Undo", () => rounds.setExcluded(name, false), `Count ${name} again`),
  ];
  return [...Object.entries(aliases).map(merged), ...exclude.map(excluded)].map((item) => element("li", {}, item));
}

function standingsTable({ rounds: names, standings, warnings }) {
  const shown = standings.slice(0, MAX_ROWS_SHOWN);
  const isUncounted = ({ scores, counted }, n) => scores[n] !== null && !counted[n];
  const cells = (row) =>
    row.scores.map((score, n) =>
      isUncounted(row, n) ? element("span", { className: "uncounted" }, `(${score})`) : score,
    );
  const rows = shown.map((row) => [row.rank, row.id, row.total, ...cells(row)]);
  const hasUncounted = shown.some((row) => names.some((_, n) => isUncounted(row, n)));
  const hint = (text) => element("p", { className: "hint" }, text);
  return [
    warningElements(warnings),
    table(["Rank", "Entrant", "Total", ...names], rows),
    hasUncounted && hint("A score in brackets is not among that entrant's best, and does not count."),
    standings.length > MAX_ROWS_SHOWN && hint(`These are the first ${MAX_ROWS_SHOWN}. A download has them all.`),
  ];
}

const download = (format, name) =>
  panel.runOnce("save", async (call) => saveFile(await fetchStandings(call, format), name));

storedSeason.onChange(() => {
  Object.assign(state, { best: String(storedSeason.value.best ?? ""), restored: "" });
  addUp();
});
panel.on("saved-files", "change", ({ target }) => importLeaderboards(target));
panel.on("season", "input", ({ target }) => {
  if (target.name !== "best") return;
  const best = Number(state.best) || null;
  if (BEST_PATTERN.test(state.best.trim())) updateSeason(null, () => ({ best }));
  else addUp();
});
panel.on("exclude-form", "submit", () => {
  if (state.toExclude.trim()) rounds.setExcluded(state.toExclude.trim(), true);
  panel.set({ toExclude: "" });
});
panel.on("new-season", "click", async () => (await askDialog("season-dialog")) && rounds.startNewSeason());
panel.on("standings-csv", "click", () => download("csv", "standings.csv"));
panel.on("standings-markdown", "click", () => download("markdown", "standings.md"));
panel.on("save-backup", "click", saveBackup);
panel.on("restore-backup", "click", () => byId("backup-file").click());
panel.on("backup-file", "change", ({ target }) =>
  panel.runOnce("restore", async () => {
    panel.set({ restored: "" });
    const [file] = await copyFiles(target.files, target);
    if (file) panel.set({ restored: await restoreBackup(file) });
  }),
);
