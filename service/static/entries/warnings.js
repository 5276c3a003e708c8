// Draws the warnings of a leaderboard or a season, each with its remedy as a button.

import { button, element } from "../shared/dom.js";
import { meaningButton } from "../shared/meanings.js";
import { formatList } from "../shared/text.js";
import { mergeNames } from "./rounds.js";

const MAX_BUTTONS = 5;
const ADVICE = { legacy_encoding: " Here, choose its alphabet under “Columns and house rules”." };

function remedyLabel({ id_column, duplicates, sheet, encoding }) {
  if (id_column) return `Name the entrants by ${id_column}`;
  if (duplicates) return `Rank only each one's ${duplicates}`;
  if (encoding) return `Read it as ${encoding}`;
  return sheet ? `Read sheet ${sheet}` : "Read the columns that way";
}

function remedyButtons({ remedy, rows = [], names }, board, actions) {
  if (remedy?.aliases) return [button("These are one person", () => mergeNames(remedy.aliases))];
  if (!remedy || !board) return [];
  if (!remedy.format) return [button(remedyLabel(remedy), () => actions.applyRemedy(remedy))];
  // Several files may each have a row of that number.
  const isMeant = ({ row, file, id }) => rows.includes(row) && (!file || (names ? names.includes(id) : !id));
  const entries = board.results.filter((entry) => "text" in entry && isMeant(entry));
  const setAside = board.skipped.filter((row) => isMeant(row) && !row.correction);
  const buttons = [
    ...entries.map((entry) =>
      button(rows.length > 1 ? `Correct row ${entry.row}` : "Correct this entry", () => actions.reveal(entry)),
    ),
    ...setAside.map((row) => button(`Make row ${row.row} an entry`, () => actions.makeEntry(row))),
  ];
  return buttons.length
    ? buttons.slice(0, MAX_BUTTONS)
    : [button("Correct it in the tidy sheet", actions.downloadTidySheet)];
}

function warningText({ code, detail, words = [], names, remedy }, rules) {
  if (remedy?.aliases) {
    const [meant] = Object.values(remedy.aliases);
    return `${formatList(names.map((name) => `“${name}”`))} are kept apart. If they are one person, all their scores can go to “${meant}”.`;
  }
  // The detail writes each of the warning's `words` in capitals.
  const wordOf = new Map(words.map((word) => [word.toUpperCase(), word]));
  const parts = detail
    .split(/(\p{L}+)/u)
    .map((part) => (wordOf.has(part) ? meaningButton(part, wordOf.get(part), { className: "word" }, rules) : part));
  return [element("span", {}, parts), ADVICE[code]];
}

/** A season's warnings need only the first argument. */
export const warningElements = (warnings, board, actions) =>
  warnings.map((warning) => {
    const buttons = remedyButtons(warning, board, actions).map((each) => [" ", each]);
    return element("p", { className: "warning" }, warningText(warning, board?.rules), buttons);
  });
