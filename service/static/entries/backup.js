// Saves and restores one file that holds the season, every week's corrections and the made boards.
//
// Version 1 is {format: "wordlane backup", version, season, boards}. The last two are the stored documents, with
// their own versions, so a backup is migrated in the same way as they are.

import { storedBoards } from "../set/boards.js";
import { day } from "../shared/address.js";
import { saveFile } from "../shared/dom.js";
import { Problem } from "../shared/problems.js";
import { plural } from "../shared/text.js";
import { storedSeason, undoHistory } from "./weeks.js";

const FORMAT = "wordlane backup";
const VERSION = 1;
const DOCUMENTS = Object.entries({ season: storedSeason, boards: storedBoards });
const ERRORS = {
  foreign: "is not a Wordlane backup, or is incomplete",
  newer: "is from a later version of Wordlane",
  damaged: "is damaged",
};

export function saveBackup() {
  const backup = { format: FORMAT, version: VERSION, season: storedSeason.value, boards: storedBoards.value };
  saveFile(new Blob([JSON.stringify(backup)], { type: "application/json" }), `wordlane-backup-${day(0)}.json`);
}

const contentsOf = (season, boards) =>
  `${plural(season.weeks.length, "week")} and ${plural(boards.boards.length, "board")}`;

/** Replaces what is stored, as one step that can be undone. If any part of the file is bad, nothing changes. */
export async function restoreBackup(file) {
  const refuse = (error) => new Problem(`“${file.name}” ${ERRORS[error]}. Nothing was restored.`);
  const backup = await new Response(file).json().catch(() => null);
  if (backup?.format !== FORMAT) throw refuse("foreign");
  if (backup.version !== VERSION) throw refuse(backup.version > VERSION ? "newer" : "damaged");
  const documents = DOCUMENTS.map(([name, stored]) => {
    const { document, error } = stored.parse(JSON.stringify(backup[name]));
    if (error) throw refuse(error);
    return document;
  });
  const [restored, replaced] = [
    contentsOf(documents[0], documents[1]),
    contentsOf(storedSeason.value, storedBoards.value),
  ];
  undoHistory.record(`The backup's ${restored} replaced this browser's ${replaced}.`, () => {
    for (const [n, [, stored]] of DOCUMENTS.entries()) stored.update(() => documents[n]);
  });
  return `Restored ${restored}.`;
}
