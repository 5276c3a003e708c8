// Turns the settings of Score entries into a request to import its files.

import { changesTo } from "./corrections.js";
import { kept as season } from "./rounds.js";
import { checkCount, printOf } from "./sources.js";
import { parseBoardLink } from "../shared/board_links.js";
import { fold, splitList } from "../shared/text.js";
import { Problem } from "../shared/problems.js";
import { readCards, readRacks, readSeed } from "../shared/parsing.js";

// About half of the longest address that the service takes.
const ROOM_FOR_WORDS = 4_000;
const READERS = { seed: readSeed, racks: readRacks, cards: readCards };

export const sourcesOf = ({ chosen, pastedSource }) => (pastedSource ? [...chosen, pastedSource] : chosen);

function readWordList(text, field) {
  const words = [...new Set(splitList(fold(text)))];
  const stranger = words.find((word) => /[^\p{L}]/u.test(word));
  if (stranger) throw new Problem(`“${stranger}” is not a word. Type letters only.`, { field });
  return words;
}

/** Accepted words are kept, and go with every request. So one that the service would refuse is stopped here. */
export function readWordsToAccept(text, accepted) {
  const field = "toAccept";
  const words = readWordList(text, field);
  const stranger = words.find((word) => !/^[a-z]{1,64}$/.test(word));
  if (stranger) throw new Problem(`“${stranger}” cannot be played. A word is up to 64 of the letters A to Z.`, { field });
  if ([...accepted, ...words].join("%2C").length > ROOM_FOR_WORDS) throw new Problem("That is too many words to accept.", { field });
  return words;
}

/** The words that the board's setter allowed. They go with that board, and with no other. */
function givenWords({ puzzle, board }) {
  const words = parseBoardLink(puzzle)?.allow ?? (board?.puzzle === puzzle ? board.allow : []);
  return words.map(fold);
}

// In a query, the first "=" ends the name as written. The standings still merge such a name.
export const aliasesInQuery = () => Object.entries(season.value.aliases).filter(([written]) => !written.includes("=")).map((pair) => pair.join("="));

const withoutBlanks = (fields) => Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== ""));

/** Its `layout` is the part of the query that says how to read these files. Throws a Problem for a setting that is wrong. */
export function requestOf(state) {
  const { kind, size, min_length, order, duplicates, sheet, encoding, id_column, claimed_column, wordColumns } = state;
  const [game, by] = kind.split(" ");
  const sources = sourcesOf(state);
  checkCount(sources);
  if (wordColumns?.includes("")) throw new Problem("Choose a column for each list under “Columns of words”.");
  const refused = readWordList(state.deny, "deny");
  const puzzle = { [by]: String(READERS[by](state.puzzle, "puzzle")), ...(kind === "quiddler seed" && { size }) };
  const week = { puzzle: [game, ...Object.values(puzzle)].join(" "), entries: printOf(sources) };
  const { accepted, corrections } = changesTo(week);
  const given = givenWords(state);
  const query = {
    ...puzzle,
    ...(game === "bowling" && { min_length, order }),
    allow: [...new Set([...given, ...accepted])].filter((word) => !refused.includes(word)).join(),
    deny: refused.join(),
    duplicates,
    alias: aliasesInQuery(),
    ...state.rules,
  };
  const layout = { sheet, encoding, id_column, claimed_column, [game === "bowling" ? "frame_columns" : "word_columns"]: wordColumns };
  const files = sources.map(({ file }) => file);
  const names = files.map(({ name }) => name);
  return { path: `v1/${game}/entries/import`, query: withoutBlanks(query), layout: withoutBlanks(layout), files, names, week, given, corrections };
}
