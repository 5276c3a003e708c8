// Bowl: a game on one board. The page saves each frame before it asks for the score, so a failed
// request or a second tab loses nothing.

import { go, linkToBoard } from "./address.js";
import { ask, byId, fill, save, say } from "./dom.js";
import { Panel } from "./panel.js";
import { keyOf, loadGame, newGame, saveGame } from "./saved.js";
import { review, sheet } from "./sheet.js";
import { drawRack } from "./tiles.js";
import { boardInLink, explain, plural, readRacks, readSeed, readWords } from "./wording.js";

const FRAMES = 10;
const FRAME_MS = 60_000;
// A second tap, or one that just missed the clock, is not meant for the next frame.
const AFTER_TAP_MS = 600;
const AFTER_CLOCK_MS = 2_000;

const state = {
  today: day(0), // kept, so that midnight does not change the board during a game
  asked: null, // the address's seed, racks and title
  rules: null, // the address's, for a game that has not begun
  seedTyped: "",
  key: null, // of the game in storage
  game: newGame(false),
  board: null,
  scored: null,
  ending: null, // the best game, and the text to share
  emptyFrom: 0, // the times from which an empty frame, and any frame, may be bowled
  readyFrom: 0,
  tapped: [],
  isPicking: false,
  copied: "",
};
const panel = new Panel("bowl-panel", state, draw, refresh);

export function open({ seed, racks, title, allow, rules: everyones }) {
  const rules = allow.length ? { ...everyones, allow } : everyones;
  const asked = { racks, title, seed: racks ? undefined : (seed ?? state.today) };
  panel.stop("seed");
  state.seedTyped = asked.seed ?? "";
  panel.open({ asked, rules });
}

function day(daysAgo) {
  const date = new Date();
  date.setDate(date.getDate() - daysAgo);
  return new Date(date - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

// Today's seed stays out of the address, so that a bookmark follows the days.
function goTo(seed) {
  state.today = day(0);
  go(linkToBoard(seed === state.today ? {} : { seed }));
}

const isOver = (game) => game.words.length === FRAMES;
const rulesOf = ({ game, rules }) => game.rules ?? rules;
const titleOf = ({ asked }) => (asked.title ?? asked.seed ?? "").slice(0, 60);

function played() {
  const frames = state.game.words.map((words, n) => ({ rack: state.board.racks[n], words }));
  return { frames, ...rulesOf(state) };
}

function refresh() {
  panel.stop("score", "save");
  panel.run("deal", async (call) => {
    const { key, board, game } = state;
    panel.set({ key: null, board: null, scored: null, ending: null, tapped: [], copied: "", game: newGame(game.timed) });
    const { seed, racks } = state.asked;
    const where = racks ? { racks: readRacks(racks) } : { seed: readSeed(seed, "seedTyped") };
    panel.set({ key: keyOf(where), game: loadGame(keyOf(where)) ?? state.game });
    // A version 1 game was played before there was a family-safe setting.
    const isOld = state.game.words.length > 0 && !state.game.rules;
    const rules = isOld ? { ...state.rules, family_safe: false } : rulesOf(state);
    const dealt =
      (key === state.key && state.game.rules && board) ||
      (await (racks ? call("v1/bowling/boards", { json: { ...where, ...rules } }) : call(`v1/bowling/deals/${where.seed}`, { query: rules })));
    panel.set({ board: dealt });
    if (isOld) change(() => ({ rules: { ...rules, lexicon: dealt.lexicon } }));
    score();
  });
}

/** Every change starts from what is stored. If another tab has played on, its game is shown instead. */
function change(changesTo) {
  const stored = loadGame(state.key) ?? state.game;
  if (JSON.stringify(stored.words) !== JSON.stringify(state.game.words)) return refresh();
  const changes = changesTo(stored);
  const game = { ...stored, ...changes };
  if (changes) saveGame(state.key, game);
  panel.set({ game });
  return Boolean(changes);
}

function score() {
  if (!state.board || !state.game.words.length) return;
  panel.run("score", async (call) => {
    const json = played();
    const isFull = isOver(state.game);
    panel.set({ scored: await call(`v1/bowling/games/${isFull ? "review" : "score"}`, { json }) });
    if (!isFull) return;
    const marks = await call("v1/bowling/games/sheet.txt", { json: { ...json, title: titleOf(state), spoilers: false } });
    const share = (await marks.text()) + linkToBoard({ ...state.board, title: state.asked.title }, rulesOf(state));
    const best = await call("v1/bowling/games/solve", { json: { racks: state.board.racks, ...rulesOf(state) } });
    panel.set({ ending: { best, share } });
  });
}

const isLate = (game) => game.timed && game.deadline !== null && Date.now() >= game.deadline;
const isReady = () => Date.now() >= Math.max(state.readyFrom, state.game.draft.trim() ? 0 : state.emptyFrom);

function bowl(byClock) {
  const isBowled = change((game) => {
    if (isOver(game) || (byClock && !isLate(game))) return null;
    const rules = game.rules ?? { ...state.rules, lexicon: state.board.lexicon };
    return { words: [...game.words, readWords(game.draft)], draft: "", deadline: null, rules };
  });
  if (!isBowled) return;
  const now = Date.now();
  panel.set({ emptyFrom: now + AFTER_TAP_MS, readyFrom: byClock ? now + AFTER_CLOCK_MS : 0, tapped: [], isPicking: false });
  score();
  tick();
}

// The deadline is kept, not the time left, so neither a reload nor the checkbox wins any.
// A frame that nobody is looking at is neither started nor ended.
function tick() {
  const { board, game } = state;
  if (!board || isOver(game) || panel.section.hidden || document.hidden || byId("restart-dialog").open) return;
  if (isLate(game)) bowl(true);
  else if (game.timed && !game.deadline) change(({ deadline }) => ({ deadline: deadline ?? Date.now() + FRAME_MS }));
  else panel.draw();
}

function type(draft, more) {
  Object.assign(state, { isPicking: false, ...more });
  change(() => ({ draft: draft.slice(0, 40) }));
}

function download(path, options, name) {
  panel.runOnce("save", async (call) => save(await call(`v1/bowling/${path}`, options), name));
}

function draw({ asked, rules, key, game, board, scored, ending, tapped, isPicking, copied }) {
  const bowled = game.words.length;
  const yesterday = asked.seed === day(0) && loadGame(keyOf({ seed: day(1) }));
  byId("today").hidden = asked.seed === day(0);
  byId("yesterday").hidden = !(yesterday?.words?.length > 0 && !isOver(yesterday));
  byId("restart").disabled = byId("timed").disabled = !key;
  byId("timed").checked = game.timed;
  say("board-title", asked.title ?? (asked.racks ? "A setter's own board" : ""));
  const kept = game.rules && `${game.rules.lexicon}${game.rules.family_safe ? ", family-safe" : ""}`;
  const differs = game.rules?.lexicon !== byId("lexicon").value || game.rules?.family_safe !== rules.family_safe;
  say("kept-rules", kept && differs ? `This game keeps its own word list: ${kept}. Start again to change it.` : "");

  byId("frame-form").hidden = !board || isOver(game);
  if (board && !isOver(game)) {
    say("frame-number", `Frame ${bowled + 1}`);
    say("clock", game.timed && game.deadline ? `${Math.max(0, Math.ceil((game.deadline - Date.now()) / 1000))} s` : "");
    if (byId("draft").value !== game.draft) byId("draft").value = game.draft;
    byId("bowl-frame").ariaDisabled = String(!isReady());
    drawRack(board.racks[bowled], game.draft, tapped, isPicking, onTile);
  }
  say("verdict", scored?.frames.length === bowled ? verdict(scored) : "");
  fill("my-game", [board, scored, bowled], () => board && sheet("Your game", scored, game.words));
  fill("best-game", [ending], () => ending && sheet("The best game", ending.best));
  fill("missed", [scored], () => scored?.complete && review(scored));
  byId("sharing").hidden = !ending;
  say("share-text", ending?.share ?? "");
  say("copied", copied);
  byId("save-board").hidden = !board;
  byId("save-sheet").hidden = !board || !bowled;
}

function verdict(game) {
  const { classification, pins, rejected } = game.frames.at(-1);
  const result = classification === "open" ? plural(pins, "pin") : `a ${classification}`;
  const end = game.complete ? [`You scored ${game.total} of a possible ${game.best_total}.`] : [];
  return [`Frame ${game.frames.length}: ${result}.`, ...rejected.map(explain), ...end].join(" ");
}

const onTile = {
  letter: (letter, place) => type(state.game.draft + letter, { tapped: [place, ...state.tapped] }),
  pick: (isPicking) => panel.set({ isPicking }),
};

setInterval(tick, 200);
addEventListener("storage", ({ key }) => key === state.key && change(() => null));
panel.on("draft", "input", ({ target }) => type(target.value));
panel.on("next-word", "click", () => type(`${state.game.draft} `));
panel.on("erase", "click", () => type(state.game.draft.slice(0, -1)));
panel.on("frame-form", "keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault());
panel.on("frame-form", "submit", () => isReady() && bowl(isLate(state.game)));
panel.on("timed", "change", ({ target: { checked } }) => change(() => ({ timed: checked })) && tick());
panel.on("board-form", "submit", () =>
  panel.run("seed", async () => {
    const linked = boardInLink(state.seedTyped);
    if (linked?.racks) go(linkToBoard({ ...linked, racks: readRacks(linked.racks, "seedTyped") }, { allow: linked.allow }));
    else goTo(readSeed(state.seedTyped, "seedTyped"));
  }),
);
panel.on("today", "click", () => goTo(day(0)));
panel.on("yesterday", "click", () => goTo(day(1)));
panel.on("restart", "click", async () => {
  const shown = JSON.stringify([state.key, state.game.words]);
  if (state.game.words.length && !(await ask("restart-dialog"))) return;
  // It may have been played on in another tab while the question stood.
  if (shown === JSON.stringify([state.key, state.game.words]) && change(({ timed }) => newGame(timed))) refresh();
});
panel.on("save-board", "click", () => {
  const query = { racks: state.board.racks.join(), title: titleOf(state), ...rulesOf(state) };
  download("board.svg", { query }, `board-${state.board.seed ?? "own"}.svg`);
});
panel.on("save-sheet", "click", () => {
  download("games/sheet.svg", { json: { ...played(), title: titleOf(state) } }, `sheet-${state.board.seed ?? "own"}.svg`);
});
panel.on("save-result", "click", () => {
  const json = { ...played(), title: titleOf(state), spoilers: false };
  panel.runOnce("save", async (call) => {
    const saveAs = async (format) => save(await call(`v1/bowling/games/sheet.${format}`, { json }), `result.${format}`);
    // The title is the setter's, and may have characters that only an SVG can show.
    await saveAs("png").catch((error) => (error.field === "title" ? saveAs("svg") : Promise.reject(error)));
  });
});
panel.on("copy-result", "click", async () => {
  try {
    await navigator.clipboard.writeText(state.ending.share);
    panel.set({ copied: "Copied." });
  } catch {
    // Only a secure page has the clipboard.
    getSelection().selectAllChildren(byId("share-text"));
    panel.set({ copied: "It is selected, ready to copy." });
  }
});
