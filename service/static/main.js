// The header, and showing the panel that the address names.

import { address, navigate, linkTo } from "./shared/address.js";
import * as bowl from "./bowl/panel.js";
import { byId, render, ignoreStrayTaps } from "./shared/dom.js";
import * as entries from "./entries/panel.js";
import * as keeper from "./table/panel.js";
import { Panel } from "./shared/panel.js";
import * as quiddler from "./quiddler/panel.js";
import * as rack from "./rack/panel.js";
import * as puzzle from "./set/panel.js";

const panels = new Map(Object.entries({ bowl, rack, quiddler, table: keeper, set: puzzle, entries }));
const header = new Panel("header", { lexicons: [], rules: address().rules }, draw);

// Calls take their word list from the address, so they do not wait for this list, or need it.
function listLexicons() {
  if (header.state.lexicons.length || header.isRunning("lexicons")) return;
  header.run("lexicons", async (call) => header.set(await call("v1/lexicons")));
}

function draw({ lexicons, rules }) {
  const chosen = rules.lexicon ?? lexicons.find((each) => each.default)?.name ?? "";
  const names = new Set([...lexicons.map(({ name }) => name), chosen]);
  render("lexicon", [lexicons, chosen], () => [...names].map((name) => new Option(name || "default", name)));
  byId("lexicon").value = chosen;
  byId("family-safe").checked = rules.family_safe;
}

function show() {
  const here = address();
  const name = panels.has(here.panel) ? here.panel : "bowl";
  header.set({ rules: here.rules });
  for (const link of document.querySelectorAll("nav a")) link.ariaCurrent = link.hash === `#${name}` ? "page" : null;
  for (const each of document.querySelectorAll("[data-panel]")) each.hidden = each.dataset.panel !== name;
  panels.get(name).open(here);
}

header.on("lexicon", "change", ({ target }) => navigate(linkTo({ lexicon: target.value || undefined })));
header.on("family-safe", "change", ({ target }) => navigate(linkTo({ family_safe: target.checked ? undefined : false })));
addEventListener("answered", listLexicons);
addEventListener("popstate", show);
ignoreStrayTaps();
show();
listLexicons();
