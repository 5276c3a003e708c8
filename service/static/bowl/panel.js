// Bowl: a game on one board. The page saves each frame before it asks for the score, so a failed
// request or a second tab loses nothing.

import { day, goToBoard, nameToday } from "../shared/address.js";
import { askDialog, byId, render, saveFile, setText } from "../shared/dom.js";
import { bowled, canTakeBack, clockStarted, clockStopped, hintsTaken, isOver, takenBack, timeLeft } from "./game.js";
import { fetchHint, isLastHint } from "./hints.js";
import { drawLane, focusBox } from "./lane.js";
import { readWords, withBlanksRead } from "../shared/notation.js";
import { Panel } from "../shared/panel.js";
import { keyOf, loadGame, newGame, saveGame } from "./saved.js";
import { resultText, saveResult, TITLE_LENGTH } from "./share.js";
import { review, gameSheet } from "../shared/sheet.js";
import { noteBoard } from "../shared/hidden_answers.js";
import { parseBoardLink } from "../shared/board_links.js";
import { describeRules } from "../shared/text.js";
import { readRacks, readSeed } from "../shared/parsing.js";

// A second tap, or one that just missed the clock, is not meant for the next frame.
const AFTER_TAP_MS = 600;
const AFTER_CLOCK_MS = 2_000;
const NEW_FRAME = { hint: null, tapped: [], isPicking: false };
const NO_SCORE = { scored: null, share: "", copied: "", reviewed: null, best: null };

const state = {
  today: day(0), // kept, so that midnight does not change the board during a game
  asked: null, // the address's seed, racks, title and hasAnswers
  rules: null, // the address's, for a game that has not begun
  seedTyped: "",
  key: null, // of the game in storage
  game: newGame(),
  board: null,
  needsKey: false, // for hints, the review and the best game, as in open play
  isTicking: false, // this tab is running the clock
  readyFrom: 0, // the time from which the main button works with nothing typed
  ...NEW_FRAME,
  ...NO_SCORE,
};
const panel = new Panel("bowl-panel", state, draw, refresh);

export function open({ seed, racks, title, hasAnswers, allow, rules: everyones }) {
  const rules = allow.length ? { ...everyones, allow } : everyones;
  if (!seed && !racks) nameToday(state.today);
  const asked = { racks, title, hasAnswers, seed: racks ? undefined : (seed ?? state.today) };
  panel.stop("seed");
  // Dealt again from the box, a setter's seed would come with its answers.
  state.seedTyped = hasAnswers && !title ? (asked.seed ?? "") : "";
  panel.open({ asked, rules });
}

function goTo(seed) {
  state.today = day(0);
  goToBoard(seed === state.today ? {} : { seed });
  returnToLane();
}

// The controls that begin a game are below the sheet.
function returnToLane() {
  panel.section.focus({ preventScroll: true });
  scrollTo(0, 0);
}

const rulesOf = ({ game, rules }) => game.rules ?? rules;
const titleOf = ({ asked }) => (asked.title ?? asked.seed ?? "").slice(0, TITLE_LENGTH);

/** The game as it is scored and shared. */
async function resultOf(call) {
  const { asked, board, game } = state;
  const rules = rulesOf(state);
  const frameOf = async (words, n) => ({ rack: board.racks[n], words: await withBlanksRead(call, board.racks[n], words, rules) });
  return { asked, rules, hints: hintsTaken(game), frames: await Promise.all(game.words.map(frameOf)) };
}

function refresh() {
  stopClock();
  panel.stop("score", "save", "hint");
  panel.run("deal", async (call) => {
    const { key, board } = state;
    panel.set({ key: null, board: null, game: newGame(), needsKey: false, ...NEW_FRAME, ...NO_SCORE });
    const { seed, racks, hasAnswers } = state.asked;
    const where = racks ? { racks: readRacks(racks) } : { seed: readSeed(seed, "seedTyped") };
    panel.set({ key: keyOf(where), game: loadGame(keyOf(where)) ?? state.game });
    // A version 1 game was played before there was a family-safe setting.
    const isOld = state.game.words.length > 0 && !state.game.rules;
    const rules = isOld ? { ...state.rules, family_safe: false } : rulesOf(state);
    const dealt =
      (key === state.key && state.game.rules && board) ||
      (await (racks ? call("v1/bowling/boards", { json: { ...where, ...rules } }) : call(`v1/bowling/deals/${where.seed}`, { query: rules })));
    noteBoard(dealt.racks, hasAnswers);
    panel.set({ board: dealt });
    if (isOld) change(() => ({ rules: { ...rules, lexicon: dealt.lexicon } }));
    enterFrame();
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

function enterFrame() {
  panel.stop("score", "hint");
  panel.set(NEW_FRAME);
  const { asked, game } = state;
  if (game.words.length) panel.run("score", score);
  if (asked.hasAnswers && game.hints[game.words.length]) showHint(game.hints[game.words.length]);
  tick();
}

async function score(call) {
  const result = await resultOf(call);
  const { asked, frames, rules } = result;
  const json = { frames, ...rules };
  panel.set({ scored: await call("v1/bowling/games/score", { json }) });
  if (!state.scored.complete) return;
  panel.set({ share: await resultText(call, result) });
  if (!asked.hasAnswers) return;
  const reviewed = await call("v1/bowling/games/review", { json, isExtra: true });
  panel.set({ reviewed, needsKey: !reviewed });
  if (reviewed) panel.set({ best: await call("v1/bowling/games/solve", { json: { racks: state.board.racks, ...rules } }) });
}

/** A hint counts once it has come. */
function showHint(step) {
  const frame = state.game.words.length;
  panel.runOnce("hint", async (call) => {
    const hint = await fetchHint(call, state.board.racks[frame], step, rulesOf(state));
    panel.set({ hint, needsKey: !hint });
    if (hint) change(({ hints }) => ({ hints: { ...hints, [frame]: Math.max(step, hints[frame] ?? 0) } }));
  });
}

function bowl(ranOut) {
  const isBowled = change((game) => {
    if (isOver(game) || (ranOut && timeLeft(game) > 0)) return null;
    return { ...bowled(game, ranOut), rules: game.rules ?? { ...state.rules, lexicon: state.board.lexicon } };
  });
  if (!isBowled) return;
  state.readyFrom = Date.now() + (ranOut ? AFTER_CLOCK_MS : AFTER_TAP_MS);
  enterFrame();
}

/** Resolves to whether it was agreed to, and the game was not played on in another tab meanwhile. */
async function confirmed(dialog) {
  const shown = JSON.stringify([state.key, state.game.words]);
  return (await askDialog(dialog)) && shown === JSON.stringify([state.key, state.game.words]);
}

const hasWords = (game) => readWords(game.draft).length > 0;
const isReady = ({ game, readyFrom }) => Date.now() >= readyFrom || (hasWords(game) && !game.ranOut);

async function submit() {
  if (!isReady(state)) return;
  if (state.game.ranOut) {
    state.readyFrom = Date.now() + AFTER_TAP_MS;
    change(() => ({ ranOut: false }));
    tick();
    byId("lane").scrollIntoView({ block: "nearest" });
  } else if (hasWords(state.game) || (await confirmed("empty-dialog"))) bowl(false);
  focusBox();
}

// The clock runs only while the frame is in front of the player.
function tick() {
  const { board, game, isTicking } = state;
  const isInPlay = board && !isOver(game) && !panel.section.hidden && !document.hidden;
  if (!isInPlay || !game.timed || game.ranOut || document.querySelector("dialog[open]")) stopClock();
  else if (!isTicking || game.deadline === null) state.isTicking = change(clockStarted);
  else if (timeLeft(game) === 0) bowl(true);
  if (isInPlay) panel.draw();
}

function stopClock() {
  if (!state.isTicking) return;
  state.isTicking = false;
  change(clockStopped);
}

function type(draft, more) {
  Object.assign(state, { isPicking: false, ...more });
  change(({ ranOut }) => (ranOut ? null : { draft: draft.slice(0, 40) }));
}

function draw({ asked, rules, key, game, board, scored, share, copied, reviewed, best }) {
  const yesterday = asked.seed === day(0) && loadGame(keyOf({ seed: day(1) }));
  byId("today").hidden = asked.seed === day(0);
  byId("yesterday").hidden = !(yesterday?.words?.length > 0 && !isOver(yesterday));
  byId("restart").disabled = byId("timed").disabled = !key;
  byId("timed").checked = game.timed;
  setText("board-title", asked.title ?? (asked.racks ? "A setter's own board" : `Board ${asked.seed}`));
  const differs = game.rules?.lexicon !== byId("lexicon").value || game.rules?.family_safe !== rules.family_safe;
  setText("kept-rules", game.rules && differs ? `${describeRules(game.rules)} Start again to change it.` : "");

  drawLane(state, isReady(state), onTile);
  setText("not-offered", board ? notOffered(state) : "");
  render("my-game", [board, scored, game.words.length], () => board && gameSheet("Your game", scored, game.words));
  render("best-game", [best], () => best && gameSheet("The best game", best));
  render("missed", [reviewed], () => reviewed && review(reviewed));
  byId("sharing").hidden = !share;
  setText("share-text", share);
  setText("copied", copied);
  byId("save-board").hidden = !board;
  byId("save-sheet").hidden = !board || !game.words.length;
}

function notOffered({ asked, needsKey }) {
  if (!asked.hasAnswers) return "The setter has kept back hints, the review and the best game.";
  return needsKey ? "Hints, the review and the best game are not offered on this site." : "";
}

const onTile = {
  letter: (letter, place) => type(state.game.draft + letter, { tapped: [place, ...state.tapped] }),
  pick: (isPicking) => panel.set({ isPicking }),
};

setInterval(tick, 200);
addEventListener("visibilitychange", tick);
addEventListener("pagehide", stopClock);
addEventListener("storage", ({ key }) => key === state.key && change(() => null));
panel.on("draft", "input", ({ target }) => type(target.value));
panel.on("next-word", "click", () => type(`${state.game.draft} `));
panel.on("erase", "click", () => type(state.game.draft.slice(0, -1)));
panel.on("frame-form", "keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault());
// Whoever types on has not seen that time ran out. A space would scroll, and Enter start the next clock.
panel.on("draft", "keydown", (event) => {
  if (!state.game.ranOut || event.key.length > 1 || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  state.readyFrom = Date.now() + AFTER_CLOCK_MS;
});
panel.on("frame-form", "submit", submit);
panel.on("take-hint", "click", () => {
  const { hint } = state;
  if (!hint || !isLastHint(hint)) showHint((hint?.step ?? 0) + 1);
});
panel.on("take-back", "click", () => {
  if (!change((game) => (canTakeBack(game) ? takenBack(game) : null))) return;
  panel.set(NO_SCORE);
  enterFrame();
  focusBox();
});
panel.on("timed", "change", ({ target: { checked } }) => change(() => ({ timed: checked, ranOut: false })) && tick());
panel.on("board-form", "submit", () =>
  panel.run("seed", async () => {
    const linked = parseBoardLink(state.seedTyped);
    if (!linked) return goTo(readSeed(state.seedTyped, "seedTyped"));
    const where = linked.racks ? { racks: readRacks(linked.racks, "seedTyped") } : { seed: readSeed(linked.seed, "seedTyped") };
    goToBoard({ ...linked, ...where }, { allow: linked.allow });
    returnToLane();
  }),
);
panel.on("today", "click", () => goTo(day(0)));
panel.on("yesterday", "click", () => goTo(day(1)));
panel.on("restart", "click", async () => {
  if (state.game.words.length && !(await confirmed("restart-dialog"))) return;
  if (change(({ timed }) => ({ ...newGame(), timed }))) refresh();
  returnToLane();
});
panel.on("save-board", "click", () => {
  const query = { racks: state.board.racks.join(), title: titleOf(state), ...rulesOf(state) };
  panel.runOnce("save", async (call) => saveFile(await call("v1/bowling/board.svg", { query }), `board-${state.board.seed ?? "own"}.svg`));
});
panel.on("save-sheet", "click", () =>
  panel.runOnce("save", async (call) => {
    const { frames, rules } = await resultOf(call);
    saveFile(await call("v1/bowling/games/sheet.svg", { json: { frames, ...rules, title: titleOf(state) } }), `sheet-${state.board.seed ?? "own"}.svg`);
  }),
);
panel.on("save-result", "click", () => panel.runOnce("save", async (call) => saveResult(call, await resultOf(call))));
panel.on("copy-result", "click", async () => {
  try {
    await navigator.clipboard.writeText(state.share);
    panel.set({ copied: "Copied." });
  } catch {
    // Only a secure page has the clipboard.
    getSelection().selectAllChildren(byId("share-text"));
    panel.set({ copied: "It is selected, ready to copy." });
  }
});
