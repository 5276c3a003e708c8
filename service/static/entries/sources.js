// The files and the pasted text that make one week's entries.

import { copyFiles } from "../shared/dom.js";
import { Problem } from "../shared/problems.js";

const MOST_FILES = 20;
const PASTED = "pasted text";

export const placeOf = ({ file, row }) => (file ? `Row ${row} of ${file}` : `Row ${row}`);

export const stemOf = (filename) => filename.replace(/\.\w+$/, "");

/** `name`, or else the first of "name (2)", "name (3)" and so on that is not `taken`. */
export function unusedName(name, taken) {
  let unused = name;
  for (let count = 2; taken.includes(unused); count++) unused = `${name} (${count})`;
  return unused;
}

// FNV-1a, since a page that is served over plain HTTP has no crypto.subtle.
function fingerprint(bytes) {
  let hash = 0x811c9dc5;
  for (let place = 0; place < bytes.length; place++) hash = Math.imul(hash ^ bytes[place], 0x01000193);
  return `${bytes.length}-${(hash >>> 0).toString(16)}`;
}

/** `earlier` and then the files just chosen, each once, as {file, print}. Results name their file, so no two share a name. */
export async function withChosen(earlier, chosen, input) {
  const files = await copyFiles(chosen, input).catch(() => {
    throw new Problem("That file cannot be read. Choose it again.");
  });
  const sources = [...earlier];
  for (const file of files) {
    const print = fingerprint(new Uint8Array(await file.arrayBuffer()));
    const name = unusedName(file.name, [PASTED, ...sources.map((each) => each.file.name)]);
    if (!sources.some((each) => each.print === print)) sources.push({ file: new File([file], name), print });
  }
  return sources;
}

export function pastedSource(text) {
  return text.trim() ? { file: new File([text], PASTED), print: fingerprint(new TextEncoder().encode(text)) } : null;
}

export function checkCount(sources) {
  if (!sources.length) throw new Problem("Choose a file first, or paste the entries.");
  if (sources.length > MOST_FILES) throw new Problem(`A week may have ${MOST_FILES} files, counting pasted text as one. Remove some.`);
}

/** The same for the same entries, whatever their files are called. */
export const printOf = (sources) => sources.map(({ print }) => print).sort().join();
