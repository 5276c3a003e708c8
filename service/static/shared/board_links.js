// Converts between a board and the query parameters of a link to it. docs/playground.md lists the parameters.
//
// Here a board is {racks or seed, title, showsAnswers, allow, lexicon}. `showsAnswers` says whether players get hints,
// the review and the best game. `allow` lists the extra words that a themed board accepts.

import { Problem } from "./problems.js";
import { splitList } from "./text.js";
import { scrambleWords, unscrambleWords } from "./theme_words.js";

/** A link with racks or a title was made by a puzzle's setter, so by default it hides the answers. */
const showsAnswersByDefault = ({ racks, title }) => !racks && !title;

/** Returns the board that a query describes. Throws a Problem for the control `field` if `theme` is damaged. */
export function boardFromQuery(query, field) {
  const { racks, seed, title, answers, lexicon, theme } = query;
  const allow = theme ? unscrambleWords(theme) : splitList(query.allow ?? "");
  if (!allow) throw new Problem("This link is incomplete. Copy all of it again.", { field });
  return {
    racks: racks || undefined,
    seed: racks ? undefined : seed,
    title,
    showsAnswers: answers ? answers === "true" : showsAnswersByDefault(query),
    allow,
    lexicon: lexicon || undefined,
  };
}

/** Returns the query parameters for a board, except its word list. A parameter that is not needed is undefined. */
export function queryFromBoard({ seed, racks, title, showsAnswers, allow }) {
  const query = { seed, racks: seed ? undefined : racks?.join(), title: title || undefined };
  return {
    ...query,
    answers: showsAnswers === showsAnswersByDefault(query) ? undefined : showsAnswers,
    theme: allow?.length ? scrambleWords(allow) : undefined,
  };
}

/** Returns the board if `text` is a link to one, and otherwise null. */
export function parseBoardLink(text, field) {
  const [, search] = text.trim().match(/^\S*\?([^#\s]*=[^#\s]*)\S*$/) ?? [];
  const query = Object.fromEntries(new URLSearchParams(search));
  return query.racks || query.seed ? boardFromQuery(query, field) : null;
}
