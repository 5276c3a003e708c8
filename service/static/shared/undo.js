// Undoes changes to stored documents. The history lasts as long as the tab, through reloads.
//
// A step holds the earlier value of each field that it changed. In a list of records that have keys, it holds only
// the changed records, so that undoing it leaves other records, and other tabs' work on them, alone.

import { button, element, linkButton, render } from "./dom.js";
import { inTab, isEqual } from "./storage.js";

const MAX_STEPS = 30;

const isRecordList = (value) => Array.isArray(value) && value.every((record) => record.key);

/** Lists what is needed to turn the document `after` back into `before`. */
function reversalsOf(before, after) {
  const fields = Object.keys(before).filter((field) => !isEqual(before[field], after[field]));
  return fields.flatMap((field) => {
    if (!isRecordList(before[field]) || !isRecordList(after[field])) return [{ field, value: before[field] }];
    const keys = new Set([...before[field], ...after[field]].map(({ key }) => key));
    return [...keys].flatMap((key) => {
      const index = before[field].findIndex((record) => record.key === key);
      const [value, now] = [before[field][index], after[field].find((record) => record.key === key)];
      return isEqual(value, now) ? [] : [{ field, key, index, value }];
    });
  });
}

function revert(document, reversals) {
  const reverted = { ...document };
  for (const { field, key, value } of reversals) {
    reverted[field] = key ? reverted[field].filter((record) => record.key !== key) : value;
  }
  // In rising order of index, so that each record returns to its place.
  for (const { field, key, index, value } of reversals) if (key && value) reverted[field].splice(index, 0, value);
  return reverted;
}

export class UndoHistory {
  #id;
  #documents;
  #steps;
  #isPinned = false;

  /** `id` is the element that shows the last step, and `documents` are the StoredDocuments that steps may change. */
  constructor(id, documents) {
    this.#id = id;
    this.#documents = documents;
    this.#steps = JSON.parse(inTab(id)) ?? [];
    this.#draw();
  }

  /** Runs `change`, and offers to undo it beside `text`, a sentence that says what happened. */
  record(text, change) {
    const before = this.#documents.map(({ value }) => value);
    change();
    const reversals = this.#documents.map(({ value }, n) => reversalsOf(before[n], value));
    if (reversals.flat().length) this.#setSteps([...this.#steps, { text, reversals }].slice(-MAX_STEPS));
  }

  /** Returns the earlier values that undoing could still bring back. */
  earlierValues() {
    return this.#steps.flatMap(({ reversals }) => reversals.flat().map(({ value }) => value));
  }

  #undo() {
    const { reversals } = this.#steps.at(-1);
    this.#setSteps(this.#steps.slice(0, -1));
    for (const [n, stored] of this.#documents.entries()) {
      if (reversals[n].length) stored.update((document) => revert(document, reversals[n]));
    }
  }

  #setSteps(steps) {
    this.#steps = steps;
    this.#isPinned = true;
    // If the new history is too large to store, the old one must not come back after a reload.
    inTab(this.#id, "[]");
    inTab(this.#id, JSON.stringify(steps));
    this.#draw();
  }

  #draw() {
    const unpin = () => {
      this.#isPinned = false;
      this.#draw();
    };
    render(this.#id, [this.#steps.at(-1), this.#isPinned], (step, isPinned) => {
      if (!step) return null;
      const undo = button("Undo", () => this.#undo(), { id: `${this.#id}-button` });
      const hide = isPinned && linkButton("Hide", unpin);
      return element("p", { className: isPinned ? "pinned" : "" }, element("span", {}, step.text), undo, hide);
    });
  }
}
