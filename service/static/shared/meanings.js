// Makes a word, on any panel, a button that shows its meaning.

import { address } from "./address.js";
import { button, byId, element, render, setText } from "./dom.js";
import { Panel } from "./panel.js";

const dialog = byId("meaning-dialog");
const panel = new Panel(dialog.id, { word: "", found: null, isFamilySafe: true }, draw);

/** `lexicon` is the word's own, where that may not be the address's. A masked word stays text. */
export function wordButton(word, lexicon) {
  return /^[a-z]+$/.test(word) ? meaningButton(word, word, { className: "word" }, lexicon) : word;
}

export const meaningButton = (text, word, properties, lexicon) =>
  button(text, () => showMeaning(word, lexicon), { ariaHasPopup: "dialog", ...properties });

export const wordButtons = (words, joint, lexicon) => element("span", {}, words.map((word, n) => [n > 0 && joint, wordButton(word, lexicon)]));

/** A sentence, in which each word in “quotation marks” is tappable. */
export function withWordButtons(text, lexicon) {
  const quoted = (word) => element("span", { className: "unbroken" }, "“", wordButton(word, lexicon), "”");
  return element("span", {}, text.split(/“([a-z]+)”/).map((part, n) => (n % 2 ? quoted(part) : part)));
}

export function showMeaning(word, lexicon) {
  const { rules } = address();
  panel.run("meaning", async (call) => {
    panel.set({ word, found: null, isFamilySafe: rules.family_safe });
    const json = { words: [word], define: true, ...rules, lexicon: lexicon ?? rules.lexicon };
    panel.set({ found: (await call("v1/words", { json })).results[0] });
  });
  dialog.showModal();
}

function draw({ word, found, isFamilySafe }) {
  setText("meaning-word", found?.word ?? word);
  render("meanings", [found], () => found && (found.definitions.length ? senses(found) : elsewhere(found, word, isFamilySafe)));
  byId("meaning-credit").hidden = !found?.definitions.length;
}

function senses({ word, definitions }) {
  const sense = ({ lemma, part_of_speech: kind, text }) =>
    element("li", {}, lemma !== word && element("b", {}, `${lemma} `), kind && element("i", {}, `${kind} `), text);
  return element("ol", {}, definitions.map(sense));
}

function elsewhere(found, word, isFamilySafe) {
  if (found.word !== word) return element("p", {}, "It is not family-safe.");
  const link = { href: `https://en.wiktionary.org/wiki/${word}#English`, target: "_blank", rel: "noreferrer" };
  return [
    element("p", {}, found.valid ? "It is a word, but we have no meaning for it." : "It is not in the word list."),
    element("p", {}, element("a", link, "Look it up in Wiktionary"), isFamilySafe && ", which is not family-safe."),
  ];
}

// The form fills the dialog, so this is a tap outside it. The second half of a double tap is not.
dialog.addEventListener("click", ({ target, detail }) => target === dialog && detail < 2 && dialog.close());
dialog.addEventListener("close", () => dialog.open || panel.stop("meaning"));
