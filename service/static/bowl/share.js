// Makes the shared result and the saved pictures. They never show a secret seed, which would give the answers away.
// Each function takes a `result`: {link, racks, frames, rules, hints, replay}.

import { linkToBoard } from "../shared/address.js";
import { saveFile } from "../shared/dom.js";
import { plural } from "../shared/text.js";

const DAY_OR_WEEK = /^\d{4}-(\d\d-\d\d|W\d\d)$/;
// The service's limit for a picture's title.
const MAX_TITLE_LENGTH = 60;

/** Returns the seed if anyone could guess it, and if the setter has not given a title to use in its place. */
const publicSeed = ({ seed = "", title }) => (!title && DAY_OR_WEEK.test(seed) ? seed : undefined);

const helpNote = ({ replay, hints }) => [replay && "Replay", hints && plural(hints, "hint")].filter(Boolean).join(", ");

function titleOf(link, note) {
  const suffix = note ? ` (${note})` : "";
  const title = [...(link.title ?? publicSeed(link) ?? "")].slice(0, MAX_TITLE_LENGTH - suffix.length).join("");
  return (title + suffix).trim() || undefined;
}

const filename = (name, link, format) => `${[name, publicSeed(link)].filter(Boolean).join("-")}.${format}`;

const fetchSheet = (call, { link, frames, rules }, format, { note, spoilers }) =>
  call(`v1/bowling/games/sheet.${format}`, { json: { frames, ...rules, title: titleOf(link, note), spoilers } });

export async function resultText(call, result) {
  const { link, racks, rules } = result;
  const marks = await fetchSheet(call, result, "txt", { note: "", spoilers: false });
  const address = linkToBoard({ ...link, seed: publicSeed(link), racks, ...rules, allow: rules.allow });
  return `${await marks.text()}${helpNote(result) || "No hints"}\n${address}`;
}

export async function saveResult(call, result) {
  const options = { note: helpNote(result), spoilers: false };
  const saveAs = async (format) => saveFile(await fetchSheet(call, result, format, options), `result.${format}`);
  // A setter's title may have characters that only an SVG can show.
  await saveAs("png").catch((error) => (error.field === "title" ? saveAs("svg") : Promise.reject(error)));
}

export async function saveSheet(call, result) {
  const sheet = await fetchSheet(call, result, "svg", { note: helpNote(result), spoilers: true });
  saveFile(sheet, filename("sheet", result.link, "svg"));
}

export async function saveBoard(call, { link, racks, rules }) {
  const query = { racks: racks.join(), title: titleOf(link), ...rules };
  saveFile(await call("v1/bowling/board.svg", { query }), filename("board", link, "svg"));
}
