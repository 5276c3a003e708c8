// Hints at a rack's best play in everyday words. The first gives the words' lengths, the second their first letters
// and clues, and each later one another letter.

import { BLANK, splitRack } from "../shared/alphabet.js";
import { element } from "../shared/dom.js";
import { plural } from "../shared/text.js";

/** Resolves to the hint with its `step`, counted from 1, or to null if the service wants a key for it. */
export async function fetchHint(call, rack, step, rules) {
  const query = { letters: step - 1, ...rules };
  const hint = await call(`v1/bowling/racks/${encodeURIComponent(rack)}/hint`, { query, keyIsOptional: true });
  return hint && { ...hint, step };
}

/** The longest word's last letter is left to the player. */
export const isLastHint = ({ step, rolls }) => step >= Math.max(...rolls);

export function drawHint({ step, classification, rolls, patterns, clues }, hasEveryday) {
  if (!patterns.length) return element("p", {}, `These tiles make no ${hasEveryday ? "everyday " : ""}word.`);
  const worth = classification === "open" ? plural(rolls[0] + rolls[1], "pin") : `a ${classification}`;
  function line(pattern, n) {
    const shown = splitRack(pattern).filter((tile) => tile !== BLANK);
    return element(
      "p",
      {},
      element("b", { className: "pattern", ariaHidden: "true" }, pattern),
      element("span", { className: "unseen" }, step > 1 && `Begins with ${shown.join(" ")},`),
      ` (${rolls[n]}) `,
      step > 1 && clues[n],
    );
  }
  return [
    step === 1 && element("p", {}, `${hasEveryday ? "Everyday" : "The best"} words make ${worth}:`),
    patterns.map(line),
  ];
}
