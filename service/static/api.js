// Calls the service. To build on it from another site, set SERVICE to its address.

import { byId } from "./dom.js";

const SERVICE = new URL(".", location.href);
let key = "";
let keyRequest = null;

try {
  key = sessionStorage.getItem("wordlane key") ?? "";
} catch {} // storage may be switched off

export class ServiceError extends Error {}

/**
 * Resolves to the answer: an object for JSON, otherwise a Blob. With a `json` or a `file` the
 * call is a POST. `onCurl` is given the same call as a command line.
 */
export async function call(path, { query = {}, json, file, onProgress, onCurl } = {}) {
  const url = new URL(path, SERVICE);
  for (const [name, value] of Object.entries(query)) {
    for (const item of [value ?? []].flat()) url.searchParams.append(name, item);
  }
  const body = json ? JSON.stringify(json) : file;
  for (;;) {
    const keySent = key;
    onCurl?.(curlLine(url, json, file));
    const { status, response } = await send(url, body, onProgress);
    const answer = response.type.includes("json") ? JSON.parse(await response.text()) : response;
    if (status === 200) return answer;
    const detail = answer.detail ?? `The service answered with status ${status}.`;
    const hasNewKey = status === 401 && (key !== keySent || (await askForKey(detail)));
    if (!hasNewKey) throw new ServiceError(detail);
  }
}

// XMLHttpRequest, because fetch cannot report an upload's progress.
function send(url, body, onProgress) {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open(body ? "POST" : "GET", url);
    request.responseType = "blob";
    if (key) request.setRequestHeader("Authorization", `Bearer ${key}`);
    if (body) request.setRequestHeader("Content-Type", body.name ? "text/csv" : "application/json");
    if (onProgress) request.upload.onprogress = (sent) => onProgress(sent.loaded / sent.total);
    request.onload = () => resolve(request);
    request.onerror = () => reject(new ServiceError("The service cannot be reached. Try again."));
    request.send(body);
  });
}

// Calls that are refused together share one question.
function askForKey(detail) {
  keyRequest ??= new Promise((resolve) => {
    const dialog = byId("key-dialog");
    byId("key-problem").textContent = detail;
    byId("key").value = dialog.returnValue = "";
    dialog.onclose = () => {
      if (dialog.returnValue) key = byId("key").value.trim();
      try {
        sessionStorage.setItem("wordlane key", key);
      } catch {}
      keyRequest = null;
      resolve(Boolean(dialog.returnValue));
    };
    dialog.showModal();
  });
  return keyRequest;
}

function curlLine(url, json, file) {
  const quote = (text) => `'${text.replaceAll("'", "'\\''")}'`;
  return [
    `curl ${quote(url.href)}`,
    key && '-H "Authorization: Bearer $WORDLANE_KEY"',
    json && `-d ${quote(JSON.stringify(json))}`,
    file && `--data-binary ${quote(`@${file.name}`)}`,
  ].filter(Boolean).join(" ");
}
