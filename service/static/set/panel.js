// Set a puzzle: find a board, hide words in one or type one, and then save its pictures and its link.

import { scoreEntriesOn } from "../entries/panel.js";
import { linkTo, linkToBoard, navigate } from "../shared/address.js";
import { drawLetterKeys, splitRack } from "../shared/alphabet.js";
import { parseBoardLink } from "../shared/board_links.js";
import { blobImage, byId, element, linkButton, render, saveFile, table } from "../shared/dom.js";
import { findLexicon, formerDefaultLexicon, languageOf, loadLexicon, loadLexicons } from "../shared/lexicons.js";
import { wordButtons } from "../shared/meanings.js";
import { Panel } from "../shared/panel.js";
import { inTab } from "../shared/storage.js";
import { drawStorageWarning } from "../shared/storage_warning.js";
import { hasRacks, saveBoard, storedBoards } from "./boards.js";
import { REQUESTS } from "./requests.js";

const state = {
  rules: null,
  way: "find",
  difficulty: "usual",
  hide: "",
  acceptsAny: false,
  racks: "",
  title: "",
  showsAnswers: false, // whether the players' link gives hints and answers
  format: "png",
  current: JSON.parse(inTab("made board")), // the board on show, in the format of boards.js
  board: null, // the service's response for `current`
  preview: null,
};
state.title = state.current?.title ?? "";
const panel = new Panel("set-panel", state, draw, refresh);

export const open = ({ rules }) => panel.open({ rules });

const lexiconOf = ({ lexicon }) => lexicon ?? formerDefaultLexicon();

/** Shows the current board's figures in the header's word list, if that is in the board's language. */
function refresh() {
  const { current } = state;
  if (!current) return;
  panel.run("refresh", async (call) => {
    await loadLexicons();
    if (languageOf(lexiconOf(current)) === languageOf(state.rules.lexicon)) await showBoard(call, current.request);
    else panel.set({ board: null });
  });
}

function useLexicon(lexicon) {
  if (lexicon && lexicon !== findLexicon(state.rules.lexicon)?.name) navigate(linkTo({ lexicon }));
}

function make() {
  panel.runOnce("make", async (call) => {
    if (state.way === "own") useLexicon(parseBoardLink(state.racks, "racks")?.lexicon);
    const lexicon = await loadLexicon(state.rules.lexicon);
    await showBoard(call, await REQUESTS[state.way](call, state, lexicon));
  });
}

/** Makes a board and shows it. If that fails, the previous board stays. */
async function showBoard(call, request, title = undefined) {
  const board = await call("v1/bowling/boards", { json: { ...request, ...state.rules } });
  const showsAnswers = state.showsAnswers && request === state.current?.request;
  panel.stop("refresh", "save");
  panel.set({
    board,
    preview: null,
    showsAnswers,
    title: title ?? state.title,
    current: { request, racks: board.racks, lexicon: board.lexicon },
  });
  saveAndPreview();
}

function saveAndPreview() {
  state.current = { ...state.current, title: state.title };
  inTab("made board", JSON.stringify(state.current));
  saveBoard(state.current);
  panel.run("preview", async (call) => panel.set({ preview: await fetchPicture(call, "board.svg") }));
}

function bringBack(earlier) {
  panel.runOnce("make", async (call) => {
    await loadLexicons();
    useLexicon(findLexicon(lexiconOf(earlier))?.name);
    await showBoard(call, earlier.request, earlier.title);
  });
}

function fetchPicture(call, name, options) {
  const { board, title, current, rules } = state;
  const query = {
    racks: board.racks.join(),
    title,
    allow: current.request.allow,
    ...rules,
    lexicon: board.lexicon,
    ...options,
  };
  return call(`v1/bowling/${name}`, { query });
}

function download(picture, name, options) {
  const { format } = state;
  panel.runOnce("save", async (call) =>
    saveFile(await fetchPicture(call, `${picture}.${format}`, options), `${name}.${format}`),
  );
}

function draw({ rules, way, current, board, preview, title, showsAnswers }) {
  for (const part of panel.section.querySelectorAll("[data-way]")) part.hidden = part.dataset.way !== way;
  const alphabet = way === "find" ? null : findLexicon(rules.lexicon)?.alphabet;
  drawLetterKeys("set-keys", alphabet, byId(way === "own" ? "set-racks" : "set-hide"), { isRack: way === "own" });
  byId("made").hidden = !board;
  render(
    "preview",
    [board, preview],
    () => board && preview && blobImage(preview, { alt: `The racks ${board.layouts.join(", ")}` }),
  );
  render("figures", [board], () => board && figures(board, current.request.allow));
  // The link names its word list, so that players are judged by the same words even if the default changes.
  if (board)
    byId("play-link").href = linkToBoard({
      racks: board.racks,
      lexicon: board.lexicon,
      title,
      showsAnswers,
      allow: current.request.allow,
    });
  byId("protection").hidden = showsAnswers;
  const { boards } = storedBoards.value;
  const earlier = boards.filter((each) => !board || !hasRacks(each, board.racks));
  byId("earlier").hidden = !earlier.length;
  render("earlier-boards", [boards, board], () => earlier.map(earlierBoard));
  drawStorageWarning("boards-unsaved", storedBoards, "boards");
}

function earlierBoard(board) {
  const restore = linkButton("Bring it back", () => bringBack(board));
  return element("li", {}, board.title && `${board.title}: `, `${board.racks.slice(0, 2).join(", ")}… `, restore);
}

const hiddenPlays = ({ hidden }) => [...hidden].sort((a, b) => a.frame - b.frame);

function figures(board, allow) {
  const tiles = (rack) => splitRack(rack).join(" ").toUpperCase();
  const bagWarning = `This is not one bag. Too many: ${tiles(board.extra)}. Missing: ${tiles(board.missing)}.`;
  const rows = [[`All of ${board.lexicon}`, board.best_total, board.strikes, board.spares]];
  if (findLexicon(board.lexicon).has_everyday_list)
    rows.push(["Everyday", board.everyday_total, board.everyday_strikes, board.everyday_spares]);
  return [
    !board.standard_bag && element("p", { className: "warning", role: "alert" }, bagWarning),
    "best_total" in board
      ? table(["Words", "Best total", "Strikes", "Spares"], rows)
      : element("p", { className: "hint" }, "This site gives a board's best total only to someone with a key."),
    hiddenPlays(board).map(({ frame, words }) =>
      element("p", {}, `Frame ${frame} hides `, wordButtons(words, " + ", { allow }), "."),
    ),
    element("p", { className: "hint" }, "Keep these racks, to score the entries with:"),
    element("pre", { id: "made-racks" }, board.racks.join(", ")),
  ];
}

storedBoards.onChange(() => state.rules && panel.draw());
panel.on("set-form", "submit", make);
panel.on("puzzle-title", "change", saveAndPreview);
panel.on("save-picture", "click", () => download("board", "board"));
panel.on("save-worksheet", "click", () => download("board", "worksheet", { worksheet: true }));
panel.on("save-answer", "click", () => {
  const notes = hiddenPlays(state.board).map(({ frame, words }) => `Frame ${frame} hides ${words.join(" + ")}.`);
  download("answer", "answer", { notes });
});
panel.on("to-entries", "click", () => {
  navigate(linkTo({}, "entries"));
  scoreEntriesOn(state.board.racks, state.current.request.allow);
});
