// A week's files. The week's record names them, and their contents are in IndexedDB, which has more room.
//
// On the form a file is {name, fingerprint, copy, original}. `copy` is its contents, once they are loaded.
// `original` is the File that was chosen, if that was since the page loaded.

import { copyFiles } from "../shared/dom.js";
import { Problem } from "../shared/problems.js";
import { uniqueName } from "./weeks.js";

export const PASTED_NAME = "pasted text";

export const stemOf = (filename) => filename.replace(/\.\w+$/, "");

/** Hashes with 32-bit FNV-1a, whose constants these are, since a page that is served over plain HTTP has no crypto.subtle. */
export function fingerprintOf(bytes) {
  let hash = 0x811c9dc5;
  for (let n = 0; n < bytes.length; n++) hash = Math.imul(hash ^ bytes[n], 0x01000193);
  return `${bytes.length}-${(hash >>> 0).toString(16)}`;
}

const fingerprintFile = async (file) => fingerprintOf(new Uint8Array(await file.arrayBuffer()));

export async function readChosenFiles(chosen, input) {
  const originals = [...chosen];
  const copies = await copyFiles(originals, input).catch(() => {
    throw new Problem("That file cannot be read. Choose it again.");
  });
  const describe = async (copy, n) => ({
    name: copy.name,
    fingerprint: await fingerprintFile(copy),
    copy,
    original: originals[n],
  });
  return Promise.all(copies.map(describe));
}

/** Joins two lists of files, with each content once. Results name their file, so no two may share a name. */
export function mergeFiles(earlier, added) {
  const files = [...earlier];
  for (const file of added) {
    const index = files.findIndex(({ fingerprint }) => fingerprint === file.fingerprint);
    const name = files[index]?.name || uniqueName(file.name, [PASTED_NAME, ...files.map((each) => each.name)]);
    files[index < 0 ? files.length : index] = { ...file, name };
  }
  return files;
}

/** Sets `hasChanged` on each file that was saved again after it was chosen, and then throws a Problem. */
export async function checkUnchanged(files) {
  for (const file of files.filter(({ original }) => original)) {
    // A browser may refuse to read a changed file. If it has only been moved, the copy is still right.
    const now = await fingerprintFile(file.original).catch(({ name }) => name === "NotFoundError" && file.fingerprint);
    file.hasChanged = now !== file.fingerprint;
    if (file.hasChanged) throw new Problem(`“${file.name}” has changed since you chose it. Choose it again.`);
  }
}

const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** Runs one request on the stored contents. Any failure resolves to undefined: the file can be chosen again. */
async function withContents(makeRequest) {
  try {
    const opening = indexedDB.open("wordlane files", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("contents");
    const database = await resultOf(opening);
    const request = makeRequest(database.transaction("contents", "readwrite").objectStore("contents"));
    database.close();
    return await resultOf(request);
  } catch {
    return undefined;
  }
}

export async function storeContents(files) {
  for (const file of files.filter(({ original, isStored }) => original && !isStored)) {
    file.isStored = true;
    const bytes = await file.copy.arrayBuffer();
    await withContents((contents) => contents.put(bytes, file.fingerprint));
  }
}

export async function loadContents(files) {
  for (const file of files.filter(({ copy }) => !copy)) {
    file.copy = await withContents((contents) => contents.get(file.fingerprint));
    if (!file.copy)
      throw new Problem(
        `This browser has no copy of ${file.name ? `“${file.name}”` : "this week's file"}. Choose it again.`,
      );
  }
}

/** Deletes the stored contents that none of `weeks` names. */
export async function deleteUnusedContents(weeks) {
  const stored = (await withContents((contents) => contents.getAllKeys())) ?? [];
  const used = weeks.flatMap((week) => week?.files ?? []).map(({ fingerprint }) => fingerprint);
  for (const key of stored) if (!used.includes(key)) await withContents((contents) => contents.delete(key));
}
