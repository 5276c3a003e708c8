// Warns that a StoredDocument is not being saved, and offers a way to recover.

import { button, element, render, saveFile } from "./dom.js";

const CAUSES = {
  full: "This browser's storage is full or switched off.",
  damaged: "The data saved in this browser is damaged, and has been left as it is.",
  newer: "The data saved in this browser is from a later version of Wordlane, and has been left as it is.",
};

/** Draws the warning, if `stored` has an error, in the element with this `id`. `name` says what it holds: "season". */
export function drawStorageWarning(id, stored, name) {
  render(id, [stored.error], (error) => {
    if (!error) return null;
    const retry = button("Try to save it again", () => stored.update(() => ({})));
    const download = button("Download the saved data", () =>
      saveFile(new Blob([stored.storedText()]), `wordlane-${name}.json`),
    );
    const overwrite = button("Erase it, and save this instead", () => stored.overwrite());
    const text = `${CAUSES[error]} Changes to the ${name} will be lost when this page closes. `;
    return element(
      "p",
      { className: "warning", role: "alert" },
      text,
      error === "full" ? retry : [download, " ", overwrite],
    );
  });
}
