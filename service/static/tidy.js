// Writes a tidy sheet, which the service reads exactly. It is how the page has corrections scored.

export const FIRST_ROW = 2;

// On one line, so that rows can be counted, and never a formula.
function cell(value) {
  const text = String(value ?? "").replace(/\s+/g, " ").replace(/^[=+\-@]/, "'$&");
  return `"${text.replaceAll('"', '""')}"`;
}

/** `entries` have an `id`, a `claimed`, a `text`, and in `read` a list of words for each frame. */
export function tidySheet(entries, frameCount) {
  const frames = Array.from({ length: frameCount }, (_, n) => n);
  const headers = ["Name", ...frames.map((n) => (frameCount > 1 ? `Frame ${n + 1}` : "Words")), "Claimed", "From", "Check"];
  const rows = entries.map(({ id, read, claimed, text }) => [id, ...frames.map((n) => read[n]?.join(" ")), claimed, text, ""].map(cell));
  return new File(["\ufeff", ...[headers, ...rows].map((cells) => `${cells.join()}\r\n`)], "corrected.csv");
}
