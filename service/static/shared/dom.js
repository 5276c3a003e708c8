// Builds the page from nodes and text, never from HTML, so that users' text stays text.

import { redraw } from "./redraw.js";

/** @returns {any} */
export const byId = (id) => document.getElementById(id);

/** Flattens children and drops the falsy ones, so that a child can be written as `condition && node`. */
const childrenOf = (children) => children.flat(3).filter((child) => child || child === 0);

export function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...childrenOf(children));
  return node;
}

export const button = (text, onclick, properties) =>
  element("button", { type: "button", onclick, ...properties }, text);

/** Builds a button that looks like a link. */
export const linkButton = (text, onclick, ariaLabel = null) => button(text, onclick, { className: "link", ariaLabel });

const renderedFrom = new WeakMap();

/**
 * Replaces the children of a node, or of the node with this id, with `draw(...dependencies)`. It does nothing
 * unless a dependency has changed, which keeps selected text selected and stops a screen reader from repeating itself.
 */
export function render(node, dependencies, draw) {
  if (typeof node === "string") node = byId(node);
  const before = renderedFrom.get(node);
  if (before?.length === dependencies.length && dependencies.every((each, n) => each === before[n])) return;
  renderedFrom.set(node, dependencies);
  redraw(node, () => childrenOf([draw(...dependencies)]));
}

export const setText = (id, text) => render(id, [text], () => text);

/** Builds a table that scrolls sideways. Each of `rows` is a <tr> or an array of cells. */
export function table(headers, rows, id = "") {
  const cells = (tag, contents) => contents.map((content) => element(tag, {}, content));
  const row = (each) => (each instanceof Node ? each : element("tr", {}, cells("td", each)));
  const head = element("thead", {}, element("tr", {}, cells("th", headers)));
  const body = element("tbody", { id }, rows.map(row));
  return element("div", { className: "scroll", tabIndex: 0 }, element("table", {}, head, body));
}

export function saveFile(blob, filename) {
  const href = URL.createObjectURL(blob);
  element("a", { href, download: filename }).click();
  // The browser does not say when the download has finished, so allow it a minute.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Builds an <img> from a fetched picture. It cannot link to the service, because an <img> sends no API key. */
export function blobImage(blob, properties) {
  const src = URL.createObjectURL(blob);
  return element("img", { src, onload: () => URL.revokeObjectURL(src), ...properties });
}

/**
 * Copies chosen files into memory, because a browser refuses to send a file that has changed on disk since.
 * It also empties the input, which would otherwise not report the same file being chosen again.
 */
export async function copyFiles(files, input) {
  try {
    return await Promise.all([...files].map(async (file) => new File([await file.arrayBuffer()], file.name)));
  } finally {
    input.value = "";
  }
}

/** Copies a node's text to the clipboard, or selects it over plain HTTP. Resolves to a sentence that says which. */
export async function copyText(node) {
  try {
    await navigator.clipboard.writeText(node.textContent);
    return "Copied.";
  } catch {
    getSelection().selectAllChildren(node);
    return "It is selected, ready to copy.";
  }
}

/** Shows a dialog, and resolves to whether it was closed by a button that has a value. */
export function askDialog(id) {
  const dialog = byId(id);
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    // The close event is asynchronous, so it may belong to the previous time that the dialog was open.
    dialog.onclose = () => dialog.open || resolve(Boolean(dialog.returnValue));
  });
}

/** Dims the element `NAME-result` and shows the note `NAME-stale`, when the input has changed since that answer. */
export function markStale(name, isStale) {
  byId(`${name}-result`).classList.toggle("stale", isStale);
  byId(`${name}-stale`).hidden = !isStale;
}
