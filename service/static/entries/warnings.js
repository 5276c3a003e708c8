// The warnings of a leaderboard or a season, each with its remedy as a button.

import { button, element } from "../shared/dom.js";
import { meaningButton } from "../shared/meanings.js";
import { mergeNames } from "./rounds.js";
import { formatList } from "../shared/text.js";

const MOST_BUTTONS = 5;
const ADVICE = { legacy_encoding: " Here, choose its alphabet under “Columns and house rules”." };

function remedyName({ id_column, duplicates, sheet }) {
  if (id_column) return `Name the entrants by ${id_column}`;
  if (duplicates) return `Rank only each one's ${duplicates}`;
  return sheet ? `Read sheet ${sheet}` : "Read the columns that way";
}

function remedies({ remedy, about = [] }, on) {
  if (remedy?.aliases) return [button("These are one person", () => mergeNames(remedy.aliases))];
  if (!remedy || !on) return [];
  if (!remedy.format) return [button(remedyName(remedy), () => on.takeRemedy(remedy))];
  const entries = about.filter((entry) => "text" in entry && !entry.correction).slice(0, MOST_BUTTONS);
  if (!entries.length) return [button("Correct it in the tidy sheet", on.downloadTidy)];
  return entries.map((entry) => button(about.length > 1 ? `Correct row ${entry.row}` : "Correct this entry", () => on.reveal(entry)));
}

// A doubt has its words in capitals: "we took GET and JOG for a remark".
const DOUBTED_WORD = /(?<=: we (?:read|took) [A-Za-z*, ]*)\b([A-Z]{2,})\b/;

const withDoubtedWords = (detail) =>
  element("span", {}, detail.split(DOUBTED_WORD).map((part, n) => (n % 2 ? meaningButton(part, part.toLowerCase(), { className: "word" }) : part)));

function worded({ code, detail, names, remedy }) {
  if (!remedy?.aliases) return [withDoubtedWords(detail), ADVICE[code]];
  return `${formatList(names.map((name) => `“${name}”`))} are kept apart. If they are one person, all their scores can go to “${Object.values(remedy.aliases)[0]}”.`;
}

/** `on` has the actions of Score entries. A season's warnings need none. */
export const drawWarnings = (warnings, on) =>
  warnings.map((warning) =>
    element("p", { className: "warning" }, worded(warning), remedies(warning, on).map((each) => [" ", each])),
  );
