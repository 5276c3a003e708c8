// Small helpers for the page's own sentences.

export const splitList = (text) => text.split(/[\s,;]+/).filter(Boolean);
export const plural = (count, one, many = `${one}s`) => `${count.toLocaleString("en")} ${count === 1 ? one : many}`;
export const formatList = (texts) => new Intl.ListFormat("en-GB").format(texts);
export const describeRules = ({ lexicon = "the default", family_safe }) =>
  `This game keeps its own word list: ${lexicon}${family_safe ? ", family-safe" : ""}.`;

/** Returns whether the service masked this word as offensive, as its first letter and then asterisks. */
export const isMasked = (word) => /^\p{L}\*{2,}$/u.test(word);

const REASONS = {
  too_many_words: "is one word too many",
  too_short: "is too short",
  not_in_lexicon: "is not in the word list",
  offensive: "is not family-safe",
  not_in_rack: "cannot be made from the tiles left",
  not_in_hand: "cannot be made from the cards left",
};

/** `rules.deny` lists the words that a setter refused, which the service reports as missing from the list. */
export function rejectionReason({ word, reason }, rules) {
  if (reason === "not_in_lexicon" && rules?.deny?.includes(word)) return "is a word that you refused";
  // Bowl saves a frame's words as the service read them, so it sends an offensive word back already masked.
  if (reason === "not_in_lexicon" && isMasked(word)) return REASONS.offensive;
  if (reason === "not_in_lexicon" && /[_?]/.test(word)) return "needs a letter for its blank";
  // The API may add reasons.
  return REASONS[reason] ?? `(${reason})`;
}

export const explainRejection = (rejection) => `“${rejection.word}” ${rejectionReason(rejection)}.`;
