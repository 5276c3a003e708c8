// Hints at a rack's best play in everyday words. The first gives the words' lengths, the second
// their first letters and clues, and each after that one more letter.

import { element } from "../shared/dom.js";
import { plural } from "../shared/text.js";

/** Resolves to the hint with its `step`, from 1, or to null where the service needs a key for it. */
export async function fetchHint(call, rack, step, rules) {
  const hint = await call(`v1/bowling/racks/${rack}/hint`, { query: { letters: step - 1, ...rules }, isExtra: true });
  return hint && { ...hint, step };
}

/** The longest word's last letter is left to the player. */
export const isLastHint = ({ step, rolls }) => step >= Math.max(...rolls);

export function drawHint({ step, classification, rolls, patterns, clues }) {
  if (!patterns.length) return element("p", {}, "These tiles make no everyday word.");
  const worth = classification === "open" ? plural(rolls[0] + rolls[1], "pin") : `a ${classification}`;
  const line = (pattern, n) =>
    element(
      "p",
      {},
      element("b", { className: "pattern", ariaHidden: "true" }, pattern),
      element("span", { className: "unseen" }, step > 1 && `Begins with ${[...pattern.replaceAll("_", "")].join(" ")},`),
      ` (${pattern.length}) `,
      step > 1 && clues[n],
    );
  return [step === 1 && element("p", {}, `Everyday words make ${worth}:`), patterns.map(line)];
}
