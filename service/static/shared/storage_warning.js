// Says that something is not being kept in the browser, and offers the way out.

import { button, element, fill, save } from "./dom.js";

const CAUSES = {
  full: "This browser's storage is full or switched off.",
  damaged: "What this browser had kept is damaged, and has been left as it is.",
  later: "What this browser has kept is from a later version of Wordlane, and has been left as it is.",
};

/** `name` is what `kept` holds: "season" or "corrections". */
export function drawUnsaved(id, kept, name) {
  const download = () => save(new Blob([kept.storedText()]), `wordlane-${name}.json`);
  const waysOut = () =>
    kept.fault === "full"
      ? button("Try to keep it again", () => kept.change(() => ({})))
      : [button("Download what was kept", download), " ", button("Erase it, and keep this instead", () => kept.overwrite())];
  fill(id, [kept.fault], (fault) =>
    fault && element("p", { className: "warning", role: "alert" }, `${CAUSES[fault]} Changes to the ${name} will be lost when this page closes. `, waysOut()),
  );
}
