// Turns the form of Score entries into a request to import its files.

import { themeWordsOf } from "../set/boards.js";
import { parseBoardLink } from "../shared/board_links.js";
import { findLexicon, quiddlerRules } from "../shared/lexicons.js";
import { readCards, readRacks, readSeed } from "../shared/parsing.js";
import { Problem } from "../shared/problems.js";
import { splitList } from "../shared/text.js";
import { PASTED_NAME, stemOf } from "./files.js";
import { allWeeks, EMPTY_WEEK, findWeek, storedSeason } from "./weeks.js";

/** The settings that say how to read particular files. Each is found automatically when it is empty. */
export const NO_COLUMNS = { id_column: "", claimed_column: "", wordColumns: null };
export const NO_LAYOUT = { sheet: "", encoding: "", ...NO_COLUMNS };
/** The settings that a new week takes from the last one. */
export const HOUSE_RULES = { duplicates: "all", order: "given", min_length: "2" };
/** The settings that never pass to another week. With null `rules`, the word list is the link's or the header's. */
export const WEEK_SETTINGS = { deny: "", closes: "", rules: null, ...NO_LAYOUT };
export const DEFAULT_SETTINGS = { kind: "bowling seed", puzzle: "", size: "10", ...HOUSE_RULES, ...WEEK_SETTINGS };

const MAX_FILES = 20;
const MAX_WORD_LENGTH = 64;
// About half of the longest address that the service takes.
const MAX_ENCODED_WORDS = 4_000;
const READERS = { seed: readSeed, racks: readRacks, cards: readCards };

/** Returns the values that `source` has for the keys of `template`. */
export const pick = (source, template) => Object.fromEntries(Object.keys(template).map((name) => [name, source[name]]));

const withoutBlanks = (fields) => Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== ""));

/** Splits a list of words, and folds them as the service does for this word list. */
function splitWords(text, { lexicon }) {
  const folded = findLexicon(lexicon)?.alphabet.fold(text) ?? text;
  return [...new Set(splitList(folded))];
}

function readWordList(text, field, rules) {
  const words = splitWords(text, rules);
  const badWord = words.find((word) => /\P{L}/u.test(word));
  if (badWord) throw new Problem(`“${badWord}” is not a word. Type letters only.`, { field });
  return words;
}

/** Accepted words are stored and sent with every request, so this stops any that the service would refuse. */
export function readWordsToAccept(text, accepted, rules) {
  const field = "toAccept";
  const words = readWordList(text, field, rules);
  const { alphabet } = findLexicon(rules.lexicon);
  const badWord = words.find(
    (word) =>
      word.length > MAX_WORD_LENGTH || alphabet.splitWord(word).some((tile) => !alphabet.letters.includes(tile)),
  );
  if (badWord) throw new Problem(`“${badWord}” cannot be played with these tiles.`, { field });
  if (encodeURIComponent([...accepted, ...words].join()).length > MAX_ENCODED_WORDS)
    throw new Problem("That is too many words to accept.", { field });
  return words;
}

/** Returns the puzzle's `game`, its `query` parameters, and its `id`, which is how a week records it. */
export function puzzleOf({ kind, puzzle, size }) {
  const [game, field] = kind.split(" ");
  const query = { [field]: String(READERS[field](puzzle, "puzzle")), ...(kind === "quiddler seed" && { size }) };
  return { game, query, id: [game, ...Object.values(query)].join(" ") };
}

/** Returns the header's word options, with the list named so that a week keeps it if the default changes. */
export function rulesInHeader({ kind, header }) {
  const { lexicon, family_safe } = kind.startsWith("quiddler") ? quiddlerRules(header) : header;
  return { lexicon: lexicon ?? findLexicon()?.name, family_safe };
}

/** Returns the word options to score with: the stored week's, or else those of the puzzle's link or the header. */
function rulesOf(form) {
  const header = rulesInHeader(form);
  const rules = form.rules ?? { ...header, lexicon: parseBoardLink(form.puzzle, "puzzle")?.lexicon ?? header.lexicon };
  return form.kind.startsWith("quiddler") ? quiddlerRules(rules) : rules;
}

/** Collects a themed board's own words from everywhere that this browser has met the board. */
function findThemeWords(form, { id, query }) {
  const { puzzle, givenBoard } = form;
  const words = [
    parseBoardLink(puzzle, "puzzle")?.allow ?? [],
    givenBoard?.puzzle === puzzle ? givenBoard.allow : [],
    query.racks ? themeWordsOf(query.racks.split(",")) : [],
    allWeeks().flatMap((week) => (week.puzzle === id ? week.themeWords : [])),
  ];
  return splitWords(words.flat().join(), rulesOf(form)).sort();
}

/** Returns the parts of a week's record that come from the form. */
export function inputsOf(form) {
  const puzzle = puzzleOf(form);
  return {
    puzzle: puzzle.id,
    files: form.files.map(({ name, fingerprint }) => ({ name, fingerprint })),
    pasted: form.pasted.trim() && form.pasted,
    settings: { ...pick(form, DEFAULT_SETTINGS), rules: rulesOf(form) },
    themeWords: findThemeWords(form, puzzle),
  };
}

/** Returns everything that the leaderboard depends on, as JSON values. Throws a Problem if a setting is wrong. */
export function requestOf(form) {
  const { min_length, order, duplicates, closes, sheet, encoding, id_column, claimed_column, wordColumns } = form;
  const names = [...form.files.map(({ name }) => name), ...(form.pasted.trim() ? [PASTED_NAME] : [])];
  if (!names.length) throw new Problem("Choose a file first, or paste the entries.");
  if (names.length > MAX_FILES)
    throw new Problem(`A week may have ${MAX_FILES} files, counting pasted text as one. Remove some.`);
  if (wordColumns?.includes("")) throw new Problem("Choose a column for each list under “Columns of words”.");
  const refused = readWordList(form.deny, "deny", rulesOf(form));
  const { game, query: puzzle } = puzzleOf(form);
  const isBowling = game === "bowling";
  const inputs = inputsOf(form);
  const { accepted, corrections } = findWeek(form.key) ?? EMPTY_WEEK;
  const query = withoutBlanks({
    ...puzzle,
    ...(isBowling ? { min_length, order, frame_columns: wordColumns } : { word_columns: wordColumns }),
    ...{ duplicates, closes, sheet, encoding, id_column, claimed_column },
    allow: [...new Set([...inputs.themeWords, ...accepted])].filter((word) => !refused.includes(word)).join(),
    deny: refused.join(),
    ...inputs.settings.rules,
  });
  // In a query the first "=" ends the written name. The standings still merge a name that has one.
  const aliases = Object.entries(storedSeason.value.aliases).filter(([written]) => !written.includes("="));
  return {
    path: `v1/${game}/entries/import`,
    query,
    aliases: aliases.map((pair) => pair.join("=")),
    corrections,
    isBowling,
    names,
    inputs,
    week: { key: form.key, name: sheet || stemOf(names[0]) },
  };
}
