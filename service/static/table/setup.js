// The form for a game's players and house rules, and the list of earlier games beneath it.

import { byId, element, linkButton, render, setText } from "../shared/dom.js";
import { Panel } from "../shared/panel.js";
import { Problem } from "../shared/problems.js";
import { formatList } from "../shared/text.js";
import {
  changeSetup,
  deleteGame,
  resumeGame,
  roundCount,
  roundsOf,
  setSummary,
  startGame,
  storedGames,
} from "./games.js";
import { scoreGame, summaryOf } from "./totals.js";
import { rulesInHeader } from "./word_list.js";

const MAX_PLAYERS = 8;
const MAX_NAME_LENGTH = 30;
const DEFAULT_HOUSE_RULES = {
  first_size: 3,
  last_size: 10,
  bonus_points: 10,
  tied_bonus: "nobody",
  floor: true,
  judge: "challenged",
};

function formValuesOf({ players, house }) {
  const { first_size, last_size, bonus_points, bonuses } = house;
  const numbers = { first_size: String(first_size), last_size: String(last_size), bonus_points: String(bonus_points) };
  return { ...house, ...numbers, names: players.join("\n"), bonuses: bonuses?.join(" ") ?? "usual" };
}

const state = {
  purpose: null, // "new" or "edit", while the form is shown in place of a game
  game: null,
  ...formValuesOf({ players: [], house: DEFAULT_HOUSE_RULES }),
};
const panel = new Panel("house", state, draw);

export const open = () => panel.open({});

function openForm(purpose) {
  const [game] = storedGames.value.games;
  panel.stop("begin");
  panel.set({ purpose, game, ...formValuesOf(game) });
  byId("house-rules").open = purpose === "edit";
  if (purpose === "new") summarizeEarlierGames();
  byId("house-heading").focus();
  scrollTo(0, 0);
}

function closeForm() {
  panel.set({ purpose: null });
  byId("round-title").focus({ preventScroll: true });
  scrollTo(0, 0);
}

function readPlayers({ names, purpose, game }) {
  const players = names
    .split(/[\n,;]/)
    .map((name) => name.trim())
    .filter(Boolean);
  const twice = players.find(
    (name, seat) => players.findIndex((other) => other.toLowerCase() === name.toLowerCase()) < seat,
  );
  const error =
    ((players.length < 1 || players.length > MAX_PLAYERS) && `Name from 1 to ${MAX_PLAYERS} players.`) ||
    (players.some((name) => name.length > MAX_NAME_LENGTH) &&
      `A name may have ${MAX_NAME_LENGTH} letters. Put each on its own line.`) ||
    (twice && `Two players are called “${twice}”. Add an initial to one.`) ||
    (purpose === "edit" &&
      players.length !== game.players.length &&
      `This game is for ${game.players.length}. To change that, start a new game.`);
  if (error) throw new Problem(error, { field: "names" });
  return players;
}

function readHouse({ first_size, last_size, bonuses, bonus_points, tied_bonus, floor, judge }) {
  if (!/^\d\d?$/.test(bonus_points.trim())) throw new Problem("Give a number from 0 to 99.", { field: "bonus_points" });
  const numbers = { first_size: Number(first_size), last_size: Number(last_size), bonus_points: Number(bonus_points) };
  return {
    ...numbers,
    tied_bonus,
    floor,
    judge,
    bonuses: bonuses === "usual" ? undefined : bonuses.split(" ").filter(Boolean),
  };
}

function draw({ purpose }) {
  const [game, ...earlier] = storedGames.value.games;
  panel.section.hidden = Boolean(game) && !purpose;
  byId("keeper").hidden = !panel.section.hidden;
  setText("house-heading", purpose === "edit" ? "Players and house rules" : "Keep the score of a game of Quiddler");
  setText(
    "house-note",
    {
      edit: "Hands move with their players. A changed name keeps its hands.",
      new: "The game in play will be kept under “Earlier games”.",
    }[purpose] ?? "",
  );
  setText("begin", purpose === "edit" ? "Save" : "Start the game");
  byId("leave-house").hidden = !game;
  byId("earlier-tables").hidden = !earlier.length || purpose === "edit";
  render("earlier-games", [JSON.stringify(earlier)], () => earlier.map(earlierGame));
}

function earlierGame(game) {
  const when = new Date(game.begun).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
  const name = `${formatList(game.players)}, ${when}`;
  const link = (text, action) => linkButton(text, action, `${text}: ${name}`);
  function resume() {
    resumeGame(game);
    closeForm();
  }
  const actions = element(
    "div",
    {},
    link("Bring it back", resume),
    link("Delete", () => deleteGame(game, `The game of ${name},`)),
  );
  const progress = `${name}, round ${roundsOf(game).length} of ${roundCount(game)}. `;
  return element("li", {}, progress, element("b", {}, game.summary), actions);
}

/** Finds out who won each earlier game. The response is stored, so a game is scored only once. */
function summarizeEarlierGames() {
  panel.run("summaries", async (call) => {
    for (const game of storedGames.value.games.slice(1)) {
      if (!game.summary) setSummary(game, summaryOf(game, await scoreGame(call, game)));
    }
  });
}

storedGames.onChange(() => panel.draw());
panel.on("house-form", "submit", () =>
  panel.runOnce("begin", async () => {
    const setup = { players: readPlayers(state), house: readHouse(state) };
    if (state.purpose === "edit") changeSetup(state.game, setup);
    else startGame({ ...setup, rules: rulesInHeader() });
    closeForm();
  }),
);
panel.on("leave-house", "click", closeForm);
panel.on("amend-house", "click", () => openForm("edit"));
panel.on("new-table", "click", () => openForm("new"));
