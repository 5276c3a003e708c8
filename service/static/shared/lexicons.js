// The service's word lists and their languages, fetched once.

import { Alphabet } from "./alphabet.js";
import { call } from "./api.js";
import { Problem, UNKNOWN_LEXICON } from "./problems.js";

let loaded = [];
let loading = null;

/** Returns the items of /v1/lexicons, each with its `alphabet`. The list is empty until `loadLexicons` resolves. */
export const lexicons = () => loaded;

export function loadLexicons() {
  loading ??= Promise.all([call("v1/lexicons"), call("v1/languages")]).then(
    ([{ lexicons }, { languages }]) => {
      const alphabetOf = (name) => new Alphabet(languages.find((language) => language.lexicons.includes(name)));
      loaded = lexicons.map((lexicon) => ({ ...lexicon, alphabet: alphabetOf(lexicon.name) }));
    },
    (error) => {
      loading = null;
      throw error;
    },
  );
  return loading;
}

/** Returns the word list with this name, or the default one for no name. */
export const findLexicon = (name) => loaded.find((lexicon) => (name ? lexicon.name === name : lexicon.default));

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

/** Returns the word list that data stored without one was made with: the default before `en-2026` existed. */
export function formerDefaultLexicon() {
  const { name, language } = findLexicon();
  return name === "en-2026" || language !== "en" ? "letterpress" : name;
}
