// The API key, which lasts as long as the tab, and the dialog that asks for it.

import { askDialog, byId, setText } from "./dom.js";
import { inTab } from "./storage.js";

let key = inTab("key") ?? "";
let isDeclined = inTab("key declined") === "true";
let question = null;

export const apiKey = () => key;

/** Returns whether the user cancelled the dialog, and should not be shown it again unless they ask. */
export const isKeyDeclined = () => isDeclined;

export function setKeyDeclined(value) {
  isDeclined = value;
  inTab("key declined", String(value));
}

/** Resolves to whether a key was entered. Calls that are refused together share one dialog. */
export function askForKey() {
  question ??= showDialog().finally(() => {
    question = null;
  });
  return question;
}

async function showDialog() {
  const previous = key;
  setText("key-problem", key ? "That key was not accepted." : "Whoever runs it can give you one.");
  byId("key").value = "";
  const isEntered = await askDialog("key-dialog");
  // Cancel drops a wrong key, which would make even the calls that need no key fail.
  key = isEntered ? byId("key").value.trim() : "";
  inTab("key", key);
  if (key !== previous) dispatchEvent(new Event("keychange"));
  return isEntered;
}
