// Set a puzzle: find a board, hide words in one or type one, and then save its pictures.

import { go, linkTo, linkToBoard } from "./address.js";
import { byId, element, fill, picture, save, table } from "./dom.js";
import { scoreEntriesOn } from "./entries.js";
import { Panel } from "./panel.js";
import { inTab } from "./saved.js";
import { Problem, readRacks } from "./wording.js";

const DIFFICULTIES = {
  class: { everyday_strikes: "1-", everyday_spares: "5-" },
  gentle: { everyday_spares: "8-" },
  usual: { everyday_spares: "4-6" },
  tough: { strikes: "0", everyday_spares: "1-3" },
};
const state = {
  rules: null,
  way: "find",
  difficulty: "usual",
  hide: "",
  racks: "",
  title: inTab("title") ?? "",
  format: "png",
  request: JSON.parse(inTab("puzzle")), // its seed is random, so a reload must not lose it
  board: null,
  preview: null,
};
const panel = new Panel("set-panel", state, draw, () => state.request && make(state.request));

export const open = ({ rules }) => panel.open({ rules });

// A seed that can be guessed gives the answers away.
const secret = () => [...crypto.getRandomValues(new Uint32Array(2))].map((n) => n.toString(36)).join("");

async function firstRequest(call) {
  const { way, difficulty, hide, racks, rules } = state;
  if (way === "own") return { racks: readRacks(racks, "racks") };
  if (way === "hide") {
    const plays = hide.split(/[,;\n]/).flatMap((part) => part.trim().replace(/\s*\+\s*/g, "+").split(/\s+/)).filter(Boolean);
    if (plays.length < 1 || plays.length > 10) throw new Problem("Type from one to ten words or pairs.", { field: "hide" });
    if (plays.some((play) => !/^[^+]+(\+[^+]+)?$/.test(play))) throw new Problem("A + joins two words.", { field: "hide" });
    return { seed: secret(), hide: plays.map((play) => play.split("+")) };
  }
  const { deals } = await call("v1/bowling/deals", { query: { prefix: secret(), ...DIFFICULTIES[difficulty], ...rules } });
  if (!deals.length) throw new Problem("No such board was found with this word list.", { field: "difficulty" });
  return { seed: deals[0].seed };
}

/** The last board stays until there is another. Its request gives its figures in another word list. */
function make(known) {
  panel.run("make", async (call) => {
    const request = known ?? (await firstRequest(call));
    const board = await call("v1/bowling/boards", { json: { ...request, ...state.rules } });
    inTab("puzzle", JSON.stringify(request));
    panel.stop("save");
    panel.set({ request, board, preview: null });
    preview();
  });
}

// By its racks, so that no picture shows the seed.
const drawn = (call, name, more) =>
  call(`v1/bowling/${name}`, { query: { racks: state.board.racks.join(), title: state.title, ...state.rules, ...more } });

function preview() {
  panel.run("preview", async (call) => panel.set({ preview: await drawn(call, "board.svg") }));
}

function download(path, name, more) {
  panel.run("save", async (call) => save(await drawn(call, `${path}.${state.format}`, more), `${name}.${state.format}`));
}

function draw({ way, board, preview, title }) {
  for (const part of panel.section.querySelectorAll("[data-way]")) part.hidden = part.dataset.way !== way;
  byId("made").hidden = !board;
  fill("preview", [preview], () => preview && picture(preview, { alt: `The racks ${board.racks.join(", ")}` }));
  fill("figures", [board], () => board && figures(board));
  if (board) byId("play-link").href = linkToBoard({ racks: board.racks, title });
}

function figures(board) {
  const tiles = (text) => [...text.toUpperCase()].join(" ");
  const hidden = [...board.hidden].sort((a, b) => a.frame - b.frame);
  const rows = [
    [`All of ${board.lexicon}`, board.best_total, board.strikes, board.spares],
    ["Everyday", board.everyday_total, board.everyday_strikes, board.everyday_spares],
  ];
  return [
    !board.standard_bag &&
      element("p", { className: "warning", role: "alert" }, `This is not one bag. Too many: ${tiles(board.extra)}. Missing: ${tiles(board.missing)}.`),
    table(["Words", "Best total", "Strikes", "Spares"], rows),
    hidden.map(({ frame, words }) => element("p", {}, `Frame ${frame} hides ${words.join(" + ")}.`)),
    element("p", { className: "hint" }, "Keep these racks, to score the entries with:"),
    element("pre", { id: "made-racks" }, board.racks.join(", ")),
  ];
}

panel.on("set-form", "submit", () => make(null));
panel.on("puzzle-title", "change", () => {
  inTab("title", state.title);
  preview();
});
panel.on("save-picture", "click", () => download("board", "board"));
panel.on("save-worksheet", "click", () => download("board", "worksheet", { worksheet: true }));
panel.on("save-answer", "click", () => download("answer", "answer"));
panel.on("to-entries", "click", () => {
  go(linkTo({}, "entries"));
  scoreEntriesOn(state.board.racks);
});
