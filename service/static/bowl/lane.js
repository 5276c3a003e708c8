// The card in which a frame is played: its tiles, clock and verdict, and where the keyboard goes.

import { byId, render, setText } from "../shared/dom.js";
import { canTakeBack, isOver, timeLeft } from "./game.js";
import { drawHint, isLastHint } from "./hints.js";
import { withWordButtons } from "../shared/meanings.js";
import { drawRack } from "./tiles.js";
import { explainRejection, plural } from "../shared/text.js";

const box = byId("draft");

export function drawLane({ asked, board, game, scored, hint, needsKey, tapped, isPicking }, isReady, onTile) {
  const bowled = game.words.length;
  byId("lane").hidden = !board;
  if (!board) return;
  byId("frame-form").hidden = isOver(game);
  setText("ran-out", game.ranOut ? `Time ran out, so frame ${bowled} was bowled as it stood.` : "");
  render("verdict", [scored, bowled], () => scored?.frames.length === bowled && withWordButtons(verdict(scored, board), scored.lexicon));
  byId("take-back").hidden = !canTakeBack(game);
  setText("take-back", `Take back frame ${bowled}`);
  if (isOver(game)) return;

  setText("frame-number", `Frame ${bowled + 1}`);
  setText("clock", game.timed ? `${Math.ceil(timeLeft(game) / 1000)} s` : "");
  setText("total", scored ? `Total ${scored.total}` : "");
  if (box.value !== game.draft) box.value = game.draft;
  box.readOnly = game.ranOut;
  byId("frame-form").classList.toggle("waiting", game.ranOut);
  setText("bowl-frame", game.ranOut ? "Next frame" : "Bowl");
  byId("bowl-frame").ariaDisabled = String(!isReady);
  drawRack(board.layouts[bowled], game.draft, tapped, isPicking, onTile);

  byId("take-hint").hidden = !asked.hasAnswers || needsKey;
  byId("take-hint").ariaDisabled = String(Boolean(hint) && isLastHint(hint));
  render("hint", [hint], () => hint && drawHint(hint));
}

function verdict(game, board) {
  const { classification, pins, rejected } = game.frames.at(-1);
  const result = classification === "open" ? plural(pins, "pin") : `a ${classification}`;
  const end = game.complete ? [`You scored ${game.total} of a possible ${board.best_total}.`] : [];
  return [`Frame ${game.frames.length}: ${result}.`, ...rejected.map(explainRejection), ...end].join(" ");
}

/** Not on a touch screen, where it would raise a keyboard over the tiles. */
export function focusBox() {
  if (matchMedia("(pointer: fine)").matches) box.focus({ preventScroll: true });
}

// A button that kept the focus would be pressed again by the next space or Enter.
byId("lane").addEventListener("mousedown", (event) => {
  if (!event.target.closest("button:not(.word)")) return;
  event.preventDefault();
  focusBox();
});

// A letter is meant for the frame, wherever the focus is.
addEventListener("keydown", ({ key, target, ctrlKey, metaKey, altKey, defaultPrevented }) => {
  const isTaken = defaultPrevented || ctrlKey || metaKey || altKey || target.closest("dialog, select, input:not([type=checkbox])");
  if (!isTaken && /^[\p{L}_?]$/u.test(key)) box.focus();
});
