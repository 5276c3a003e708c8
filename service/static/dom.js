// Builds the page from nodes and text, never from HTML, so that users' text stays text.

export const byId = (id) => document.getElementById(id);

export function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.flat().filter((child) => child !== null && child !== false));
  return node;
}

export function save(blob, filename) {
  const href = URL.createObjectURL(blob);
  element("a", { href, download: filename }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export const splitList = (text) => text.split(/[\s,;]+/).filter(Boolean);
export const plural = (count, one, many = `${one}s`) =>
  `${count.toLocaleString("en")} ${count === 1 ? one : many}`;

const REASONS = {
  too_many_words: "is one word too many",
  too_short: "is too short",
  not_in_lexicon: "is not in the word list",
  offensive: "is not family-safe",
  not_in_rack: "cannot be made from the tiles left",
  not_in_hand: "cannot be made from the cards left",
};

// The API may add reasons, so an unknown one is shown as it comes.
export const explain = ({ word, reason }) => `“${word}” ${REASONS[reason] ?? `(${reason})`}`;
