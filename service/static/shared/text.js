// Reads what people type, and says what went wrong in their words, not the API's.

export const splitList = (text) => text.split(/[\s,;]+/).filter(Boolean);
export const fold = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
export const plural = (count, one, many = `${one}s`) =>
  `${count.toLocaleString("en")} ${count === 1 ? one : many}`;
export const formatList = (texts) => new Intl.ListFormat("en-GB").format(texts);
export const describeRules = ({ lexicon = "the default", family_safe }) => `This game keeps its own word list: ${lexicon}${family_safe ? ", family-safe" : ""}.`;

const REASONS = {
  too_many_words: "is one word too many",
  too_short: "is too short",
  not_in_lexicon: "is not in the word list",
  offensive: "is not family-safe",
  not_in_rack: "cannot be made from the tiles left",
  not_in_hand: "cannot be made from the cards left",
};

export function rejectionReason({ word, reason }) {
  if (reason === "not_in_lexicon" && /[_?]/.test(word)) return "needs a letter for its blank";
  // The API may add reasons, so an unknown one is shown as it comes.
  return REASONS[reason] ?? `(${reason})`;
}

export const explainRejection = (rejection) => `“${rejection.word}” ${rejectionReason(rejection)}.`;

