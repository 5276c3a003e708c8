import { splitList } from "./text.js";

/** A link with racks or a title is a setter's, and keeps the answers back unless it says otherwise. */
export const hasAnswersIn = ({ racks, title, answers }) => (answers ? answers === "true" : !racks && !title);

/** What a link to a board says: its `racks` or its `seed`, any `title`, `hasAnswers` and `allow`. Otherwise null. */
export function parseBoardLink(text) {
  const query = Object.fromEntries(new URLSearchParams(text.trim().match(/^\S*\?([^#\s]*=[^#\s]*)\S*$/)?.[1]));
  const { racks, seed, title, allow } = query;
  return racks || seed ? { ...(racks ? { racks } : { seed }), title, hasAnswers: hasAnswersIn(query), allow: splitList(allow ?? "") } : null;
}

