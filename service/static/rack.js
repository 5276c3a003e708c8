// Solve a rack.

import { button, element, fill } from "./dom.js";
import { Panel } from "./panel.js";
import { spelling } from "./sheet.js";
import { plural, readRack } from "./wording.js";

const PAGE = 20;
const state = { rules: null, tiles: "jeggatcnoo", best: null, plays: [], count: 0 };
const panel = new Panel("rack-panel", state, draw, solve);

export const open = ({ rules }) => panel.open({ rules });

function solve() {
  panel.stop("more");
  panel.run("solve", async (call) => {
    panel.set({ best: null, plays: [], count: 0 });
    panel.set({ best: await call(`v1/bowling/racks/${readRack(state.tiles, "tiles")}`, { query: state.rules }) });
    more();
  });
}

function more() {
  panel.run("more", async (call) => {
    const { rules, best, plays } = state;
    const query = { ...rules, min_pins: 1, offset: plays.length, limit: plays.length ? 5 * PAGE : PAGE };
    const { total_count: count, splits } = await call(`v1/bowling/racks/${best.rack}/splits`, { query });
    panel.set({ count, plays: [...plays, ...splits] });
  });
}

function draw({ best, plays, count }) {
  const line = (label, text) => text && element("p", {}, element("b", {}, `${label}: `), text);
  const listed = (some) => some.map(({ words }) => words.join("\u00a0+\u00a0")).join(", ");
  const pins = [...new Set(plays.map((play) => play.pins))];
  fill("rack-result", [best, plays], () => best && element(
    "div",
    { className: "card" },
    element("h2", {}, `${plural(best.pins, "pin")} (${best.classification})`),
    best.words.map((word) => spelling(word)),
    line("Blanks", best.blanks.join(", ")),
    line("Unused", best.unused),
    line("For a longer first roll", listed(best.options.slice(1))),
    count > 0 && element("h2", {}, `${plural(count, "play")}, best first`),
    pins.map((each) => line(plural(each, "pin"), listed(plays.filter((play) => play.pins === each)))),
    plays.length < count && button("Show more", more, { id: "more-plays" }),
  ));
}

panel.on("rack-form", "submit", solve);
