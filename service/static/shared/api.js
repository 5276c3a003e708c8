// Calls the service. To build on it from another site, set SERVICE to its address.

import { apiKey } from "./api_key.js";
import { byId, setText } from "./dom.js";
import { Problem, problemOf } from "./problems.js";

const SERVICE = new URL(".", location.href);
// How long a call may go without progress. A large file of entries takes a while to score.
const TIMEOUT_MS = 8_000;
const UPLOAD_TIMEOUT_MS = 120_000;
const RETRY_MS = 500;
const COUNTDOWN_STEP_MS = 250;
// Status 0 is a network failure.
const TRANSIENT_STATUSES = [0, 502, 503, 504];

/**
 * @typedef {object} CallOptions
 * @property {Record<string, any>} [query] A value that is an array repeats its parameter.
 * @property {any} [json] The body of a POST.
 * @property {File[]} [files] The body of a POST.
 * @property {Record<string, string>} [fields] Multipart fields to send with the files.
 * @property {boolean} [keyIsOptional] Resolve to null, instead of failing, if the service wants a key.
 * @property {AbortSignal} [signal]
 * @property {(share: number) => void} [onProgress] Gets the share of an upload that has been sent.
 * @property {(line: string) => void} [onCurl] Gets the call as a curl command.
 */

/**
 * Resolves to the answer: an object for JSON, and otherwise a Blob. Rejects with a Problem. The service is
 * stateless, so any call is safe to repeat: once after a transient failure, and after each wait for the rate limit.
 * @param {string} path
 * @param {CallOptions} options
 */
export async function call(path, options = {}) {
  const { query = {}, json, keyIsOptional, signal, onCurl } = options;
  const url = new URL(path, SERVICE);
  for (const [name, value] of Object.entries(query)) {
    for (const item of [value ?? []].flat()) url.searchParams.append(name, item);
  }
  const wantsFile = /\.(svg|png|txt)$/.test(path) || Boolean(query.format ?? json?.format);
  for (let hasRetried = false; ; ) {
    signal?.throwIfAborted();
    const key = apiKey();
    onCurl?.(curlLine(url, options));
    const { status, body, retryAfter } = await send(url, options);
    const answer = await parse(status, body, wantsFile);
    signal?.throwIfAborted();
    if (status === 200) return answer;
    if (status === 401 && key !== apiKey()) continue;
    if (status === 401 && keyIsOptional) return null;
    if (status === 429 && retryAfter > 0) await waitForRateLimit(retryAfter, signal);
    else if (hasRetried || !TRANSIENT_STATUSES.includes(status)) throw problemOf(status, answer ?? {});
    else {
      hasRetried = true;
      await sleep(RETRY_MS);
    }
  }
}

const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

let rateLimitEnd = 0;

/** Counts down in one banner, since the limit applies to all of the page's calls. */
async function waitForRateLimit(seconds, signal) {
  rateLimitEnd = Math.max(rateLimitEnd, Date.now() + seconds * 1000);
  while (Date.now() < rateLimitEnd && !signal?.aborted) {
    byId("rate-limit").hidden = false;
    setText("rate-limit-seconds", Math.ceil((rateLimitEnd - Date.now()) / 1000));
    await sleep(COUNTDOWN_STEP_MS);
  }
  byId("rate-limit").hidden = true;
}

/** Parses a response's body. Throws if it is not the service's, as when a Wi-Fi network sends its login page. */
async function parse(status, body, wantsFile) {
  if (status === 200 && wantsFile && !body.type.includes("html")) return body;
  try {
    return JSON.parse(await body.text());
  } catch {
    // A login page comes with one of these statuses. 511 is Network Authentication Required.
    if (![200, 401, 511].includes(status)) return null;
    throw new Problem("Something other than the service answered. Does this network need a login?", { canRetry: true });
  }
}

const isMultipart = ({ files = [], fields = {} }) => files.length > 1 || Object.keys(fields).length > 0;

/** @param {CallOptions} options */
function bodyOf({ json, files, fields = {} }) {
  if (!files) return JSON.stringify(json);
  if (!isMultipart({ files, fields })) return files[0];
  const form = new FormData();
  for (const file of files) form.append("file", file);
  for (const [name, value] of Object.entries(fields)) form.append(name, value);
  return form;
}

/** Uses XMLHttpRequest, because fetch cannot report an upload's progress. */
function send(url, options) {
  const { files, signal, onProgress } = options;
  const request = new XMLHttpRequest();
  const body = bodyOf(options);
  let timer;
  return new Promise((resolve, reject) => {
    function restartTimer() {
      const timeout = new Problem("The service is taking too long to answer.", { canRetry: true });
      clearTimeout(timer);
      timer = setTimeout(reject, files ? UPLOAD_TIMEOUT_MS : TIMEOUT_MS, timeout);
    }
    request.open(body ? "POST" : "GET", url);
    request.responseType = "blob";
    if (apiKey()) request.setRequestHeader("Authorization", `Bearer ${apiKey()}`);
    if (body && !isMultipart(options))
      request.setRequestHeader("Content-Type", files ? "text/csv" : "application/json");
    if (files) {
      request.upload.onprogress = ({ loaded, total }) => {
        restartTimer();
        onProgress?.(loaded / total);
      };
    }
    request.onprogress = restartTimer;
    request.onload = request.onerror = () =>
      resolve({
        status: request.status,
        body: request.response,
        retryAfter: Number(request.getResponseHeader("Retry-After")),
      });
    signal?.addEventListener("abort", () => reject(signal.reason));
    request.send(body);
    restartTimer();
  }).finally(() => {
    clearTimeout(timer);
    request.abort();
  });
}

/**
 * @param {URL} url
 * @param {CallOptions} options
 */
function curlLine(url, { json, files = [], fields = {} }) {
  const quote = (text) => `'${text.replaceAll("'", "'\\''")}'`;
  const upload = ({ name }) =>
    isMultipart({ files, fields })
      ? `-F ${quote(`file=@${JSON.stringify(name)}`)}`
      : `--data-binary ${quote(`@${name}`)}`;
  const parts = [
    `curl ${quote(url.href)}`,
    apiKey() && '-H "Authorization: Bearer $WORDLANE_KEY"',
    json && `-d ${quote(JSON.stringify(json))}`,
    ...files.map(upload),
    ...Object.entries(fields).map(([name, value]) => `--form-string ${quote(`${name}=${value}`)}`),
  ];
  return parts.filter(Boolean).join(" ");
}
