// Draws the lane: the card in which a frame is played, with its tiles, clock and hint, and the previous frame's
// verdict. It also directs the keyboard to the frame's input.

import { byId, render, setText } from "../shared/dom.js";
import { rejectionSentence } from "../shared/meanings.js";
import { plural } from "../shared/text.js";
import { canTakeBack, isOver, timeLeft } from "./game.js";
import { drawHint, isLastHint } from "./hints.js";
import { drawRack } from "./tiles.js";

const input = byId("draft");

export function drawLane(state, isReady, onTile) {
  const { link, lexicon, board, game, scoredGame, notes, hint, needsKey, tappedIndexes, isChoosingBlank, isTicking } =
    state;
  const bowledCount = game.texts.length;
  const form = byId("frame-form");
  byId("lane").hidden = !board;
  if (!board) return;
  form.hidden = isOver(game);
  byId("lane").classList.toggle("over", isOver(game));
  setText("ran-out", game.ranOut ? `Time ran out, so frame ${bowledCount} was bowled as it stood.` : "");
  render(
    "verdict",
    [scoredGame, bowledCount],
    () => scoredGame?.frames.length === bowledCount && verdict(scoredGame, board, game.rules),
  );
  setText("reading-notes", notes.map(({ detail }) => detail).join(" "));
  byId("take-back").hidden = !canTakeBack(game);
  setText("take-back", `Take back frame ${bowledCount}`);
  if (isOver(game)) return;

  setText("frame-number", `Frame ${bowledCount + 1}`);
  setText("clock", game.timed ? `${Math.ceil(timeLeft(game) / 1000)} s` : "");
  setText("total", scoredGame ? `Total ${scoredGame.total}` : "");
  if (input.value !== game.draft) input.value = game.draft;
  input.readOnly = game.ranOut;
  form.classList.toggle("waiting", game.ranOut);
  // A dialog stops the clock, and must not give free time to study the tiles behind it.
  form.classList.toggle("paused", game.timed && !isTicking);
  form.classList.toggle("picking", isChoosingBlank);
  setText("bowl-frame", game.ranOut ? "Next frame" : "Bowl");
  byId("bowl-frame").ariaDisabled = String(!isReady);
  drawRack(board.layouts[bowledCount], lexicon.alphabet, { draft: game.draft, tappedIndexes, isChoosingBlank }, onTile);

  byId("take-hint").hidden = !link.showsAnswers || needsKey;
  byId("take-hint").ariaDisabled = String(Boolean(hint) && isLastHint(hint));
  render("hint", [hint], () => hint && drawHint(hint, lexicon.has_everyday_list));
}

function verdict({ frames, complete, total }, board, rules) {
  const { classification, pins, rejected } = frames.at(-1);
  // The service leaves out the best total for a player with no key on a setter's own racks.
  const possible = "best_total" in board ? ` of a possible ${board.best_total}` : "";
  return [
    `Frame ${frames.length}: ${classification === "open" ? plural(pins, "pin") : `a ${classification}`}.`,
    rejected.map((rejection) => [" ", rejectionSentence(rejection, rules)]),
    complete && ` You scored ${total}${possible}.`,
  ];
}

/** Focuses the input, except on a touch screen, where that would raise a keyboard over the tiles. */
export function focusInput() {
  if (matchMedia("(pointer: fine)").matches) input.focus({ preventScroll: true });
}

// A button that kept the focus would be pressed again by the next space or Enter.
byId("lane").addEventListener("mousedown", (event) => {
  if (!event.target.closest("button:not(.word)")) return;
  event.preventDefault();
  focusInput();
});

// A typed letter goes to the frame, unless another control takes text.
addEventListener("keydown", ({ key, ctrlKey, metaKey, altKey, defaultPrevented }) => {
  const isForOther = document.activeElement.closest("dialog, select, input:not([type=checkbox])");
  if (!(defaultPrevented || ctrlKey || metaKey || altKey || isForOther) && /^[\p{L}_?]$/u.test(key)) input.focus();
});
