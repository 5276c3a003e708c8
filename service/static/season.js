// A season's standings, from saved leaderboards and from the one on show.

import { button, byId, element, fill, save, table, takeFiles } from "./dom.js";
import { Panel } from "./panel.js";
import { plural, Problem } from "./wording.js";

const ROWS_SHOWN = 500;
const state = { rounds: [], best: "", season: null };
const panel = new Panel("season", state, draw);

export const open = () => panel.open({});

export const stemOf = (filename) => filename.replace(/\.\w+$/, "");

/** A round that shares one of its `sources` with an earlier one takes that one's place. */
export function addRound(sources, name, results) {
  const scores = results.filter(({ status = "scored" }) => status === "scored").map(({ id, total }) => ({ id, total }));
  const totals = scores.map((each) => JSON.stringify(each)).sort().join();
  const round = { sources: [...sources, name + totals], name: name.slice(0, 200), results: scores, totals };
  const place = state.rounds.findIndex((each) => each.sources.some((source) => round.sources.includes(source)));
  addUp(place < 0 ? [...state.rounds, round] : state.rounds.map((each, n) => (n === place ? round : each)));
}

const repeats = (rounds) =>
  rounds.flatMap(({ name, totals }, n) => {
    const first = rounds.findIndex((each) => each.name === name || each.totals === totals);
    const alike = rounds[first].totals === totals ? "totals" : "name";
    return first < n ? [`Rounds ${first + 1} and ${n + 1} have the same ${alike}. If they are one round, remove either.`] : [];
  });

function standings(call, format) {
  if (!/^([1-9]\d?|)$/.test(state.best.trim())) throw new Problem("Give a number from 1 to 99, or leave it empty.", { field: "best" });
  const rounds = state.rounds.map(({ name, results }) => ({ name, results }));
  return call("v1/standings", { json: { rounds, best: Number(state.best) || undefined, format } });
}

function addUp(rounds) {
  panel.run("add-up", async (call) => {
    panel.set({ rounds, season: null });
    if (rounds.length) panel.set({ season: await standings(call) });
  });
}

async function read(chosen) {
  const files = await takeFiles(chosen, byId("saved-files"));
  files.sort((a, b) => stemOf(a.name).localeCompare(stemOf(b.name), "en", { numeric: true }));
  panel.run("read", async (call) => {
    const faults = [];
    for (const file of files) {
      try {
        addRound([], stemOf(file.name), (await call("v1/leaderboards/import", { file })).results);
      } catch (error) {
        if (!(error instanceof Problem) || error.canRetry) throw error;
        faults.push(`${file.name} was left out. ${error.message}`);
      }
    }
    if (faults.length) throw new Problem(faults.join(" "));
  });
}

function draw({ rounds, season }) {
  const remove = (round) => button("Remove", () => addUp(rounds.filter((each) => each !== round)), { className: "link", ariaLabel: `Remove ${round.name}` });
  fill("rounds", [rounds], () => rounds.map((each) => element("li", {}, `${each.name}, ${plural(each.results.length, "total")} `, remove(each))));
  byId("season-files").hidden = !season;
  fill("standings", [season], () => season && [
    [...repeats(rounds), ...season.warnings.map(({ detail }) => detail)].map((text) => element("p", { className: "warning" }, text)),
    table(
      ["Rank", "Entrant", "Total", ...season.rounds],
      season.standings.slice(0, ROWS_SHOWN).map(({ rank, id, total, scores }) => [rank, id, total, ...scores]),
    ),
    season.standings.length > ROWS_SHOWN && element("p", { className: "hint" }, `These are the first ${ROWS_SHOWN}. A download has them all.`),
  ]);
}

const download = (format, name) => panel.run("save", async (call) => save(await standings(call, format), name));

panel.on("saved-files", "change", ({ target }) => read(target.files));
panel.section.addEventListener("input", ({ target }) => target.name === "best" && addUp(state.rounds));
panel.on("standings-csv", "click", () => download("csv", "standings.csv"));
panel.on("standings-markdown", "click", () => download("markdown", "standings.md"));
