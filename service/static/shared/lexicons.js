// The service's word lists and their languages, fetched once.

import { Alphabet } from "./alphabet.js";
import { call } from "./api.js";
import { Problem, UNKNOWN_LEXICON } from "./problems.js";

let allLexicons = [];
let request = null;

/** Returns the items of /v1/lexicons, each with its `alphabet`. The list is empty until `loadLexicons` resolves. */
export const lexicons = () => allLexicons;

export function loadLexicons() {
  request ??= Promise.all([call("v1/lexicons"), call("v1/languages")]).then(
    ([{ lexicons }, { languages }]) => {
      const alphabetOf = (name) => new Alphabet(languages.find((language) => language.lexicons.includes(name)));
      allLexicons = lexicons.map((lexicon) => ({ ...lexicon, alphabet: alphabetOf(lexicon.name) }));
    },
    (error) => {
      request = null;
      throw error;
    },
  );
  return request;
}

/** Returns the word list with this name, or the default one for no name. */
export const findLexicon = (name) => allLexicons.find((lexicon) => (name ? lexicon.name === name : lexicon.default));

export const languageOf = (name) => findLexicon(name)?.language;

/** Like `findLexicon`, but waits for the list, and throws a Problem if the name is not in it. */
export async function loadLexicon(name) {
  await loadLexicons();
  if (!findLexicon(name)) throw new Problem(UNKNOWN_LEXICON);
  return findLexicon(name);
}

/** Quiddler's deck is English, so this replaces another language's word list with an English one. */
export function quiddlerRules(rules) {
  if ((languageOf(rules.lexicon) ?? "en") === "en") return rules;
  return { ...rules, lexicon: languageOf() === "en" ? findLexicon().name : "en-2026" };
}

/** Returns the default word list of release 1.1. Games and boards that were stored without a word list used it. */
export function formerDefaultLexicon() {
  const { name, language } = findLexicon();
  // Only an operator's own English default was possible then. Otherwise the default was letterpress.
  return name === "en-2026" || language !== "en" ? "letterpress" : name;
}
