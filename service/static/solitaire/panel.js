// Quiddler solitaire: one puzzle a day. The service referees every move, so the page never holds a face-down card.

import { day, linkTo } from "../shared/address.js";
import { CARD_POINTS } from "../shared/cards.js";
import { button, byId, copyText, element, render, setText } from "../shared/dom.js";
import { repeatable } from "../shared/double_tap.js";
import { loadLexicons, quiddlerRules } from "../shared/lexicons.js";
import { wordButton } from "../shared/meanings.js";
import { Panel } from "../shared/panel.js";
import { cardRow } from "../shared/sheet.js";
import { drawStorageWarning } from "../shared/storage_warning.js";
import { describeRules, explainRejection, plural } from "../shared/text.js";
import { loadGame, playAgain, stored, undo, updateGame } from "./saved.js";

const CARDS_DEALT = 16;

// `table` is the service's answer for the saved `position`, and `selected` lists the piles tapped, in order.
const state = { date: "", rules: null, position: "", table: null, selected: [], refusal: "", best: null, copied: "" };
const panel = new Panel("solitaire-panel", state, draw, () => {
  panel.set({ table: null });
  loadTable();
});

export function open({ query, rules }) {
  panel.open({ date: /^\d{4}-\d\d-\d\d$/.test(query.solitaire) ? query.solitaire : day(0), rules });
}

async function requestFor(game) {
  await loadLexicons();
  return { seed: state.date, ...(game.rules ?? quiddlerRules(state.rules)) };
}

async function replay(call, game) {
  const json = { ...(await requestFor(game)), moves: game.moves, final: game.isFinished };
  return { ...(await call("v1/quiddler/solitaire/replay", { json })), family_safe: json.family_safe };
}

const savedPosition = () => JSON.stringify([loadGame(state.date).moves, loadGame(state.date).isFinished]);

function loadTable() {
  state.position = savedPosition();
  panel.stop("best");
  panel.run("table", async (call) => {
    const table = await replay(call, loadGame(state.date));
    panel.set({ table, selected: [], refusal: "", best: null, copied: "" });
  });
}

/** Saves a change to the game only once the referee has accepted it. */
function attempt(changes) {
  panel.runOnce("table", async (call) => {
    const { illegal, lexicon, family_safe } = await replay(call, { ...loadGame(state.date), ...changes });
    if (!illegal) return updateGame(state.date, { ...changes, rules: { lexicon, family_safe } });
    const isUnknown = illegal.reason === "not_in_lexicon";
    const refusal = isUnknown ? explainRejection({ word: selectedWord(), reason: illegal.reason }) : illegal.detail;
    panel.set({ selected: [], refusal });
  });
}

const makeMove = (move) => attempt({ moves: [...loadGame(state.date).moves, move] });
const selectedWord = () => state.selected.map((pile) => state.table.tops[pile]).join("");

function tapPile(pile) {
  const { table, selected } = state;
  if (panel.isRunning("table")) return;
  if (table.tops[pile]) {
    const others = selected.filter((each) => each !== pile);
    panel.set({ selected: others.length < selected.length ? others : [...selected, pile], refusal: "" });
  } else if (selected.length === 1) makeMove({ pile: selected[0], to: pile });
  else panel.set({ refusal: "To move a card here, choose just that card first." });
}

function showBest() {
  panel.runOnce("best", async (call) => {
    const best = await call("v1/quiddler/solitaire/solve", { json: await requestFor(loadGame(state.date)) });
    updateGame(state.date, { sawBest: true });
    panel.set({ best });
  });
}

function draw({ date, rules, table, selected, refusal, best, copied }) {
  const game = loadGame(date);
  const isOver = Boolean(table) && table.score !== null;
  const isWaiting = !table || panel.isRunning("table");
  setText("solitaire-title", date);
  setText("solitaire-score", isOver ? `Score ${table.score}` : table && `Laid ${laidTotal(table)}`);
  render("piles", [table, selected], () => table?.tops.map((_, pile) => pileButton(pile, isOver)));
  setText("solitaire-status", refusal || selectedWord().toUpperCase() || statusOf(table, isOver));
  byId("solitaire-status").classList.toggle("bad", Boolean(refusal));
  byId("lay-word").disabled = isWaiting || selected.length < 2;
  byId("solitaire-undo").disabled = isWaiting || !(game.moves.length || game.isFinished);
  byId("solitaire-finish").disabled = isWaiting;
  for (const id of ["lay-word", "solitaire-finish"]) byId(id).hidden = isOver;
  for (const id of ["solitaire-restart", "solitaire-end"]) byId(id).hidden = !isOver;
  const hasOwnRules =
    game.rules &&
    (game.rules.family_safe !== rules.family_safe || (rules.lexicon ?? game.rules.lexicon) !== game.rules.lexicon);
  setText("solitaire-rules", hasOwnRules && describeRules(game.rules));
  const isToday = date === day(0);
  setText("solitaire-other-day", isToday ? "Yesterday's puzzle" : "Today's puzzle");
  byId("solitaire-other-day").href = linkTo({ solitaire: isToday ? day(1) : undefined });
  render("solitaire-words", [table], () => table?.laid.map((word) => wordRow(word, table.lexicon)));
  setText("solitaire-share", isOver && shareText(date, game, table));
  setText("solitaire-copied", copied);
  byId("solitaire-show-best").hidden = Boolean(best);
  render("solitaire-best", [best], () => best && bestGame(best));
  drawStorageWarning("solitaire-unsaved", stored, "game");
}

const laidTotal = ({ laid }) => laid.reduce((sum, { points, bonus }) => sum + points + bonus, 0);
const cardsLeft = ({ counts }) => counts.reduce((sum, count) => sum + count);

function statusOf(table, isOver) {
  if (!isOver) return "Tap cards to spell a word.";
  if (table.cleared) return "You cleared the table.";
  return `You laid ${laidTotal(table)}, and the ${plural(cardsLeft(table), "card")} left cost ${laidTotal(table) - table.score}.`;
}

function pileButton(pile, isOver) {
  const card = state.table.tops[pile];
  const isCovering = state.table.counts[pile] > 1;
  const face = card && [card, element("small", {}, CARD_POINTS.get(card))];
  const holds = card ? `${card.toUpperCase()}${isCovering ? ", over a hidden card" : ""}` : "empty";
  return repeatable(
    button(face, () => tapPile(pile), {
      id: `pile-${pile}`,
      className: `tile quiddler${card ? "" : " empty"}${isCovering ? " covering" : ""}`,
      ariaLabel: `Pile ${pile + 1}: ${holds}`,
      ariaPressed: card && String(state.selected.includes(pile)),
      disabled: isOver,
    }),
  );
}

const wordRow = ({ word, cards, points, bonus }, lexicon) =>
  cardRow(cards, [wordButton(word, { lexicon }), `, +${points}`, bonus > 0 && ` +${bonus} bonus`]);

function bestGame({ score, moves, laid, unused, lexicon }) {
  const words = [...laid];
  const step = ({ piles, pile, to }) =>
    piles ? wordRow(words.shift(), lexicon) : `Move the top card of pile ${pile + 1} to place ${to + 1}.`;
  const steps = moves.map((move) => element("li", {}, step(move)));
  return [element("h2", {}, `The best game scores ${score}`), element("ol", {}, steps), cardRow(unused, "left over")];
}

/** Shows how many cards were laid, but no letter and no word's length. */
function shareText(date, { undos, isReplay }, table) {
  const squares = [...("🟩".repeat(CARDS_DEALT - cardsLeft(table)) + "⬜".repeat(cardsLeft(table)))];
  const rows = [squares.slice(0, CARDS_DEALT / 2), squares.slice(CARDS_DEALT / 2)].map((row) => row.join(""));
  const help = isReplay ? "Replay" : undos ? plural(undos, "undo") : "No undos";
  const link = new URL(`?solitaire=${date}&lexicon=${table.lexicon}#solitaire`, location.href);
  if (!table.family_safe) link.searchParams.set("family_safe", "false");
  return [`Quiddler solitaire: ${date}`, ...rows, `Score: ${table.score}`, help, link].join("\n");
}

// Every move, made in this tab or another, reaches the table through the saved game.
stored.onChange(() => {
  if (!state.date) return;
  if (state.position === savedPosition()) panel.draw();
  else loadTable();
});
panel.on("lay-word", "click", () => makeMove({ piles: state.selected }));
panel.on("solitaire-finish", "click", () => attempt({ isFinished: true }));
panel.on("solitaire-undo", "click", () => undo(state.date));
panel.on("solitaire-restart", "click", () => playAgain(state.date));
panel.on("solitaire-show-best", "click", showBest);
panel.on("solitaire-copy", "click", async () => panel.set({ copied: await copyText(byId("solitaire-share")) }));
