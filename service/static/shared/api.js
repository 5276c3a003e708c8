// Calls the service. To build on it from another site, set SERVICE to its address.

import { askDialog, byId, setText } from "./dom.js";
import { inTab } from "./storage.js";
import { Problem, problemOf } from "./problems.js";

const SERVICE = new URL(".", location.href);
// How long a call may be silent. A large file of entries takes a while to score.
const PATIENCE_MS = 8_000;
const FILE_PATIENCE_MS = 120_000;
const RETRY_MS = 500;
const PASSING = [0, 502, 503, 504];
let key = inTab("key") ?? "";
let keyRequest = null;

/**
 * Resolves to the answer: an object for JSON, otherwise a Blob. With `json` or `files` the
 * call is a POST. No call changes anything, so one that fails in passing is tried once more.
 * A call that `isExtra` never asks for a key, and resolves to null if it needs one.
 */
export async function call(path, { query = {}, json, files, isExtra, signal, onProgress, onCurl } = {}) {
  const url = new URL(path, SERVICE);
  for (const [name, value] of Object.entries(query)) {
    for (const item of [value ?? []].flat()) url.searchParams.append(name, item);
  }
  const wantsFile = /\.(svg|png|txt)$/.test(path) || Boolean(query.format ?? json?.format);
  for (let hasRetried = false; ; ) {
    signal.throwIfAborted();
    const keySent = key;
    onCurl?.(curlLine(url, json, files));
    const sent = await send(url, files ? bodyOf(files) : JSON.stringify(json), signal, onProgress);
    const { status, answer, isForeign } = await read(sent, wantsFile);
    signal.throwIfAborted();
    if (isForeign) throw new Problem("Something answered in the service's place. Does this network need a login?", { canRetry: true });
    if (status === 200) return answer;
    if (status === 401 && isExtra) return null;
    if (status === 401 && (key !== keySent || (await askForKey()))) continue;
    if (hasRetried || !PASSING.includes(status)) {
      throw status ? problemOf(status, answer ?? {}) : new Problem("The service cannot be reached.", { canRetry: true });
    }
    hasRetried = await new Promise((resolve) => setTimeout(resolve, RETRY_MS, true));
  }
}

/** An answer `isForeign` if the service would not have given it, as when a Wi-Fi login sends its page. */
async function read({ status, response }, wantsFile) {
  if (status === 200 && wantsFile) return { status, answer: response, isForeign: response.type.includes("html") };
  try {
    return { status, answer: JSON.parse(await response.text()) };
  } catch {
    return { status, isForeign: [200, 401, 511].includes(status) };
  }
}

function bodyOf(files) {
  if (files.length === 1) return files[0];
  const form = new FormData();
  for (const file of files) form.append("file", file);
  return form;
}

// XMLHttpRequest, because fetch cannot report an upload's progress.
function send(url, body, signal, onProgress) {
  const request = new XMLHttpRequest();
  const isForm = body instanceof FormData;
  const isFile = isForm || body instanceof File;
  let timer;
  return new Promise((resolve, reject) => {
    function wait() {
      const late = new Problem("The service is taking too long to answer.", { canRetry: true });
      clearTimeout(timer);
      timer = setTimeout(reject, isFile ? FILE_PATIENCE_MS : PATIENCE_MS, late);
    }
    request.open(body ? "POST" : "GET", url);
    request.responseType = "blob";
    if (key) request.setRequestHeader("Authorization", `Bearer ${key}`);
    if (body && !isForm) request.setRequestHeader("Content-Type", isFile ? "text/csv" : "application/json");
    if (isFile) request.upload.onprogress = (sent) => (wait(), onProgress?.(sent.loaded / sent.total));
    request.onprogress = wait;
    request.onload = request.onerror = () => resolve({ status: request.status, response: request.response });
    signal.addEventListener("abort", () => reject(signal.reason));
    request.send(body);
    wait();
  }).finally(() => {
    clearTimeout(timer);
    request.abort();
  });
}

// Calls that are refused together share one question.
function askForKey() {
  keyRequest ??= (async () => {
    setText("key-problem", key ? "That key was not accepted." : "Whoever runs it can give you one.");
    byId("key").value = "";
    const isGiven = await askDialog("key-dialog");
    key = isGiven ? byId("key").value.trim() : "";
    inTab("key", key);
    keyRequest = null;
    return isGiven;
  })();
  return keyRequest;
}

function curlLine(url, json, files = []) {
  const quote = (text) => `'${text.replaceAll("'", "'\\''")}'`;
  return [
    `curl ${quote(url.href)}`,
    key && '-H "Authorization: Bearer $WORDLANE_KEY"',
    json && `-d ${quote(JSON.stringify(json))}`,
    ...files.map(({ name }) => (files.length > 1 ? `-F ${quote(`file=@${JSON.stringify(name)}`)}` : `--data-binary ${quote(`@${name}`)}`)),
  ].filter(Boolean).join(" ");
}
