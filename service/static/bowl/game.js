// The moves of a saved game. Each returns the fields that change; saved.js has the format.

import { FRAMES } from "../shared/parsing.js";
import { newGame } from "./saved.js";

const FRAME_MS = 60_000;
const FULL_CLOCK = { deadline: null, left: null };

export const isOver = (game) => game.texts.length === FRAMES;
export const canTakeBack = (game) => game.texts.length > game.firm;
export const hintsTaken = (game) => Object.values(game.hints).reduce((sum, count) => sum + count, 0);
export const hasBegun = (game) => game.texts.length > 0 || hintsTaken(game) > 0;

export const timeLeft = ({ deadline, left }) =>
  deadline === null ? (left ?? FRAME_MS) : Math.max(0, deadline - Date.now());

export const startClock = (game) => ({ deadline: Date.now() + timeLeft(game), left: null });

export const stopClock = (game) => (game.deadline === null ? null : { deadline: null, left: timeLeft(game) });

export function bowlFrame(game, ranOut) {
  const texts = [...game.texts, game.draft];
  const [draft = "", ...later] = game.later;
  return {
    texts,
    words: [...game.words, null],
    draft,
    later,
    ranOut,
    firm: game.timed ? texts.length : game.firm,
    ...FULL_CLOCK,
  };
}

/** `wasHelped` says that this board's hints or best game were shown. */
export function takeBack(game, wasHelped) {
  const { texts, words, draft, later, hints } = game;
  return {
    texts: texts.slice(0, -1),
    words: words.slice(0, -1),
    draft: texts.at(-1),
    later: [draft, ...later],
    replay: game.replay || hints[texts.length - 1] > 0 || (isOver(game) && wasHelped),
    ...FULL_CLOCK,
  };
}

export const restart = (game) => ({
  ...newGame(),
  timed: game.timed,
  replay: game.replay || isOver(game) || hintsTaken(game) > 0,
});
