// Solve a rack.

import { byId, element, plural } from "./dom.js";
import { Panel } from "./panel.js";

export const panel = new Panel("rack");

export async function open() {
  const result = byId("rack-result");
  result.replaceChildren();
  // A slash would end the path, however it is encoded.
  const tiles = byId("rack-tiles").value.replaceAll("/", " ");
  const path = `v1/bowling/racks/${encodeURIComponent(tiles)}`;
  const { total_count: count, splits } = await panel.call(`${path}/splits`, { query: { limit: 20 } });
  const best = await panel.call(path);
  const faces = (word) => [...word].map((tile) => element("span", { className: "tile" }, tile));
  const line = (label, text) => text && element("p", {}, element("b", {}, `${label}: `), text);
  const plays = (list) => list.map(({ words }) => words.join(" + ")).join(", ");
  result.append(
    element(
      "div",
      { className: "card" },
      element("h2", {}, `${plural(best.pins, "pin")} (${best.classification})`),
      best.words.map((word) => element("div", { className: "spelling" }, faces(word))),
      line("Blanks", best.blanks.join(", ")),
      line("Unused", best.unused),
      line("For a longer first roll", plays(best.options.slice(1))),
      line(`${plural(count, "way")} to use all ten`, plays(splits) + (count > splits.length ? " …" : "")),
    ),
  );
}

panel.on("rack-form", "submit", open);
