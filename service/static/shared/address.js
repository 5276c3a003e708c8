// The address is the one record of the panel, the word list and the board, so Back always works.

import { hasAnswersIn } from "./board_links.js";

// Today's board has its date in the address, so that a copy of that opens the same board anywhere.
// The history remembers that the date stands for "today", so that a reload follows the days.
let today = history.state?.today;
addEventListener("popstate", () => history.replaceState({ today }, ""));

export function nameToday(date) {
  today = date;
  history.replaceState({ today }, "", linkTo({ seed: date }));
}

export function day(daysAgo) {
  const date = new Date();
  date.setDate(date.getDate() - daysAgo);
  return new Date(date - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function address() {
  const query = Object.fromEntries(new URLSearchParams(location.search));
  const { racks, title, lexicon } = query;
  const seed = query.seed === today ? undefined : query.seed;
  const rules = { lexicon: lexicon || undefined, family_safe: query.family_safe !== "false" };
  // The words that a themed board's setter accepted.
  const allow = query.allow?.split(",").filter(Boolean) ?? [];
  return { panel: location.hash.slice(1), seed, racks, title, hasAnswers: hasAnswersIn(query), allow, rules };
}

/** This address, with some parameters changed, and those that are undefined left out. */
export function linkTo(changes, panel) {
  const link = new URL(location.href);
  for (const [name, value] of Object.entries(changes)) {
    if (value === undefined) link.searchParams.delete(name);
    else link.searchParams.set(name, value);
  }
  link.search = link.search.replaceAll("%2C", ",");
  if (panel !== undefined) link.hash = panel;
  return link.href;
}

export function linkToBoard({ seed, racks, title, hasAnswers }, rules = {}) {
  const words = { ...rules, allow: rules.allow?.join() || undefined };
  if (words.family_safe) words.family_safe = undefined;
  const board = { seed, racks: seed ? undefined : racks?.join(), title: title || undefined };
  return linkTo({ ...board, answers: hasAnswers === hasAnswersIn(board) ? undefined : hasAnswers, ...words }, "");
}

/** With an empty `board`, today's. */
export function goToBoard(board, rules) {
  today = undefined;
  navigate(linkToBoard(board, rules));
}

export function navigate(link) {
  if (link !== location.href) history.pushState(null, "", link);
  dispatchEvent(new PopStateEvent("popstate"));
}
