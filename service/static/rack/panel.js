// Solve a rack: the plays of ten tiles, or the words of any other number.

import { button, element, render } from "../shared/dom.js";
import { wordButton, wordButtons } from "../shared/meanings.js";
import { Panel } from "../shared/panel.js";
import { tileRow } from "../shared/sheet.js";
import { isWithheld, refuseWithheld } from "../shared/hidden_answers.js";
import { plural } from "../shared/text.js";
import { readTiles } from "../shared/parsing.js";

const PAGE = 20;
const RACK_SIZE = 10;
const NO_ANSWER = { solved: "", best: null, plays: [], count: null };
const state = { rules: null, tiles: "jeggatcnoo", ...NO_ANSWER };
const panel = new Panel("rack-panel", state, draw, solve);

// A board may have been withheld since the answer on show was found.
export const open = ({ rules }) => panel.open({ rules, isKeptBack: isWithheld(state.solved) });

function solve() {
  panel.stop("more");
  panel.run("solve", async (call) => {
    panel.set(NO_ANSWER);
    const solved = readTiles(state.tiles, "tiles", (size) => (size < 2 || size > 15) && "Give 2 to 15.");
    refuseWithheld(solved, "tiles");
    panel.set({ solved, best: solved.length === RACK_SIZE ? await call(`v1/bowling/racks/${solved}`, { query: state.rules }) : null });
    panel.run("more", more);
  });
}

async function more(call) {
  const { rules, solved, best, plays } = state;
  const query = { ...rules, offset: plays.length, limit: best && !plays.length ? PAGE : 5 * PAGE };
  const answer = await (best
    ? call(`v1/bowling/racks/${solved}/splits`, { query: { ...query, min_pins: 1 } })
    : call("v1/words", { query: { ...query, tiles: solved } }));
  const added = answer.splits ?? answer.words.map((word) => ({ words: [word], pins: word.length }));
  panel.set({ count: answer.total_count, plays: [...plays, ...added] });
}

const line = (label, content) => content.length > 0 && element("p", {}, element("b", {}, `${label}: `), content);
const listed = (plays) =>
  plays.flatMap(({ words }, n) => [element("span", { className: "unbroken" }, wordButtons(words, " + "), n + 1 < plays.length && ","), " "]);

const bestPlay = (best) => [
  element("h2", {}, `${plural(best.pins, "pin")} (${best.classification})`),
  best.words.map((word) => tileRow(word, wordButton(word))),
  line("Blanks", best.blanks.join(", ")),
  line("Unused", [...best.unused].join(", ")),
  line("For a longer first roll", listed(best.options.slice(1))),
].flat();

function draw({ best, plays, count }) {
  const sizes = [...new Set(plays.map((play) => play.pins))];
  render("rack-result", [best, plays], () => (best || count !== null) && element(
    "div",
    { className: "card" },
    best && bestPlay(best),
    count === 0 && element("p", {}, "These tiles make no word."),
    count > 0 && element("h2", {}, best ? `${plural(count, "play")}, best first` : `${plural(count, "word")}, longest first`),
    sizes.map((size) => line(plural(size, best ? "pin" : "letter"), listed(plays.filter((play) => play.pins === size)))),
    plays.length < count && button("Show more", () => panel.run("more", more), { id: "more-plays" }),
  ));
}

panel.on("rack-form", "submit", solve);
