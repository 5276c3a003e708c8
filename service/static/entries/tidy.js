// Writes a tidy sheet, which the service reads exactly. It is how the page has corrections scored.

import { placeOf } from "./sources.js";

export const FIRST_ROW = 2;

// On one line, so that rows can be counted, and never a formula.
function cell(value) {
  const text = String(value ?? "").replace(/\s+/g, " ").replace(/^[=+\-@]/, "'$&");
  return `"${text.replaceAll('"', '""')}"`;
}

// The service fails a row with no words whose `Check` starts like this, as it does in its own sheets.
const failure = ({ error }) => (error ? [`Could not be read: ${error.detail}.`] : []);

/** From an import's results, and its warnings, each with the results that it is `about`. */
export function tidySheet(entries, frameCount, warnings) {
  const frames = Array.from({ length: frameCount }, (_, n) => n);
  const headers = ["Name", ...frames.map((n) => (frameCount > 1 ? `Frame ${n + 1}` : "Words")), "Claimed", "From", "Check"];
  const rows = entries.map((entry) => {
    const words = frames.map((n) => entry.read?.[n]?.join(" "));
    const doubts = warnings.filter(({ about }) => about.includes(entry)).map(({ detail }) => detail);
    return [entry.id, ...words, entry.claimed, `${placeOf(entry)}: ${entry.text}`, [...failure(entry), ...doubts].join(" ")].map(cell);
  });
  return new File(["\ufeff", ...[headers, ...rows].map((cells) => `${cells.join()}\r\n`)], "entries.csv");
}
