// A season's standings, from saved leaderboards and from the one on show.

import { askDialog, button, byId, element, render, saveFile, setText, table, copyFiles } from "../shared/dom.js";
import { Panel } from "../shared/panel.js";
import * as rounds from "./rounds.js";
import { stemOf } from "./sources.js";
import { drawStorageWarning } from "../shared/storage_warning.js";
import { drawWarnings } from "./warnings.js";
import { plural } from "../shared/text.js";
import { Problem } from "../shared/problems.js";

const ROWS_SHOWN = 500;
const BEST = /^([1-9]\d?|)$/;
const { kept } = rounds;
const state = {
  best: String(kept.value.best ?? ""),
  toExclude: "",
  season: null,
  week: null, // the leaderboard on show, as a round
  renaming: null, // a round's key
  removed: null, // {round, place}
};
const panel = new Panel("season", state, draw, addUp);
let adding = Promise.resolve();

export const open = () => panel.open({});

/**
 * A round that agreed with the leaderboard on show follows its corrections. Another puzzle or another
 * file may be the start of next week's work, so then the round is only marked.
 */
export function show(week) {
  const before = state.week;
  const isSameWeek = (other) => other?.puzzle === week.puzzle && other.entries === week.entries;
  const round = isSameWeek(before) && kept.value.rounds.find((each) => isSameWeek(each) && rounds.haveSameTotals(each, before));
  state.week = week;
  if (round && !rounds.haveSameTotals(round, week)) rounds.replaceRound(round.key, week);
  panel.draw();
}

export function addWeekOnShow() {
  addInTurn(state.week).then(() => byId("in-season").scrollIntoView({ block: "nearest" }));
}

// One question at a time, and outside any job: it is not the service that is being waited for.
function addInTurn(week) {
  adding = adding.then(() => add(week)).catch(reportError);
  return adding;
}

/** Asks before it replaces a round with other totals, or adds one that may be there already. */
async function add(week) {
  const { round, likeness } = rounds.roundLike(week) ?? {};
  if (!round) return rounds.addRound(week);
  const isThere = week.puzzle && week.puzzle === round.puzzle && rounds.haveSameTotals(round, week);
  if (isThere) return rounds.replaceRound(round.key, week);
  setText("round-likeness", `You are adding “${week.name}”. The season's round “${round.name}” has ${likeness}.`);
  if (!(await askDialog("round-dialog"))) return;
  // Another tab may have removed the round meanwhile.
  const isStillThere = kept.value.rounds.some(({ key }) => key === round.key);
  if (isStillThere && byId("round-dialog").returnValue === "replace") rounds.replaceRound(round.key, week);
  else rounds.addRound(week);
}

function standings(call, format) {
  if (!BEST.test(state.best.trim())) throw new Problem("Give a number from 1 to 99, or leave it empty.", { field: "best" });
  const { aliases, exclude, best } = kept.value;
  const totals = kept.value.rounds.map(({ name, results }) => ({ name, results }));
  return call("v1/standings", { json: { rounds: totals, aliases, exclude, best: best ?? undefined, format } });
}

function addUp() {
  panel.run("add-up", async (call) => {
    panel.set({ season: null });
    if (kept.value.rounds.length) panel.set({ season: await standings(call) });
  });
}

async function read(chosen) {
  const files = await copyFiles(chosen, byId("saved-files"));
  files.sort((a, b) => stemOf(a.name).localeCompare(stemOf(b.name), "en", { numeric: true }));
  const faults = [];
  panel.runOnce("read", async (call) => {
    // Each leaves the list once it is dealt with, so that trying again adds none twice.
    for (; files.length; files.shift()) {
      const [file] = files;
      try {
        const { results } = await call("v1/leaderboards/import", { files: [file] });
        addInTurn(rounds.roundOf(stemOf(file.name), results));
      } catch (error) {
        if (!(error instanceof Problem) || error.canRetry) throw error;
        faults.push(`${file.name} was left out. ${error.message}`);
      }
    }
    if (faults.length) throw new Problem(faults.join(" "));
  });
}

function draw({ season, week, renaming, removed }) {
  const { value } = kept;
  drawStorageWarning("season-unsaved", kept, "season");
  render("in-season", [value, week, kept.error], () => week && whereWeekIs(week));
  render("rounds", [value, week, renaming], () => {
    const like = week && rounds.roundLike(week);
    return value.rounds.map((round, place) => roundItem(round, place, like?.round === round && difference(like, week)));
  });
  render("removed", [removed], () => removed && [`“${removed.round.name}” was removed. `, link("Put it back", putBack)]);
  render("season-names", [value], () => nameItems(value));
  render("standings", [season], () => season && standingsTable(season));
  byId("season-files").hidden = !season;
  byId("season-tools").hidden = !value.rounds.length;
}

const link = (text, action, ariaLabel = null) => button(text, action, { className: "link", ariaLabel });

function difference({ round, likeness }, week) {
  if (rounds.haveSameTotals(round, week)) return null;
  const update = button("Update the round", () => rounds.replaceRound(round.key, week));
  return element("p", { className: "warning" }, `The season's round “${round.name}” has ${likeness}, but not the totals of the leaderboard on show. `, update);
}

function whereWeekIs(week) {
  const like = rounds.roundLike(week);
  if (!like) return null;
  const place = `This leaderboard is round ${kept.value.rounds.indexOf(like.round) + 1} of the season, “${like.round.name}”. `;
  const unsaved = kept.error && element("b", { className: "bad" }, "The browser is not keeping the season. ");
  return difference(like, week) ?? element("p", {}, place, unsaved, link("See the standings", () => panel.section.scrollIntoView()));
}

function roundItem(round, place, mark) {
  if (round.key === state.renaming) return element("li", {}, nameForm(round));
  function rename() {
    panel.set({ renaming: round.key });
    byId("round-name").select();
  }
  function remove() {
    rounds.removeRound(round.key);
    panel.set({ removed: { round, place } });
  }
  const links = [link("Rename", rename, `Rename ${round.name}`), " ", link("Remove", remove, `Remove ${round.name}`)];
  return element("li", {}, `${round.name}, ${plural(round.results.length, "total")} `, links, mark);
}

function nameForm({ key, name }) {
  const input = element("input", { id: "round-name", value: name, ariaLabel: "The round's name" });
  function onsubmit(event) {
    event.preventDefault();
    state.renaming = null;
    rounds.renameRound(key, input.value);
  }
  return element("form", { className: "row", onsubmit }, input, element("button", {}, "Rename"));
}

function putBack() {
  rounds.addRound(state.removed.round, state.removed.place);
  panel.set({ removed: null });
}

const nameItems = ({ aliases, exclude }) => [
  Object.entries(aliases).map(([written, meant]) =>
    element("li", {}, `“${written}” counts as “${meant}”. `, link("Undo", () => rounds.partNames(written), `Keep ${written} apart`)),
  ),
  exclude.map((name) => element("li", {}, `“${name}” is left out. `, link("Undo", () => rounds.setExcluded(name, false), `Count ${name} again`))),
];

function standingsTable({ rounds: names, standings, warnings }) {
  const shown = standings.slice(0, ROWS_SHOWN);
  const isUncounted = ({ scores, counted }, n) => scores[n] !== null && !counted[n];
  const cells = (row) => row.scores.map((score, n) => (isUncounted(row, n) ? element("span", { className: "uncounted" }, `(${score})`) : score));
  const hint = (text) => element("p", { className: "hint" }, text);
  return [
    drawWarnings(warnings),
    table(["Rank", "Entrant", "Total", ...names], shown.map((row) => [row.rank, row.id, row.total, ...cells(row)])),
    shown.some((row) => names.some((_, n) => isUncounted(row, n))) && hint("A score in brackets is not among that entrant's best, and does not count."),
    standings.length > ROWS_SHOWN && hint(`These are the first ${ROWS_SHOWN}. A download has them all.`),
  ];
}

const download = (format, name) => panel.runOnce("save", async (call) => saveFile(await standings(call, format), name));

kept.onChange(() => {
  state.best = String(kept.value.best ?? "");
  addUp();
});
panel.on("saved-files", "change", ({ target }) => read(target.files));
panel.section.addEventListener("input", ({ target }) => {
  if (target.name !== "best") return;
  if (BEST.test(state.best.trim())) rounds.setBest(Number(state.best) || null);
  else addUp();
});
panel.on("exclude-form", "submit", () => {
  if (state.toExclude.trim()) rounds.setExcluded(state.toExclude.trim(), true);
  panel.set({ toExclude: "" });
});
panel.on("new-season", "click", async () => (await askDialog("season-dialog")) && rounds.startAgain());
panel.on("standings-csv", "click", () => download("csv", "standings.csv"));
panel.on("standings-markdown", "click", () => download("markdown", "standings.md"));
