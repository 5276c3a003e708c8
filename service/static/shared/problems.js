/** Something to tell the player: beside the control named `field`, where there is one. */
export class Problem extends Error {
  constructor(message, { field, canRetry = false, headers } = {}) {
    super(message);
    Object.assign(this, { field, canRetry, headers });
  }
}

const UNDER_OPTIONS = "(under “Columns and house rules”)";
const LABELS = {
  allow: "“Accept words that the list lacks”",
  id_column: `“Entrant” ${UNDER_OPTIONS}`,
  claimed_column: `“Claimed total” ${UNDER_OPTIONS}`,
  frame_columns: `“Columns of words” ${UNDER_OPTIONS}`,
  word_columns: `“Columns of words” ${UNDER_OPTIONS}`,
  sheet: `“Sheet” ${UNDER_OPTIONS}`,
};

/** One of the service's messages, with the page's label for each field. */
const worded = ({ detail, parts = [{ text: detail }] }) =>
  parts.map(({ text, field, hint }) => (hint === "url" ? "" : (field && LABELS[text]) || text)).join("");

const sentence = (text) => text[0].toUpperCase() + text.slice(1) + (/[.!?]$/.test(text) ? "" : ".");

/** From an answer of the service that is not a 200. */
export function problemOf(status, { detail = "", parts, errors: [fault] = [], headers }) {
  const passing = {
    401: "This service needs a key.",
    429: `Too many requests for now. ${sentence(detail || "wait a little")}`,
    503: "The service is busy.",
  }[status];
  if (passing || status >= 500 || !detail) return new Problem(passing ?? "The service is not answering.", { canRetry: true });
  if (status === 413) return new Problem("That is too large. The most is 16 MB.");
  if (status === 414) return new Problem("That is too many words to allow or refuse at once.");
  const field = fault?.parameter ?? fault?.pointer?.split("/")[1];
  if (field === "lexicon") return new Problem("This service does not have that word list. Choose another.");
  const text = worded(fault ?? { detail, parts });
  return new Problem(sentence(field ? `this ${text}` : text), { field, headers });
}
