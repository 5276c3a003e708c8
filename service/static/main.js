// Shows the panel that the address names. A panel opens anew when the word list has changed.

import { call } from "./api.js";
import * as bowl from "./bowl.js";
import { byId } from "./dom.js";
import * as entries from "./entries.js";
import * as quiddler from "./quiddler.js";
import * as rack from "./rack.js";

const panels = new Map(Object.entries({ bowl, rack, quiddler, entries }));
const opened = new Set();
const select = byId("lexicon");

async function listLexicons() {
  const { lexicons } = await call("v1/lexicons");
  const asked = new URLSearchParams(location.search).get("lexicon");
  const chosen = lexicons.find(({ name }) => name === asked) ?? lexicons.find((each) => each.default);
  select.replaceChildren(...lexicons.map(({ name }) => new Option(name, name)));
  select.value = chosen.name;
}

function show() {
  const name = panels.has(location.hash.slice(1)) ? location.hash.slice(1) : "bowl";
  for (const [each, { panel }] of panels) panel.section.hidden = each !== name;
  for (const link of document.querySelectorAll("nav a")) {
    link.ariaCurrent = link.hash === `#${name}` ? "page" : null;
  }
  const { panel, open } = panels.get(name);
  if (opened.has(name)) return;
  panel.run(async () => {
    if (!select.options.length) await listLexicons();
    await open();
    opened.add(name);
  });
}

select.addEventListener("change", () => {
  const address = new URL(location.href);
  address.searchParams.set("lexicon", select.value);
  history.replaceState(null, "", address);
  opened.clear();
  show();
});
addEventListener("hashchange", show);
show();
