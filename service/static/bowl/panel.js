// Bowl: a game on one board. Each frame is saved as typed before the service reads and scores it, so a failed request
// or a second tab loses nothing.

import { day, goToBoard, putTodayInAddress } from "../shared/address.js";
import { boardFromQuery, parseBoardLink } from "../shared/board_links.js";
import { askDialog, byId, copyText, render, setText } from "../shared/dom.js";
import { recordBoard } from "../shared/hidden_answers.js";
import { findLexicon, formerDefaultLexicon, languageOf, loadLexicon, loadLexicons } from "../shared/lexicons.js";
import { Panel } from "../shared/panel.js";
import { readRacks, readSeed } from "../shared/parsing.js";
import { gameSheet } from "../shared/sheet.js";
import { describeRules } from "../shared/text.js";
import {
  bowlFrame,
  canTakeBack,
  hasBegun,
  hintsTaken,
  isOver,
  restart,
  startClock,
  stopClock,
  takeBack,
  timeLeft,
} from "./game.js";
import { fetchHint, isLastHint } from "./hints.js";
import { drawLane, focusInput } from "./lane.js";
import { drawReview } from "./review.js";
import { gameKey, loadGame, newGame, recordHelpOn, saveGame, wasHelpedOn } from "./saved.js";
import { resultText, saveBoard, saveResult, saveSheet } from "./share.js";

// A press that just missed the clock must not start the next frame.
const PAUSE_AFTER_TIMEOUT_MS = 2_000;
const MAX_DRAFT_LENGTH = 40;
const NEW_FRAME = { hint: null, tapped: [], isPicking: false, notes: [] };
const NO_SCORE = { scored: null, share: "", copied: "", reviewed: null, best: null };

const state = {
  today: day(0), // fixed, so that midnight does not change the board during a game
  query: null, // the address's, with today's date if it names no board
  rules: null, // the header's word options, for a game that has not begun
  link: null, // the board that the query describes
  seedTyped: "",
  key: null, // the game's, in storage
  game: newGame(),
  lexicon: null, // the game's word list, with its alphabet
  board: null,
  needsKey: false, // for hints, the review and the best game, as under open play
  isTicking: false, // this tab is running the clock
  readyAt: 0, // the time from which the main button works
  ...NEW_FRAME,
  ...NO_SCORE,
};
const panel = new Panel("bowl-panel", state, draw, deal);

export function open({ query, rules }) {
  if (!query.seed && !query.racks) putTodayInAddress(state.today);
  const { racks, seed = state.today, title, answers, theme } = query;
  panel.open({ query: { racks, seed: racks ? undefined : seed, title, answers, theme }, rules });
}

function goTo(board) {
  state.today = day(0);
  goToBoard(board.seed === state.today && !board.title && !board.allow?.length ? { ...board, seed: undefined } : board);
  returnToLane();
}

// The controls that begin a game are below the score sheet.
function returnToLane() {
  panel.section.focus({ preventScroll: true });
  scrollTo(0, 0);
}

const rulesOf = ({ game, rules, link, lexicon }) =>
  game.rules ?? { ...rules, lexicon: lexicon.name, allow: link.allow.length ? link.allow : undefined };

const readBoard = ({ racks = "", seed = "" }, field) =>
  racks ? { racks: readRacks(racks, field) } : { seed: readSeed(seed, "seedTyped") };

function deal() {
  pauseClock();
  panel.stop("seed", "score", "save", "hint");
  panel.run("deal", async (call, signal) => {
    panel.set({ link: null, key: null, board: null, game: newGame(), needsKey: false, ...NEW_FRAME, ...NO_SCORE });
    const link = boardFromQuery(state.query);
    // If the box held a setter's seed, Deal would open that board with its answers.
    panel.set({ link, seedTyped: link.hasAnswers && !link.title ? (state.query.seed ?? "") : "" });
    const source = readBoard(link);
    await loadLexicons();
    signal.throwIfAborted();
    const key = gameKey(source, languageOf(state.rules.lexicon) ?? "en");
    panel.set({ key, game: loadGame(key) ?? state.game });
    const oldRules = rulesOfOldGame(state);
    state.lexicon = await loadLexicon((oldRules ?? state.game.rules ?? state.rules).lexicon);
    const rules = oldRules ?? rulesOf(state);
    const board = await (source.racks
      ? call("v1/bowling/boards", { json: { ...source, ...rules } })
      : call(`v1/bowling/deals/${source.seed}`, { query: rules }));
    recordBoard(board.racks, link.hasAnswers);
    panel.set({ board });
    if (oldRules) update(() => ({ rules }));
    if (!hasBegun(state.game) && wasHelpedOn(board.racks)) update(() => ({ replay: true }));
    enterFrame();
  });
}

/** Returns word options for a begun game that was stored without a word list. It predates Family-safe too. */
function rulesOfOldGame({ game, rules, link }) {
  if (!game.texts.length || game.rules?.lexicon) return null;
  return { family_safe: false, allow: link.allow, ...game.rules, lexicon: rules.lexicon ?? formerDefaultLexicon() };
}

/**
 * Saves the fields that `move(game)` returns, and returns whether there were any. The move is applied to the stored
 * game. If another tab has bowled since this one looked, nothing is saved, and that tab's game is shown.
 */
function update(move) {
  const stored = loadGame(state.key) ?? state.game;
  if (JSON.stringify(stored.texts) !== JSON.stringify(state.game.texts)) {
    deal();
    return false;
  }
  const changes = move(stored);
  const game = { ...stored, ...changes };
  if (changes) saveGame(state.key, game);
  panel.set({ game });
  return Boolean(changes);
}

function enterFrame() {
  if (!state.board) return;
  panel.stop("score", "hint");
  panel.set(NEW_FRAME);
  const { link, game } = state;
  if (game.texts.length) panel.run("score", score);
  if (link.hasAnswers && game.hints[game.texts.length]) showHint(game.hints[game.texts.length]);
  tick();
}

/** Has the service read each frame that is still only text, and returns the game as share.js takes it. */
async function readGame(call) {
  const { link, board, game } = state;
  const rules = rulesOf(state);
  const frames = [];
  for (const [index, text] of game.texts.entries()) {
    const rack = board.racks[index];
    frames.push({ rack, words: game.words[index] ?? (await readFrame(call, index, { rack, text, ...rules })) });
  }
  return { link, racks: board.racks, frames, rules, hints: hintsTaken(game), replay: game.replay };
}

async function readFrame(call, index, json) {
  const { words: accepted, rejected, notes } = await call("v1/bowling/frames/read", { json });
  // A rejected word uses no tiles, so it gets the same verdict when it comes last.
  const read = [...accepted, ...rejected.map(({ word }) => word)];
  if (index === state.game.texts.length - 1) state.notes = notes;
  update(({ texts, words }) => texts[index] === json.text && { words: Object.assign([...words], { [index]: read }) });
  return read;
}

async function score(call) {
  const result = await readGame(call);
  const { link, racks, frames, rules } = result;
  const json = { frames, ...rules };
  panel.set({ scored: await call("v1/bowling/games/score", { json }) });
  if (!state.scored.complete) return;
  panel.set({ share: await resultText(call, result) });
  if (!link.hasAnswers) return;
  const reviewed = await call("v1/bowling/games/review", { json, keyIsOptional: true });
  if (reviewed) recordHelpOn(racks);
  panel.set({ reviewed, needsKey: !reviewed });
  if (reviewed) panel.set({ best: await call("v1/bowling/games/solve", { json: { racks, ...rules } }) });
}

/** Shows a hint, and counts it only if it arrives. */
function showHint(step) {
  const { board, game } = state;
  const frame = game.texts.length;
  panel.runOnce("hint", async (call) => {
    const hint = await fetchHint(call, board.racks[frame], step, rulesOf(state));
    panel.set({ hint, needsKey: !hint });
    if (!hint) return;
    update(({ hints }) => ({ hints: { ...hints, [frame]: Math.max(step, hints[frame] ?? 0) } }));
    recordHelpOn(board.racks);
  });
}

function bowl(ranOut) {
  const isBowled = update((game) => {
    if (isOver(game) || (ranOut && timeLeft(game) > 0)) return null;
    return { ...bowlFrame(game, ranOut), rules: rulesOf({ ...state, game }) };
  });
  if (!isBowled) return;
  if (ranOut) state.readyAt = Date.now() + PAUSE_AFTER_TIMEOUT_MS;
  enterFrame();
}

/** Resolves to whether the user agreed, and no other tab bowled while the dialog was open. */
async function confirmed(dialog) {
  const position = () => JSON.stringify([state.key, state.game.texts]);
  const before = position();
  return (await askDialog(dialog)) && before === position();
}

const isReady = ({ game, readyAt }) => !game.ranOut || Date.now() >= readyAt;

async function submit() {
  if (!isReady(state)) return;
  if (state.game.ranOut) {
    update(() => ({ ranOut: false }));
    tick();
    byId("lane").scrollIntoView({ block: "nearest" });
  } else if (/\p{L}/u.test(state.game.draft) || (await confirmed("empty-dialog"))) bowl(false);
  focusInput();
}

/** Starts, stops or expires the clock, which runs only while the player can see the frame. */
function tick() {
  const { board, game, isTicking } = state;
  const isInPlay = board && !isOver(game) && !panel.section.hidden && !document.hidden;
  if (!isInPlay || !game.timed || game.ranOut || document.querySelector("dialog[open]")) pauseClock();
  else if (!isTicking || game.deadline === null) state.isTicking = update(startClock);
  else if (timeLeft(game) === 0) bowl(true);
  if (isInPlay) panel.draw();
}

function pauseClock() {
  if (!state.isTicking) return;
  state.isTicking = false;
  update(stopClock);
}

function type(draft, tapped = state.tapped) {
  Object.assign(state, { isPicking: false, tapped });
  update(({ ranOut }) => (ranOut ? null : { draft: draft.slice(0, MAX_DRAFT_LENGTH) }));
}

const onTile = {
  letter: (letter, index) => type(state.game.draft + letter, [index, ...state.tapped]),
  pick: (isPicking) => panel.set({ isPicking }),
};

function draw({ query, link, rules, key, lexicon, game, board, scored, share, copied, reviewed, best, needsKey }) {
  const { allow } = game.rules ?? link ?? {};
  const isToday = query.seed === day(0);
  const yesterday = isToday && loadGame(gameKey({ seed: day(1) }, languageOf(rules.lexicon)));
  byId("today").hidden = isToday;
  byId("yesterday").hidden = !(yesterday && yesterday.texts.length > 0 && !isOver(yesterday));
  byId("restart").disabled = byId("timed").disabled = !key;
  byId("timed").checked = game.timed;
  const title = query.title ?? (query.racks ? "A setter's own board" : `Board ${query.seed}`);
  setText("board-title", game.replay ? `${title} (replay)` : title);
  const differs =
    game.rules?.lexicon !== findLexicon(rules.lexicon)?.name || game.rules?.family_safe !== rules.family_safe;
  setText("game-rules", game.rules && differs ? `${describeRules(game.rules)} Start again to change it.` : "");

  drawLane(state, isReady(state), onTile);
  setText("no-answers", board ? whyNoAnswers(link, needsKey) : "");
  render(
    "my-game",
    [board, scored, game.texts.length],
    (_, __, bowled) => board && gameSheet("Your game", scored, { allow, bowled }),
  );
  render("best-game", [best], () => best && gameSheet("The best game", best, { allow }));
  render("missed", [reviewed], () => reviewed && drawReview(reviewed, game.rules, lexicon.has_everyday_list));
  byId("sharing").hidden = !share;
  setText("share-text", share);
  setText("copied", copied);
  byId("save-board").hidden = !board;
  byId("save-sheet").hidden = !board || !game.texts.length;
  // Every call on a themed board spells out its hidden words.
  byId("bowl-curl").hidden = allow?.length > 0;
}

function whyNoAnswers({ hasAnswers }, needsKey) {
  if (!hasAnswers) return "The setter has turned off hints, the review and the best game.";
  return needsKey ? "Hints, the review and the best game are not available on this site." : "";
}

setInterval(tick, 200);
addEventListener("visibilitychange", tick);
addEventListener("pagehide", pauseClock);
addEventListener("storage", ({ key }) => key && key === state.key && update(() => null));
addEventListener("keychange", () => state.needsKey && deal());
panel.on("draft", "input", ({ target }) => type(target.value));
panel.on("next-word", "click", () => type(`${state.game.draft} `));
panel.on("erase", "click", () => type(state.lexicon.alphabet.splitWord(state.game.draft).slice(0, -1).join("")));
// A player who is still typing has not seen that time ran out. A space would scroll, and Enter start the next clock.
panel.on("draft", "keydown", (event) => {
  if (!state.game.ranOut || event.key.length > 1 || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  state.readyAt = Date.now() + PAUSE_AFTER_TIMEOUT_MS;
});
panel.on("frame-form", "submit", submit);
panel.on("take-hint", "click", () => {
  const { hint } = state;
  if (!hint || !isLastHint(hint)) showHint((hint?.step ?? 0) + 1);
});
panel.on("take-back", "click", () => {
  if (!update((game) => canTakeBack(game) && takeBack(game, wasHelpedOn(state.board.racks)))) return;
  panel.set(NO_SCORE);
  enterFrame();
  focusInput();
});
panel.on("timed", "change", ({ target: { checked } }) => update(() => ({ timed: checked, ranOut: false })) && tick());
panel.on("board-form", "submit", () =>
  panel.run("seed", async () => {
    const link = parseBoardLink(state.seedTyped, "seedTyped") ?? { seed: state.seedTyped };
    goTo({ ...link, ...readBoard(link, "seedTyped") });
  }),
);
panel.on("today", "click", () => goTo({ seed: day(0) }));
panel.on("yesterday", "click", () => goTo({ seed: day(1) }));
panel.on("restart", "click", async () => {
  byId("restart-note").hidden = !restart(state.game).replay;
  if (hasBegun(state.game) && !(await confirmed("restart-dialog"))) return;
  if (update(restart)) deal();
  returnToLane();
});
for (const [id, save] of Object.entries({
  "save-board": saveBoard,
  "save-sheet": saveSheet,
  "save-result": saveResult,
})) {
  panel.on(id, "click", () => panel.runOnce("save", async (call) => save(call, await readGame(call))));
}
panel.on("copy-result", "click", async () => panel.set({ copied: await copyText(byId("share-text")) }));
