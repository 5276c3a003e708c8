// Scores a week. The service applies the corrections and aliases. A correction must name an entry as the file does,
// and a round must be able to lose an alias, so a week that has either is also imported without them.

import { correctionRequest, locateCorrections, originalsOf } from "./corrections.js";
import { PASTED_NAME } from "./files.js";
import { roundOf } from "./rounds.js";

const keyOf = ({ file = "", row }) => `${encodeURIComponent(file)}-${row}`;

/**
 * Resolves to {request, board, located, round, upload, answers}.
 * `board` is the import, with the `rules` that its words' meanings need. Its results and set-aside rows gain
 * a `key`, their `original` and any `correction`.
 * `located` maps each correction that was used to its original. `upload(call, query)` repeats the import with more
 * parameters. `answers` lets the next scoring, which gets this one as `previous`, skip imports that have not changed.
 */
export async function scoreWeek(call, request, sources, previous) {
  const { path, query, inputs, aliases, isBowling } = request;
  const files = sources.map(({ name, copy }) => new File([copy], name));
  if (inputs.pasted) files.push(new File([inputs.pasted], PASTED_NAME));

  function send(call, corrections, more) {
    const fields = corrections.length ? { corrections: JSON.stringify(corrections) } : undefined;
    return call(path, { query: { ...query, ...more }, files, fields });
  }
  const answers = new Map();
  async function importWith(corrections, alias) {
    const key = JSON.stringify([path, query, inputs.files, inputs.pasted, corrections, alias]);
    answers.set(key, answers.get(key) ?? previous?.answers.get(key) ?? (await send(call, corrections, { alias })));
    return answers.get(key);
  }

  const originals = originalsOf(await importWith([], []));
  const located = locateCorrections(request.corrections, originals);
  const used = request.corrections.filter((correction) => located.has(correction));
  const corrections = used.map((correction) => correctionRequest(correction, located.get(correction), isBowling));
  const unmerged = await importWith(corrections, []);
  const board = await importWith(corrections, aliases);

  const originalAt = new Map(originals.map((original) => [keyOf(original), original]));
  const correctionOf = new Map(used.map((correction) => [located.get(correction), correction]));
  function annotate(row) {
    const original = originalAt.get(keyOf(row));
    return { ...row, key: keyOf(row), original, correction: correctionOf.get(original) };
  }
  const rules = { lexicon: board.lexicon, allow: query.allow?.split(",") };
  return {
    request,
    board: { ...board, rules, results: board.results.map(annotate), skipped: board.skipped.map(annotate) },
    located,
    round: roundOf(board.results, unmerged.results),
    upload: (call, more) => send(call, corrections, { alias: aliases, ...more }),
    answers,
  };
}
