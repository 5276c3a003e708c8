// The address is the one record of the panel, the word list and the board, so Back always works.

export function address() {
  const query = Object.fromEntries(new URLSearchParams(location.search));
  const { seed, racks, title, lexicon } = query;
  const rules = { lexicon: lexicon || undefined, family_safe: query.family_safe !== "false" };
  // The words that a themed board's setter accepted.
  const allow = query.allow?.split(",").filter(Boolean) ?? [];
  return { panel: location.hash.slice(1), seed, racks, title, allow, rules };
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

export function linkToBoard({ seed, racks, title }, rules = {}) {
  const words = { ...rules, allow: rules.allow?.join() || undefined };
  if (words.family_safe) words.family_safe = undefined;
  return linkTo({ seed: seed ?? undefined, racks: seed ? undefined : racks?.join(), title: title || undefined, ...words }, "");
}

export function go(link) {
  if (link !== location.href) history.pushState(null, "", link);
  dispatchEvent(new PopStateEvent("popstate"));
}
