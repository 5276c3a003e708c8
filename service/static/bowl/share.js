// A finished game's result, with no spoilers: no word, and no seed but one that anybody could guess.

import { linkToBoard } from "../shared/address.js";
import { saveFile } from "../shared/dom.js";
import { plural } from "../shared/text.js";

const DAY_OR_WEEK = /^\d{4}-(\d\d-\d\d|W\d\d)$/;
export const TITLE_LENGTH = 60;

// A setter who gives a title means it to stand for the seed.
const publicSeed = ({ seed = "", title }) => (!title && DAY_OR_WEEK.test(seed) ? seed : undefined);

function requestFor({ asked, frames, rules }, note = "") {
  const title = (asked.title ?? publicSeed(asked) ?? "").slice(0, TITLE_LENGTH - note.length) + note;
  return { json: { frames, ...rules, title: title.trim() || undefined, spoilers: false } };
}

/** A `result` is {asked, frames, rules, hints}. */
export async function resultText(call, result) {
  const { asked, frames, rules, hints } = result;
  const marks = await call("v1/bowling/games/sheet.txt", requestFor(result));
  const link = linkToBoard({ ...asked, seed: publicSeed(asked), racks: frames.map(({ rack }) => rack) }, rules);
  return `${await marks.text()}${hints ? plural(hints, "hint") : "No hints"}\n${link}`;
}

export async function saveResult(call, result) {
  const request = requestFor(result, result.hints ? ` (${plural(result.hints, "hint")})` : "");
  const saveAs = async (format) => saveFile(await call(`v1/bowling/games/sheet.${format}`, request), `result.${format}`);
  // The title is the setter's, and may have characters that only an SVG can show.
  await saveAs("png").catch((error) => (error.field === "title" ? saveAs("svg") : Promise.reject(error)));
}
