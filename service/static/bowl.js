// Bowl: a game on a seeded board. The service is stateless, so the browser keeps the words.

import { byId, explain, plural, save, splitList } from "./dom.js";
import { Panel } from "./panel.js";
import { sheet } from "./sheet.js";
import { showRack } from "./tiles.js";

export const panel = new Panel("bowl");
const FRAMES = 10;
const FRAME_MS = 60_000;
const draft = byId("draft");
let board = null;
let progress = newProgress();

function newProgress() {
  return { words: [], draft: "", timed: byId("timed").checked, deadline: null };
}

function today() {
  const now = new Date();
  return new Date(now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function open() {
  byId("seed").value = new URLSearchParams(location.search).get("seed") ?? today();
  return deal();
}

async function deal() {
  board = await panel.call(`v1/bowling/deals/${encodeURIComponent(byId("seed").value.trim())}`);
  const address = new URL(location.href);
  address.searchParams.set("seed", board.seed);
  history.replaceState(null, "", address);
  progress = newProgress();
  try {
    Object.assign(progress, JSON.parse(localStorage.getItem(`wordlane ${board.seed}`)));
  } catch {} // storage may be switched off
  await show(await score(progress.words));
}

function remember() {
  try {
    localStorage.setItem(`wordlane ${board.seed}`, JSON.stringify(progress));
  } catch {}
}

const asFrames = (played) => played.map((words, index) => ({ rack: board.racks[index], words }));

function score(played) {
  if (!played.length) return { frames: [], total: 0 };
  return panel.call("v1/bowling/games/score", { json: { frames: asFrames(played) } });
}

async function bowl(number) {
  // A second tap, or the clock, may come for a frame that has just been bowled.
  if (number !== progress.words.length) return;
  const words = [...progress.words, splitList(draft.value).slice(0, 10)];
  const game = await score(words);
  progress = { ...progress, words, draft: "", deadline: null };
  await show(game);
}

async function show(game) {
  const played = progress.words.length;
  byId("timed").checked = progress.timed;
  byId("frame-form").hidden = played === FRAMES;
  byId("save-sheet").hidden = played === 0;
  byId("verdict").textContent = played ? verdict(game) : "";
  byId("my-game").replaceChildren(...sheet("Your game", game));
  byId("best-game").replaceChildren();
  if (played < FRAMES) {
    byId("frame-number").textContent = `Frame ${played + 1}`;
    draft.value = progress.draft;
    showRack(board.racks[played]);
  }
  setClock();
  if (played === FRAMES) {
    const best = await panel.call("v1/bowling/games/solve", { json: { seed: board.seed } });
    byId("best-game").replaceChildren(...sheet("The best game", best));
  }
}

function verdict(game) {
  const { classification, pins, rejected } = game.frames.at(-1);
  const result = classification === "open" ? plural(pins, "pin") : `a ${classification}`;
  return [
    `Frame ${game.frames.length}: ${result}.`,
    ...rejected.map((rejection) => `${explain(rejection)}.`),
    game.complete ? `You scored ${game.total} of a possible ${board.best_total}.` : "",
  ].join(" ");
}

// The deadline is kept, not the time left, so a reload neither loses nor wins any.
function setClock() {
  const running = progress.timed && progress.words.length < FRAMES;
  progress.deadline = running ? (progress.deadline ?? Date.now() + FRAME_MS) : null;
  remember();
  tick();
}

function tick() {
  const seconds = Math.ceil((progress.deadline - Date.now()) / 1000);
  byId("clock").textContent = progress.deadline ? `${Math.max(0, seconds)} s` : "";
  if (progress.deadline && seconds <= 0 && !panel.section.hidden) {
    progress.deadline = null;
    byId("frame-form").requestSubmit();
  }
}

setInterval(tick, 250);
draft.addEventListener("input", () => {
  progress.draft = draft.value;
  remember();
});
byId("frame-form").addEventListener("submit", (event) => {
  event.preventDefault();
  const number = progress.words.length;
  panel.run(() => bowl(number));
});
panel.on("board-form", "submit", deal);
panel.on("timed", "change", () => {
  progress.timed = byId("timed").checked;
  if (board) setClock();
});
panel.on("restart", "click", async () => {
  progress = newProgress();
  await (board ? show(score([])) : deal());
});
panel.on("save-board", "click", async () => {
  if (!board) await deal();
  save(await panel.call(`v1/bowling/deals/${board.seed}/board.svg`), `board-${board.seed}.svg`);
});
panel.on("save-sheet", "click", async () => {
  const json = { frames: asFrames(progress.words) };
  save(await panel.call("v1/bowling/games/sheet.svg", { json }), `sheet-${board.seed}.svg`);
});
