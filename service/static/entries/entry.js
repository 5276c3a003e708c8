// One entry of a leaderboard beside the text that it came from, and the form that corrects it.

import { button, element, linkButton } from "../shared/dom.js";
import { rejectionSentence, wordButtons } from "../shared/meanings.js";
import { formatRow } from "./corrections.js";

export const TOO_MANY_TO_CORRECT = "Above 1,000 entries, download the tidy sheet, correct that, and choose it here.";
const INPUT = { maxLength: 200, autocomplete: "off", autocapitalize: "off", spellcheck: false };

/** Lists the notes on an entry. With `actions`, a word that would score gets a button that accepts it. */
export function notesOn(entry, board, actions) {
  function rejection(each) {
    const isUnknown = each.reason === "not_in_lexicon" && !board.rules.deny?.includes(each.word);
    const canAccept = actions && isUnknown && board.allowable_words.includes(each.word);
    const accept = canAccept && [" ", linkButton(`Accept “${each.word}”`, () => actions.acceptInEntry(each.word))];
    return element("span", {}, each.frame && `Frame ${each.frame}: `, rejectionSentence(each, board.rules), accept);
  }
  return [
    entry.status === "superseded" && `${formatRow(entry)} is superseded.`,
    entry.correction?.name && `You changed the name from “${entry.original.id}”.`,
    entry.error && `${formatRow(entry)} failed: ${entry.error.detail}.`,
    ...(entry.rejected ?? []).map(rejection),
    ...entry.notes.map(({ detail }) => detail),
  ].filter(Boolean);
}

function sideBySide(entry, words) {
  const column = (heading, content) => element("div", {}, element("div", { className: "hint" }, heading), content);
  const written = element("pre", { tabIndex: 0 }, entry.text.trim());
  return element(
    "div",
    { className: "side-by-side" },
    column(`${formatRow(entry)}, as written`, written),
    column("As scored", words),
  );
}

export function entryBesideText(entry, board) {
  const frames = (entry.read ?? []).map((words) => element("li", {}, wordButtons(words, " ", board.rules)));
  return sideBySide(entry, element("ol", {}, frames));
}

/** `draft` holds what has been typed, by the id of its input, so that it survives a redraw. */
export function entryEditor(entry, draft, board, actions) {
  const status = element("div");
  status.dataset.job = "open";
  const notes = notesOn(entry, board, actions).map((note) => element("li", {}, note));
  const form =
    "text" in entry
      ? correctionForm(entry, draft, board, actions)
      : element("p", { className: "hint" }, TOO_MANY_TO_CORRECT);
  return element("div", {}, form, element("ul", {}, notes), status, element("div", { id: "entry-sheet" }));
}

function correctionForm(entry, draft, board, actions) {
  const { original, correction } = entry;
  function input(id, defaultValue, properties) {
    const node = element("input", { id, defaultValue, value: draft[id] ?? defaultValue, ...INPUT, ...properties });
    node.oninput = () => {
      draft[id] = node.value;
    };
    return node;
  }
  const isEdited = (node) => node.value.trim() !== node.defaultValue;
  const name = input("entry-name", entry.id ?? "");
  const checkName = () => name.setCustomValidity(entry.id && !name.value.trim() ? "Type the entrant's name." : "");
  name.addEventListener("input", checkName);
  checkName();
  const frames = Array.from({ length: board.racks ? 10 : 1 }, (_, n) => {
    const className = correction?.frames[n + 1] === undefined ? "" : "changed";
    return input(`entry-frame-${n}`, entry.read?.[n]?.join(" ") ?? "", {
      ariaLabel: board.racks ? `Frame ${n + 1}` : "Words",
      className,
    });
  });

  function onsubmit(event) {
    event.preventDefault();
    const edited = frames.flatMap((node, n) => (isEdited(node) ? [[n + 1, node.value.trim()]] : []));
    const newName = isEdited(name) ? name.value.trim() : correction?.name;
    actions.correct(entry, {
      name: newName === original.id ? undefined : newName,
      frames: { ...correction?.frames, ...Object.fromEntries(edited) },
    });
  }
  const labelled = frames.map((node, n) => element("label", {}, board.racks && element("span", {}, n + 1), node));
  const buttons = [
    element("button", { id: "save-entry", className: "main" }, "Save"),
    button("Drop this entry", () => actions.correct(entry, { drop: true })),
    correction && button("Undo my corrections", () => actions.removeCorrection(correction)),
  ];
  return element(
    "form",
    { id: "entry-form", onsubmit },
    element("label", {}, "Name", name),
    sideBySide(entry, element("div", { className: "frames" }, labelled)),
    element("div", { className: "row" }, buttons),
  );
}
