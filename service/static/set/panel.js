// Set a puzzle: find a board, hide words in one or type one, and then save its pictures.

import { navigate, linkTo, linkToBoard } from "../shared/address.js";
import { keepBoard, madeBoards } from "./boards.js";
import { button, byId, element, render, blobImage, saveFile, table } from "../shared/dom.js";
import { scoreEntriesOn } from "../entries/panel.js";
import { wordButtons } from "../shared/meanings.js";
import { Panel } from "../shared/panel.js";
import { inTab } from "../shared/storage.js";
import { isWithheld, KEPT_BACK } from "../shared/hidden_answers.js";
import { parseBoardLink } from "../shared/board_links.js";
import { Problem } from "../shared/problems.js";
import { readRacks } from "../shared/parsing.js";

const DIFFICULTIES = {
  class: { everyday_strikes: "1-", everyday_spares: "5-" },
  gentle: { everyday_spares: "8-" },
  usual: { everyday_spares: "4-6" },
  tough: { strikes: "0", everyday_spares: "1-3" },
};
const MOST_TRIED = 6000;
const state = {
  rules: null,
  way: "find",
  difficulty: "usual",
  hide: "",
  acceptsAny: false,
  racks: "",
  title: inTab("title") ?? "",
  hasAnswers: false, // for players
  format: "png",
  request: JSON.parse(inTab("puzzle")), // its seed is random, so a reload must not lose it
  board: null,
  preview: null,
  made: madeBoards(),
};
const panel = new Panel("set-panel", state, draw, () => state.request && make(state.request));

export const open = ({ rules }) => panel.open({ rules });

// A seed that can be guessed gives the answers away.
const secret = () => [...crypto.getRandomValues(new Uint32Array(2))].map((n) => n.toString(36)).join("");

async function firstRequest(call) {
  const { way, difficulty, hide, acceptsAny, racks, rules } = state;
  if (way === "own") {
    const { seed, allow } = parseBoardLink(racks) ?? {};
    return seed ? { seed, allow } : { racks: readRacks(racks, "racks"), allow };
  }
  if (way === "hide") {
    const plays = hide.split(/[,;\n]/).flatMap((part) => part.trim().replace(/\s*\+\s*/g, "+").split(/\s+/)).filter(Boolean);
    if (plays.length < 1 || plays.length > 10) throw new Problem("Type from one to ten words or pairs.", { field: "hide" });
    if (plays.some((play) => !/^[^+]+(\+[^+]+)?$/.test(play))) throw new Problem("A + joins two words.", { field: "hide" });
    const words = plays.map((play) => play.split("+"));
    return { seed: secret(), hide: words, allow: acceptsAny ? await lacking(call, words.flat()) : [] };
  }
  return { seed: await search(call, { prefix: secret(), ...DIFFICULTIES[difficulty], ...rules }) };
}

// The service bounds the work of each search, and says where to go on from.
async function search(call, query) {
  for (let start = 1; start <= MOST_TRIED; ) {
    const { deals, next } = await call("v1/bowling/deals", { query: { ...query, start } });
    if (deals.length) return deals[0].seed;
    start = next;
  }
  throw new Problem("No such board was found with this word list.", { field: "difficulty" });
}

// Only these are accepted, since the players' link has to list them.
async function lacking(call, words) {
  const { results } = await call("v1/words", { json: { words, ...state.rules } });
  return words.filter((_, place) => !results[place].valid);
}

/** The last board stays until there is another. Its request gives its figures in another word list. */
function make(known, restoredTitle) {
  const run = known && known === state.request ? panel.run : panel.runOnce;
  run.call(panel, "make", async (call) => {
    const request = known ?? (await firstRequest(call));
    const board = await call("v1/bowling/boards", { json: { ...request, ...state.rules } });
    // A player who pastes the setter's link here would be one tap from the answer.
    const isMadeHere = state.made.some(({ racks }) => racks.join() === board.racks.join());
    if (!known && state.way === "own" && !isMadeHere && board.racks.every(isWithheld)) throw new Problem(KEPT_BACK, { field: "racks" });
    inTab("puzzle", JSON.stringify(request));
    panel.stop("save");
    panel.set({ request, board, preview: null, title: restoredTitle ?? state.title, hasAnswers: state.hasAnswers && request === state.request });
    keep();
    preview();
  });
}

function keep() {
  inTab("title", state.title);
  keepBoard({ request: state.request, racks: state.board.racks, title: state.title });
  panel.set({ made: madeBoards() });
}

// By its racks, so that no picture shows the seed.
const drawn = (call, name, more) =>
  call(`v1/bowling/${name}`, { query: { racks: state.board.racks.join(), title: state.title, allow: state.request.allow, ...state.rules, ...more } });

function preview() {
  panel.run("preview", async (call) => panel.set({ preview: await drawn(call, "board.svg") }));
}

function download(path, name, more) {
  panel.runOnce("save", async (call) => saveFile(await drawn(call, `${path}.${state.format}`, more), `${name}.${state.format}`));
}

function draw({ way, request, board, preview, title, hasAnswers, made }) {
  for (const part of panel.section.querySelectorAll("[data-way]")) part.hidden = part.dataset.way !== way;
  byId("made").hidden = !board;
  render("preview", [preview], () => preview && blobImage(preview, { alt: `The racks ${board.layouts.join(", ")}` }));
  render("figures", [board], () => board && figures(board));
  if (board) byId("play-link").href = linkToBoard({ racks: board.racks, title, hasAnswers }, { allow: request.allow });
  byId("protection").hidden = hasAnswers;
  const earlier = made.filter(({ racks }) => racks.join() !== board?.racks.join());
  byId("earlier").hidden = !earlier.length;
  render("earlier-boards", [made, board], () => earlier.map(earlierBoard));
}

const earlierBoard = ({ request, racks, title }) =>
  element("li", {}, title && `${title}: `, `${racks.slice(0, 2).join(", ")}… `, button("Bring it back", () => make(request, title), { className: "link" }));

const hiddenIn = ({ hidden }) => [...hidden].sort((a, b) => a.frame - b.frame);

function figures(board) {
  const tiles = (text) => [...text.toUpperCase()].join(" ");
  const rows = [
    [`All of ${board.lexicon}`, board.best_total, board.strikes, board.spares],
    ["Everyday", board.everyday_total, board.everyday_strikes, board.everyday_spares],
  ];
  return [
    !board.standard_bag &&
      element("p", { className: "warning", role: "alert" }, `This is not one bag. Too many: ${tiles(board.extra)}. Missing: ${tiles(board.missing)}.`),
    table(["Words", "Best total", "Strikes", "Spares"], rows),
    hiddenIn(board).map(({ frame, words }) => element("p", {}, `Frame ${frame} hides `, wordButtons(words, " + "), ".")),
    element("p", { className: "hint" }, "Keep these racks, to score the entries with:"),
    element("pre", { id: "made-racks" }, board.racks.join(", ")),
  ];
}

panel.on("set-form", "submit", () => make(null));
panel.on("puzzle-title", "change", () => {
  keep();
  preview();
});
panel.on("save-picture", "click", () => download("board", "board"));
panel.on("save-worksheet", "click", () => download("board", "worksheet", { worksheet: true }));
panel.on("save-answer", "click", () => {
  download("answer", "answer", { notes: hiddenIn(state.board).map(({ frame, words }) => `Frame ${frame} hides ${words.join(" + ")}.`) });
});
panel.on("to-entries", "click", () => {
  navigate(linkTo({}, "entries"));
  scoreEntriesOn(state.board.racks, state.request.allow);
});
