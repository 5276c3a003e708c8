// Makes a leaderboard from the setter's files and corrections. The files are imported as they are.
// If any entry is corrected, all are then written as a tidy sheet, and that is imported for the totals.

import { matched } from "./corrections.js";
import { FIRST_ROW, tidySheet } from "./tidy.js";

// Correcting a name can raise these or settle them, so they are taken from the second import.
const ABOUT_NAMES = ["similar_names", "repeated_entrants"];

export const frameCountOf = (board) => (board.racks ? 10 : 1);

const keyOf = ({ file = "", row }) => `${encodeURIComponent(file)}-${row}`;

export const readsAlike = (a, b) => JSON.stringify([a.path, a.query, a.layout, a.week, a.names]) === JSON.stringify([b.path, b.query, b.layout, b.week, b.names]);

/**
 * Resolves to {request, first, tidy, sent, board, unmatched}: `first` is the import of the files, `tidy`
 * is any corrected sheet, and `sent` is the request that gives the totals. Each of the board's results
 * has a `key`, its `original` in `first`, its `sentRow`, and any `correction`. Each warning has the
 * results that it is `about`. `unmatched` are the corrections whose entries are not there.
 */
export async function scoreWeek(upload, request, earlier) {
  const first = earlier && readsAlike(earlier.request, request) ? earlier.first : await upload(request);
  const found = matched(first.results, request.corrections);
  const used = [...found.values()];
  const unmatched = request.corrections.filter((each) => !used.includes(each));
  const entries = first.results.map((result) => corrected(result, found.get(result), frameCountOf(first)));
  const warnings = first.warnings.map((warning) => ({ ...warning, about: entriesOf(warning, entries) }));
  if (!found.size) return { request, first, sent: request, unmatched, board: { ...first, results: entries, warnings } };

  const doubts = warnings.filter((warning) => !ABOUT_NAMES.includes(warning.code) && !isSettled(warning));
  const rows = inTurn(entries.filter(({ status }) => status !== "dropped"), request.query.duplicates);
  const tidy = tidySheet(rows, frameCountOf(first), doubts);
  const sent = { ...request, layout: {}, files: [tidy] };
  const second = rows.length ? await upload(sent) : { ...first, results: [], warnings: [] };
  const rescored = new Map(second.results.map((result) => [rows[result.row - FIRST_ROW], result]));
  const results = entries.map((entry) => (rescored.has(entry) ? withTotal(entry, rescored.get(entry)) : unranked(entry)));
  const board = {
    ...first,
    results,
    count: results.filter(({ status }) => status !== "dropped").length,
    failed: results.filter(({ status }) => status === "failed").length,
    rejected_words: second.rejected_words,
    allowable_words: second.allowable_words,
    warnings: [...second.warnings.filter(({ code }) => ABOUT_NAMES.includes(code)), ...doubts],
  };
  return { request, first, tidy, sent, unmatched, board };
}

const isSettled = ({ about }) => about.length > 0 && about.every(({ correction }) => correction);

const changesWords = (correction) => Boolean(correction?.frames.some(Boolean));

function corrected(original, correction, frameCount) {
  const entry = { ...original, key: keyOf(original), original, correction, sentRow: original.row };
  if (!correction) return entry;
  entry.id = correction.name ?? original.id;
  entry.read = Array.from({ length: frameCount }, (_, n) => correction.frames[n] ?? original.read?.[n] ?? []);
  if (correction.isDropped) entry.status = "dropped";
  return entry;
}

/** A tidy sheet has no times, so the order of its rows must say which of an entrant's entries is ranked. */
function inTurn(entries, duplicates) {
  const isSuperseded = ({ status, correction }) => status === "superseded" && !correction?.name;
  const [superseded, others] = [entries.filter(isSuperseded), entries.filter((each) => !isSuperseded(each))];
  return duplicates === "last" ? [...superseded, ...others] : [...others, ...superseded];
}

function withTotal(entry, result) {
  const { row, file, text, original, correction } = entry;
  // Only the first import knows how the words were read, or why they could not be.
  const { notes, error } = changesWords(correction) ? result : original;
  return { ...entry, ...result, row, file, text, notes, error: result.error && (error ?? result.error), sentRow: result.row };
}

const unranked = (entry) => ({ ...entry, rank: null, total: null, claim_correct: null, error: null, rejected: [], notes: [], sentRow: null });

function entriesOf({ rows = [], names }, entries) {
  const about = new Set(rows);
  // Several files may each have a row of that number.
  return entries.filter(({ row, file, original }) => about.has(row) && (!file || (names ? names.includes(original.id) : !original.id)));
}
