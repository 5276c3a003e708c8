// The address is the only record of the panel, the word list and the board, so that Back always works.

import { queryFromBoard } from "./board_links.js";
import { splitList } from "./text.js";
import { scrambleWords } from "./theme_words.js";

// Today's board has its date in the address, so that a copied address opens the same board anywhere.
// The history entry records that this date means "today", so that a reload tomorrow opens tomorrow's board.
let today = history.state?.today;
addEventListener("popstate", () => history.replaceState({ today }, ""));

export function putTodayInAddress(date) {
  today = date;
  history.replaceState({ today }, "", linkTo({ seed: date }));
}

/** Replaces a plain `allow` with its scrambled form, so that a copy of the address does not spell the words. */
export function scrambleAllowInAddress() {
  const { allow, theme } = address().query;
  if (!allow || theme) return;
  history.replaceState({ today }, "", linkTo({ theme: scrambleWords(splitList(allow)), allow: undefined }));
}

/** Returns a local date as YYYY-MM-DD. */
export function day(daysAgo) {
  const date = new Date();
  date.setDate(date.getDate() - daysAgo);
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** Returns the panel's name, the word options as `rules`, and the `query`, which has no seed for today's board. */
export function address() {
  const query = Object.fromEntries(new URLSearchParams(location.search));
  if (query.seed === today) delete query.seed;
  const rules = { lexicon: query.lexicon || undefined, family_safe: query.family_safe !== "false" };
  return { panel: location.hash.slice(1), query, rules };
}

/** Returns the current address with some parameters changed. A parameter set to undefined is removed. */
export const linkTo = (changes, panel) => changeLink(location.href, changes, panel);

function changeLink(href, changes, panel) {
  const link = new URL(href);
  for (const [name, value] of Object.entries(changes)) {
    if (value === undefined) link.searchParams.delete(name);
    else link.searchParams.set(name, value);
  }
  link.search = link.search.replaceAll("%2C", ",");
  if (panel !== undefined) link.hash = panel;
  return link.href;
}

/** Returns a link that opens a board in Bowl. The word list and Family-safe default to the header's. */
export function linkToBoard(board) {
  const { rules } = address();
  const lexicon = board.lexicon ?? rules.lexicon;
  const isFamilySafe = board.family_safe ?? rules.family_safe;
  const query = { ...queryFromBoard(board), lexicon, family_safe: isFamilySafe ? undefined : false };
  return changeLink(location.origin + location.pathname, query);
}

/** Opens a board in Bowl. Without a seed or racks, it opens today's board. */
export function goToBoard(board) {
  today = undefined;
  navigate(linkToBoard(board));
}

export function navigate(link) {
  if (link !== location.href) history.pushState(null, "", link);
  dispatchEvent(new PopStateEvent("popstate"));
}
