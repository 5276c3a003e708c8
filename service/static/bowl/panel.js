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
import { describeRules, formatList } from "../shared/text.js";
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

// A key press just after time runs out must not start the next frame.
const PAUSE_AFTER_TIMEOUT_MS = 2_000;
const TICK_MS = 200;
const MAX_DRAFT_LENGTH = 40;
const NEW_FRAME = { hint: null, tappedIndexes: [], isChoosingBlank: false, notes: [] };
const NO_SCORE = { scoredGame: null, shareText: "", copyStatus: "", review: null, bestGame: null };

const state = {
  today: day(0), // fixed, so that midnight does not change the board during a game
  query: null, // the address's query parameters, with today's date as the seed if they name no board
  rules: null, // the page header's word list and Family-safe setting, which a new game adopts
  link: null, // the query, parsed by board_links.js
  seedTyped: "", // the text in the Board box
  key: null, // the saved game's key in localStorage
  game: newGame(),
  lexicon: null, // the game's word list, with its alphabet
  board: null, // the service's response for the board: its racks and best total
  needsKey: false, // the service refused a hint or review because no API key was sent
  isTicking: false, // this tab is running the clock
  readyAt: 0, // the time at which Next frame starts to work, after the clock ran out
  ...NEW_FRAME,
  ...NO_SCORE,
};
const panel = new Panel("bowl-panel", state, draw, loadBoard);

export function open({ query, rules }) {
  if (!query.seed && !query.racks) putTodayInAddress(state.today);
  const { racks, seed = state.today, title, answers, theme } = query;
  panel.open({ query: { racks, seed: racks ? undefined : seed, title, answers, theme }, rules });
}

function goTo(board) {
  state.today = day(0);
  // Without its seed, the address means "today", and a reload tomorrow opens tomorrow's board.
  const isDailyBoard = board.seed === state.today && !board.title && !board.allow?.length;
  goToBoard(isDailyBoard ? { ...board, seed: undefined } : board);
  returnToLane();
}

/** Scrolls back to the tiles, from the controls below the score sheet. */
function returnToLane() {
  panel.section.focus({ preventScroll: true });
  scrollTo(0, 0);
}

/** Returns the word options to send: the game's own once it has begun, and until then the page header's and the link's. */
const rulesOf = ({ game, rules, link, lexicon }) =>
  game.rules ?? { ...rules, lexicon: lexicon.name, allow: link.allow.length ? link.allow : undefined };

const readBoard = ({ racks = "", seed = "" }, field) =>
  racks ? { racks: readRacks(racks, field) } : { seed: readSeed(seed, "seedTyped") };

/** Fetches the address's board, and opens its saved game or a new one. */
function loadBoard() {
  pauseClock();
  panel.stop("seed", "score", "save", "hint");
  panel.run("deal", async (call, signal) => {
    panel.set({ link: null, key: null, board: null, game: newGame(), needsKey: false, ...NEW_FRAME, ...NO_SCORE });
    const link = boardFromQuery(state.query);
    // If the box held a setter's seed, Deal would open that board with its answers.
    panel.set({ link, seedTyped: link.showsAnswers && !link.title ? (state.query.seed ?? "") : "" });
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
    recordBoard(board.racks, link.showsAnswers);
    panel.set({ board });
    if (oldRules) updateGame(() => ({ rules }));
    if (!hasBegun(state.game) && wasHelpedOn(board.racks)) updateGame(() => ({ replay: true }));
    enterFrame();
  });
}

/** Returns word options for a game in version 1, which stored none and predates Family-safe. Otherwise null. */
function rulesOfOldGame({ game, rules, link }) {
  if (!game.texts.length || game.rules?.lexicon) return null;
  return { family_safe: false, allow: link.allow, ...game.rules, lexicon: rules.lexicon ?? formerDefaultLexicon() };
}

/**
 * Saves the fields that `move(game)` returns, and returns whether there were any. The move is applied to the stored
 * game. If another tab has bowled since this one looked, nothing is saved, and that tab's game is shown.
 */
function updateGame(move) {
  const stored = loadGame(state.key) ?? state.game;
  if (JSON.stringify(stored.texts) !== JSON.stringify(state.game.texts)) {
    loadBoard();
    return false;
  }
  const changes = move(stored);
  const game = { ...stored, ...changes };
  if (changes) saveGame(state.key, game);
  panel.set({ game });
  return Boolean(changes);
}

/** Scores the frames bowled so far, and restores the current frame's hint and clock. */
function enterFrame() {
  if (!state.board) return;
  panel.stop("score", "hint");
  panel.set(NEW_FRAME);
  const { link, game } = state;
  if (game.texts.length) panel.run("score", scoreGame);
  if (link.showsAnswers && game.hints[game.texts.length]) showHint(game.hints[game.texts.length]);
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
  // Rejected words use no tiles, so moving them to the end changes no verdict.
  const read = [...accepted, ...rejected.map(({ word }) => word)];
  if (index === state.game.texts.length - 1) state.notes = notes;
  updateGame(
    ({ texts, words }) => texts[index] === json.text && { words: Object.assign([...words], { [index]: read }) },
  );
  return read;
}

async function scoreGame(call) {
  const result = await readGame(call);
  const { link, racks, frames, rules } = result;
  const json = { frames, ...rules };
  panel.set({ scoredGame: await call("v1/bowling/games/score", { json }) });
  if (!state.scoredGame.complete) return;
  panel.set({ shareText: await resultText(call, result) });
  if (!link.showsAnswers) return;
  const review = await call("v1/bowling/games/review", { json, keyIsOptional: true });
  if (review) recordHelpOn(racks);
  panel.set({ review, needsKey: !review });
  if (review) panel.set({ bestGame: await call("v1/bowling/games/solve", { json: { racks, ...rules } }) });
}

/** Shows a hint, and counts it only if it arrives. */
function showHint(step) {
  const { board, game } = state;
  const frame = game.texts.length;
  panel.runOnce("hint", async (call) => {
    const hint = await fetchHint(call, board.racks[frame], step, rulesOf(state));
    panel.set({ hint, needsKey: !hint });
    if (!hint) return;
    updateGame(({ hints }) => ({ hints: { ...hints, [frame]: Math.max(step, hints[frame] ?? 0) } }));
    recordHelpOn(board.racks);
  });
}

function bowl(ranOut) {
  const isBowled = updateGame((game) => {
    if (isOver(game) || (ranOut && timeLeft(game) > 0)) return null;
    return { ...bowlFrame(game, ranOut), rules: rulesOf({ ...state, game }) };
  });
  if (!isBowled) return;
  if (ranOut) state.readyAt = Date.now() + PAUSE_AFTER_TIMEOUT_MS;
  enterFrame();
}

/** Resolves to whether the user agreed, and no other tab bowled while the dialog was open. */
async function confirmMove(dialog) {
  const position = () => JSON.stringify([state.key, state.game.texts]);
  const before = position();
  return (await askDialog(dialog)) && before === position();
}

const isReady = ({ game, readyAt }) => !game.ranOut || Date.now() >= readyAt;

async function submit() {
  if (!isReady(state)) return;
  if (state.game.ranOut) {
    updateGame(() => ({ ranOut: false }));
    tick();
    byId("lane").scrollIntoView({ block: "nearest" });
  } else if (/\p{L}/u.test(state.game.draft) || (await confirmMove("empty-dialog"))) bowl(false);
  focusInput();
}

/** Starts, stops or expires the clock, which runs only while the player can see the frame. */
function tick() {
  const { board, game, isTicking } = state;
  const isInPlay = board && !isOver(game) && !panel.section.hidden && !document.hidden;
  if (!isInPlay || !game.timed || game.ranOut || document.querySelector("dialog[open]")) pauseClock();
  else if (!isTicking || game.deadline === null) state.isTicking = updateGame(startClock);
  else if (timeLeft(game) === 0) bowl(true);
  if (isInPlay) panel.draw();
}

function pauseClock() {
  if (!state.isTicking) return;
  state.isTicking = false;
  updateGame(stopClock);
}

function setDraft(draft, tappedIndexes = state.tappedIndexes) {
  Object.assign(state, { isChoosingBlank: false, tappedIndexes });
  updateGame(({ ranOut }) => (ranOut ? null : { draft: draft.slice(0, MAX_DRAFT_LENGTH) }));
}

const onTile = {
  letter: (letter, index) => setDraft(state.game.draft + letter, [index, ...state.tappedIndexes]),
  pick: (isChoosingBlank) => panel.set({ isChoosingBlank }),
};

function draw({
  query,
  link,
  rules,
  key,
  lexicon,
  game,
  board,
  scoredGame,
  shareText,
  copyStatus,
  review,
  bestGame,
  needsKey,
}) {
  const { allow } = game.rules ?? link ?? {};
  const isToday = query.seed === day(0);
  const yesterday = isToday && loadGame(gameKey({ seed: day(1) }, languageOf(rules.lexicon)));
  byId("today").hidden = isToday;
  byId("yesterday").hidden = !(yesterday && yesterday.texts.length > 0 && !isOver(yesterday));
  byId("restart").disabled = byId("timed").disabled = !key;
  byId("timed").checked = game.timed;
  const title = query.title ?? (query.racks ? "A setter's own board" : `Board ${query.seed}`);
  setText("board-title", game.replay ? `${title} (replay)` : title);
  const differsFromHeader =
    game.rules?.lexicon !== findLexicon(rules.lexicon)?.name || game.rules?.family_safe !== rules.family_safe;
  setText(
    "game-rules",
    game.rules && differsFromHeader ? `${describeRules(game.rules)} Start again to change it.` : "",
  );

  const doubles = lexicon?.alphabet.letters.filter((tile) => tile.length > 1).map((tile) => tile.toUpperCase());
  setText("tile-rule", doubles?.length ? `Write ${formatList(doubles)} with one tile, never two.` : "");

  drawLane(state, isReady(state), onTile);
  setText("no-answers", board ? explainMissingAnswers(link, needsKey) : "");
  render(
    "my-game",
    [board, scoredGame, game.texts.length],
    (_, __, bowledCount) => board && gameSheet("Your game", scoredGame, { allow, bowled: bowledCount }),
  );
  render("best-game", [bestGame], () => bestGame && gameSheet("The best game", bestGame, { allow }));
  render("missed", [review], () => review && drawReview(review, game.rules, lexicon.has_everyday_list));
  byId("sharing").hidden = !shareText;
  setText("share-text", shareText);
  setText("copied", copyStatus);
  byId("save-board").hidden = !board;
  byId("save-sheet").hidden = !board || !game.texts.length;
  // Hide the curl example on a themed board, since it would reveal the hidden words.
  byId("bowl-curl").hidden = allow?.length > 0;
}

function explainMissingAnswers({ showsAnswers }, needsKey) {
  if (!showsAnswers) return "The setter has turned off hints, the review and the best game.";
  return needsKey ? "Hints, the review and the best game are not available on this site." : "";
}

setInterval(tick, TICK_MS);
addEventListener("visibilitychange", tick);
addEventListener("pagehide", pauseClock);
addEventListener("storage", ({ key }) => key && key === state.key && updateGame(() => null));
addEventListener("keychange", () => state.needsKey && loadBoard());
panel.on("draft", "input", ({ target }) => setDraft(target.value));
panel.on("next-word", "click", () => setDraft(`${state.game.draft} `));
panel.on("erase", "click", () => setDraft(state.lexicon.alphabet.splitWord(state.game.draft).slice(0, -1).join("")));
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
  if (!updateGame((game) => canTakeBack(game) && takeBack(game, wasHelpedOn(state.board.racks)))) return;
  panel.set(NO_SCORE);
  enterFrame();
  focusInput();
});
panel.on(
  "timed",
  "change",
  ({ target: { checked } }) => updateGame(() => ({ timed: checked, ranOut: false })) && tick(),
);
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
  if (hasBegun(state.game) && !(await confirmMove("restart-dialog"))) return;
  if (updateGame(restart)) loadBoard();
  returnToLane();
});
const SAVE_BUTTONS = { "save-board": saveBoard, "save-sheet": saveSheet, "save-result": saveResult };
for (const [id, save] of Object.entries(SAVE_BUTTONS)) {
  panel.on(id, "click", () => panel.runOnce("save", async (call) => save(call, await readGame(call))));
}
panel.on("copy-result", "click", async () => panel.set({ copyStatus: await copyText(byId("share-text")) }));
