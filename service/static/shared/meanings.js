// Turns a word, on any panel, into a button that shows its meaning.
//
// `rules` is optional, and is {lexicon, allow}: the word list that judged the word (by default the header's), and the
// extra words that a themed board accepts.

import { address } from "./address.js";
import { button, byId, element, render, setText } from "./dom.js";
import { loadLexicon } from "./lexicons.js";
import { Panel } from "./panel.js";
import { isMasked, rejectionReason } from "./text.js";

const dialog = byId("meaning-dialog");
const panel = new Panel(dialog.id, { word: "", found: null, alphabet: null, isFamilySafe: true }, draw);

/** Returns a button for a word, or plain text for one that is masked or is not all letters. */
export function wordButton(word, rules) {
  return /^\p{L}+$/u.test(word) ? meaningButton(word, word, { className: "word" }, rules) : word;
}

export const meaningButton = (text, word, properties, rules) =>
  button(text, () => showMeaning(word, rules), { ariaHasPopup: "dialog", ...properties });

export function wordButtons(words, separator, rules) {
  const parts = words.map((word, n) => [n > 0 && separator, wordButton(word, rules)]);
  return element("span", {}, parts);
}

const quotedWord = (word, rules) => element("span", { className: "unbroken" }, "“", wordButton(word, rules), "”");

/** Returns a sentence that says why a word was rejected, with the word as a button. */
export const rejectionSentence = (rejection, rules) =>
  element("span", {}, quotedWord(rejection.word, rules), ` ${rejectionReason(rejection, rules)}.`);

export function showMeaning(word, rules) {
  const { lexicon, family_safe } = address().rules;
  panel.run("meaning", async (call) => {
    panel.set({ word, found: null, isFamilySafe: family_safe });
    const { name, alphabet } = await loadLexicon(rules?.lexicon ?? lexicon);
    // Only this word is sent, since a long list would need a key.
    const allow = rules?.allow?.filter((allowed) => alphabet.fold(allowed) === alphabet.fold(word));
    const { results } = await call("v1/words", {
      json: { words: [word], define: true, lexicon: name, family_safe, allow },
    });
    panel.set({ found: results[0], alphabet });
  });
  dialog.showModal();
}

function draw({ word, found, alphabet, isFamilySafe }) {
  setText("meaning-word", found?.word ?? word);
  render(
    "meanings",
    [found],
    () => found && (found.definitions.length ? senses(found) : noDefinition(found, alphabet, isFamilySafe)),
  );
  byId("meaning-credit").hidden = !found?.definitions.length || alphabet.code !== "en";
}

function senses({ word, definitions }) {
  const sense = ({ lemma, part_of_speech: kind, text }) =>
    element("li", {}, lemma !== word && element("b", {}, `${lemma} `), kind && element("i", {}, `${kind} `), text);
  return element("ol", {}, definitions.map(sense));
}

function noDefinition({ word, valid }, alphabet, isFamilySafe) {
  if (isMasked(word)) return element("p", {}, "It is not family-safe.");
  const link = { href: wiktionaryLink(word, alphabet), target: "_blank", rel: "noreferrer" };
  return [
    element("p", {}, valid ? "It is a word, but we have no meaning for it." : "It is not in the word list."),
    element("p", {}, element("a", link, "Look it up in Wiktionary"), isFamilySafe && ", which is not family-safe."),
  ];
}

function wiktionaryLink(word, { code }) {
  const site = `https://${code.split("-")[0]}.wiktionary.org`;
  const title = encodeURIComponent(word);
  // In other languages a folded word has often lost an accent or a capital, which only a search finds again.
  return code === "en" ? `${site}/wiki/${title}#English` : `${site}/w/index.php?search=${title}`;
}

// The form fills the dialog, so a click on the dialog itself is on its backdrop.
dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
dialog.addEventListener("close", () => dialog.open || panel.stop("meaning"));
