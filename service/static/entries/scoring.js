// Scores a week. The service applies the corrections and aliases. A week that has either is also imported
// without them, because a correction must use the entrant's name from the file, and an alias must be undoable.

import { correctionRequest, locateCorrections, originalsOf } from "./corrections.js";
import { PASTED_NAME } from "./files.js";
import { roundOf } from "./rounds.js";

const keyOf = ({ file = "", row }) => `${encodeURIComponent(file)}-${row}`;

/**
 * Resolves to {request, board, matches, round, upload, responses}.
 * `board` is the import, with the `rules` that its words' meanings need. Its results and set-aside rows gain
 * a `key`, their `original` and any `correction`.
 * `matches` maps each correction that was used to its original. `upload(call, query)` repeats the import with more
 * parameters. `responses` lets the next scoring, which gets this one as `previous`, skip imports that have not changed.
 */
export async function scoreWeek(call, request, sources, previous) {
  const { path, query, inputs, aliases, isBowling } = request;
  const files = sources.map(({ name, copy }) => new File([copy], name));
  if (inputs.pasted) files.push(new File([inputs.pasted], PASTED_NAME));

  function send(call, corrections, more) {
    const fields = corrections.length ? { corrections: JSON.stringify(corrections) } : undefined;
    return call(path, { query: { ...query, ...more }, files, fields });
  }
  const responses = new Map();
  async function importWith(corrections, alias) {
    const key = JSON.stringify([path, query, inputs.files, inputs.pasted, corrections, alias]);
    responses.set(
      key,
      responses.get(key) ?? previous?.responses.get(key) ?? (await send(call, corrections, { alias })),
    );
    return responses.get(key);
  }

  const originals = originalsOf(await importWith([], []));
  const matches = locateCorrections(request.corrections, originals);
  const used = request.corrections.filter((correction) => matches.has(correction));
  const corrections = used.map((correction) => correctionRequest(correction, matches.get(correction), isBowling));
  const unmerged = await importWith(corrections, []);
  const board = await importWith(corrections, aliases);

  const originalAt = new Map(originals.map((original) => [keyOf(original), original]));
  const correctionOf = new Map(used.map((correction) => [matches.get(correction), correction]));
  function annotate(row) {
    const original = originalAt.get(keyOf(row));
    return { ...row, key: keyOf(row), original, correction: correctionOf.get(original) };
  }
  const rules = { lexicon: board.lexicon, allow: query.allow?.split(","), deny: query.deny?.split(",") };
  return {
    request,
    board: { ...board, rules, results: board.results.map(annotate), skipped: board.skipped.map(annotate) },
    matches,
    round: roundOf(board.results, unmerged.results),
    upload: (call, more) => send(call, corrections, { alias: aliases, ...more }),
    responses,
  };
}
