// The form that names a table's players and house rules, and the earlier games beneath it.

import { address } from "../shared/address.js";
import { button, byId, element, render, setText } from "../shared/dom.js";
import { Panel } from "../shared/panel.js";
import { amend, begin, bringBack, kept, roundCount, roundsOf } from "./games.js";
import { formatList } from "../shared/text.js";
import { Problem } from "../shared/problems.js";

const MOST_PLAYERS = 8;
const LONGEST_NAME = 30;
const USUAL = { first_size: 3, last_size: 10, bonus_points: 10, tied_bonus: "nobody", floor: true, judge: "challenged" };

function boxesOf({ players, house }) {
  const { first_size, last_size, bonus_points, bonuses } = house;
  const numbers = { first_size: String(first_size), last_size: String(last_size), bonus_points: String(bonus_points) };
  return { ...house, ...numbers, names: players.join("\n"), bonuses: bonuses?.join(" ") ?? "usual" };
}

const state = {
  purpose: null, // "new" or "amend", while the form stands in the place of a game
  game: null,
  ...boxesOf({ players: [], house: USUAL }),
};
const panel = new Panel("house", state, draw);

export const open = () => panel.open({});

/** The header's word list by its name, so that a game keeps it even if the service's default changes. */
export const rulesInHeader = () => ({ ...address().rules, lexicon: byId("lexicon").value || undefined });

function ask(purpose) {
  const [game] = kept.value.games;
  panel.stop("begin");
  panel.set({ purpose, game, ...boxesOf(game) });
  byId("house-rules").open = purpose === "amend";
  byId("house-heading").focus();
  scrollTo(0, 0);
}

function close() {
  panel.set({ purpose: null });
  byId("round-title").focus({ preventScroll: true });
  scrollTo(0, 0);
}

function readPlayers({ names, purpose, game }) {
  const players = names.split(/[\n,;]/).map((name) => name.trim()).filter(Boolean);
  const twice = players.find((name, seat) => players.findIndex((other) => other.toLowerCase() === name.toLowerCase()) < seat);
  const fault =
    ((players.length < 1 || players.length > MOST_PLAYERS) && `Name from 1 to ${MOST_PLAYERS} players.`) ||
    (players.some((name) => name.length > LONGEST_NAME) && `A name may have ${LONGEST_NAME} letters. Put each on its own line.`) ||
    (twice && `Two players are called “${twice}”. Add an initial to one.`) ||
    (purpose === "amend" && players.length !== game.players.length && `This game is for ${game.players.length}. To change that, start a new game.`);
  if (fault) throw new Problem(fault, { field: "names" });
  return players;
}

function readHouse({ first_size, last_size, bonuses, bonus_points, tied_bonus, floor, judge }) {
  if (!/^\d\d?$/.test(bonus_points.trim())) throw new Problem("Give a number from 0 to 99.", { field: "bonus_points" });
  const numbers = { first_size: Number(first_size), last_size: Number(last_size), bonus_points: Number(bonus_points) };
  return { ...numbers, tied_bonus, floor, judge, bonuses: bonuses === "usual" ? undefined : bonuses.split(" ").filter(Boolean) };
}

function draw({ purpose }) {
  const [game, ...earlier] = kept.value.games;
  panel.section.hidden = Boolean(game) && !purpose;
  byId("keeper").hidden = !panel.section.hidden;
  setText("house-heading", purpose === "amend" ? "Players and house rules" : "Keep the score of a game of Quiddler");
  setText("house-note", { amend: "Hands stay with their seats.", new: "The game in play will be kept under “Earlier games”." }[purpose] ?? "");
  setText("begin", purpose === "amend" ? "Save" : "Start the game");
  byId("leave-house").hidden = !game;
  byId("earlier-tables").hidden = !earlier.length || purpose === "amend";
  render("earlier-games", [JSON.stringify(earlier)], () => earlier.map(earlierGame));
}

function earlierGame(game) {
  const when = new Date(game.begun).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
  const text = `${formatList(game.players)}, ${when}, round ${roundsOf(game).length} of ${roundCount(game)}`;
  return element("li", {}, `${text}. `, button("Bring it back", () => (bringBack(game), close()), { className: "link", ariaLabel: `Bring it back: ${text}` }));
}

kept.onChange(() => panel.draw());
panel.on("house-form", "submit", () =>
  panel.runOnce("begin", async () => {
    const setup = { players: readPlayers(state), house: readHouse(state) };
    if (state.purpose === "amend") amend(state.game, setup);
    else begin({ ...setup, rules: rulesInHeader() });
    close();
  }),
);
panel.on("leave-house", "click", close);
panel.on("amend-house", "click", () => ask("amend"));
panel.on("new-table", "click", () => ask("new"));
