// Draws the header, and shows the panel that the address names.

import * as bowl from "./bowl/panel.js";
import * as entries from "./entries/panel.js";
import * as quiddler from "./quiddler/panel.js";
import * as rack from "./rack/panel.js";
import * as set from "./set/panel.js";
import { address, linkTo, navigate, scrambleAllowInAddress } from "./shared/address.js";
import { askForKey } from "./shared/api_key.js";
import { byId, element, render } from "./shared/dom.js";
import { ignoreDoubleTaps } from "./shared/double_tap.js";
import { findLexicon, lexicons, loadLexicons } from "./shared/lexicons.js";
import * as solitaire from "./solitaire/panel.js";
import * as table from "./table/panel.js";

/** @type {Map<string, {open: (here: ReturnType<typeof address>) => void}>} */
const panels = new Map(Object.entries({ bowl, rack, quiddler, solitaire, table, set, entries }));

let isListed = false;

async function listLexicons({ mayAskForKey }) {
  if (isListed) return;
  try {
    await loadLexicons();
  } catch (problem) {
    // Open play includes this call, so a service that refuses it can do nothing without a key.
    // Other failures are shown by the panels that need the list.
    if (problem.needsKey && mayAskForKey && (await askForKey())) listLexicons({ mayAskForKey });
    return;
  }
  isListed = true;
  show();
}

function lexiconOptions(all, chosen) {
  const option = (name) => new Option(name || "default", name);
  const languages = new Set(all.map(({ alphabet }) => alphabet.name));
  const group = (label) =>
    element(
      "optgroup",
      { label },
      all.filter(({ alphabet }) => alphabet.name === label).map(({ name }) => option(name)),
    );
  return [!all.some(({ name }) => name === chosen) && option(chosen), [...languages].map(group)];
}

function drawHeader({ lexicon, family_safe }, panel) {
  const chosen = lexicon ?? findLexicon()?.name ?? "";
  render("lexicon", [lexicons(), chosen], lexiconOptions);
  byId("lexicon").value = chosen;
  byId("family-safe").checked = family_safe;
  byId("no-offensive-list").hidden = !family_safe || findLexicon(chosen)?.has_offensive_list !== false;
  for (const link of byId("panels").children) link.ariaCurrent = link.hash === `#${panel}` ? "page" : null;
}

function show() {
  scrambleAllowInAddress();
  const here = address();
  const name = panels.has(here.panel) ? here.panel : "bowl";
  drawHeader(here.rules, name);
  for (const each of document.querySelectorAll("[data-panel]")) {
    each.toggleAttribute("hidden", each.getAttribute("data-panel") !== name);
  }
  panels.get(name).open(here);
}

byId("lexicon").onchange = ({ target }) => navigate(linkTo({ lexicon: target.value || undefined }));
byId("family-safe").onchange = ({ target }) => navigate(linkTo({ family_safe: target.checked ? undefined : false }));
for (const type of ["answered", "keychange", "online"])
  addEventListener(type, () => listLexicons({ mayAskForKey: false }));
addEventListener("popstate", show);
ignoreDoubleTaps();
listLexicons({ mayAskForKey: true });
show();
