// Errors to show to the user, and the service's errors reworded with the page's labels.

export const UNKNOWN_LEXICON = "This service does not have that word list. Choose another.";

export class Problem extends Error {
  /**
   * @param {string} message
   * @param {object} [options]
   * @param {string} [options.field] The `name` of the control beside which to show it.
   * @param {boolean} [options.canRetry] The same request may succeed later.
   * @param {boolean} [options.needsKey] The same request may succeed with an API key.
   * @param {string[]} [options.headers] The column headers of a file that could not be read.
   */
  constructor(message, { field, canRetry = false, needsKey = false, headers } = {}) {
    super(message);
    this.field = field;
    this.canRetry = canRetry;
    this.needsKey = needsKey;
    this.headers = headers;
  }
}

const UNDER_OPTIONS = "(under “Columns and house rules”)";
const FIELD_LABELS = {
  allow: "“Accept words that the list lacks”",
  closes: "“Entries close”",
  id_column: `“Entrant” ${UNDER_OPTIONS}`,
  claimed_column: `“Claimed total” ${UNDER_OPTIONS}`,
  frame_columns: `“Columns of words” ${UNDER_OPTIONS}`,
  word_columns: `“Columns of words” ${UNDER_OPTIONS}`,
  sheet: `“Sheet” ${UNDER_OPTIONS}`,
};
const FIELD_ADVICE = {
  closes:
    " Put the date and time after each pasted name, as in “Nia 2026-12-22 17:30”, or in a file's Timestamp column." +
    " Or clear “Entries close”, and drop any late entries yourself.",
};

/** Joins the parts of a service's message, with the page's label for each field, and without advice about URLs. */
function withLabels({ detail, parts }) {
  const textOf = ({ text, field, hint }) => (hint === "url" ? "" : (field && FIELD_LABELS[text]) || text);
  return parts?.map(textOf).join("") ?? detail;
}

const asSentence = (text) => text[0].toUpperCase() + text.slice(1) + (/[.!?]$/.test(text) ? "" : ".");

/** Converts an error response to a Problem. Status 0 is a network failure. */
export function problemOf(status, body) {
  const { detail = "", errors: [error] = [], headers } = body;
  const transient = {
    0: "The service cannot be reached.",
    429: `Too many requests for now. ${asSentence(detail || "wait a little")}`,
    503: "The service is busy.",
  }[status];
  if (status === 401) return new Problem("This needs a key.", { needsKey: true });
  if (transient || status >= 500 || !detail)
    return new Problem(transient ?? "The service is not answering.", { canRetry: true });
  if (status === 413) return new Problem(`That is too large: ${detail}.`);
  if (status === 414) return new Problem("That is too many words to allow or refuse at once.");
  const field = error?.parameter ?? error?.pointer?.split("/")[1];
  if (field === "lexicon") return new Problem(UNKNOWN_LEXICON);
  const text = withLabels(error ?? body);
  const sentence = asSentence(field ? `${FIELD_LABELS[field] ?? "this"} ${text}` : text);
  return new Problem(sentence + (FIELD_ADVICE[field] ?? ""), { field, headers });
}
