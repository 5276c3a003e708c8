// The moves of a saved game. Each gives the fields that change; saved.js has the format.

import { readWords } from "../shared/notation.js";

export const FRAMES = 10;
const FRAME_MS = 60_000;
// A clock that starts again leaves time to look at the tiles.
const LEAST_MS = 5_000;
const FULL_CLOCK = { deadline: null, left: null };

export const isOver = (game) => game.words.length === FRAMES;
export const canTakeBack = (game) => game.words.length > game.firm;
export const hintsTaken = (game) => Object.values(game.hints).reduce((sum, count) => sum + count, 0);

export const timeLeft = ({ deadline, left }) => (deadline === null ? (left ?? FRAME_MS) : Math.max(0, deadline - Date.now()));

/** Time that ran out while nobody was looking is given back. */
export const clockStarted = (game) => ({ deadline: Date.now() + Math.max(timeLeft(game) || FRAME_MS, LEAST_MS), left: null });

export const clockStopped = (game) => (game.deadline === null ? null : { deadline: null, left: timeLeft(game) });

export function bowled(game, ranOut) {
  const words = [...game.words, readWords(game.draft)];
  const [draft = "", ...later] = game.later;
  return { words, draft, later, ranOut, firm: game.timed ? words.length : game.firm, ...FULL_CLOCK };
}

export const takenBack = ({ words, draft, later }) => ({
  words: words.slice(0, -1),
  draft: words.at(-1).join(" "),
  later: [draft, ...later],
  ...FULL_CLOCK,
});
