// Builds the page from nodes and text, never from HTML, so that users' text stays text.

/** @returns {any} */
export const byId = (id) => document.getElementById(id);

const present = (children) => children.flat(2).filter((child) => child || child === 0);

export function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...present(children));
  return node;
}

export const button = (text, onclick, more) => element("button", { type: "button", onclick, ...more }, text);

const drawnFrom = new WeakMap();

/** Draws a node's children anew only when one of `sources` has changed, so that no tap is lost. */
export function render(node, sources, draw) {
  if (typeof node === "string") node = byId(node);
  const before = drawnFrom.get(node);
  if (before?.length === sources.length && sources.every((each, n) => each === before[n])) return;
  drawnFrom.set(node, sources);
  const focused = node.contains(document.activeElement) && document.activeElement.id;
  node.replaceChildren(...present([draw(...sources)]));
  if (focused) byId(focused)?.focus({ preventScroll: true });
}

export const setText = (id, text) => render(id, [text], () => text);

/** `rows` are <tr> elements, or arrays of cells. */
export function table(headers, rows, id = "") {
  const row = (each) => (each instanceof Node ? each : element("tr", {}, each.map((cell) => element("td", {}, cell))));
  const head = element("thead", {}, element("tr", {}, headers.map((text) => element("th", {}, text))));
  const body = element("tbody", { id }, rows.map(row));
  return element("div", { className: "scroll", tabIndex: 0 }, element("table", {}, head, body));
}

export function saveFile(blob, filename) {
  const href = URL.createObjectURL(blob);
  element("a", { href, download: filename }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** A picture is fetched and not linked, because an <img> cannot send a key. */
export function blobImage(blob, properties) {
  const src = URL.createObjectURL(blob);
  return element("img", { src, onload: () => URL.revokeObjectURL(src), ...properties });
}

/**
 * Copies of the files just chosen: a browser refuses to send a file that has since been saved
 * again. The input is emptied, or choosing the same name again would go unnoticed.
 */
export async function copyFiles(files, input) {
  try {
    return await Promise.all([...files].map(async (file) => new File([await file.arrayBuffer()], file.name)));
  } finally {
    input.value = "";
  }
}

/** Resolves to whether the dialog's main button was pressed. */
export function askDialog(id) {
  const dialog = byId(id);
  dialog.returnValue = "";
  dialog.showModal();
  // The event comes late, and may be that of the last time that it closed.
  return new Promise((resolve) => (dialog.onclose = () => dialog.open || resolve(Boolean(dialog.returnValue))));
}

const DOUBLE_TAP_MS = 350;

/** A tap can put another button under the finger. The second half of a double tap is not for it. */
export function ignoreStrayTaps() {
  let last = null;
  addEventListener("click", (event) => {
    const { target, timeStamp, detail: isPointer, clientX: x, clientY: y } = event;
    const pressed = isPointer && target.closest("button");
    if (!pressed) return;
    const name = pressed.id || pressed;
    const isSamePlace = last?.scrollY === scrollY && x > last.box.left && x < last.box.right && y > last.box.top && y < last.box.bottom;
    if (isSamePlace && name !== last.name && timeStamp - last.timeStamp < DOUBLE_TAP_MS) {
      event.preventDefault();
      event.stopPropagation();
    } else last = { name, timeStamp, scrollY, box: pressed.getBoundingClientRect() };
  }, { capture: true });
}
