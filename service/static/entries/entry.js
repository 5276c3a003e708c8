// One entry of a leaderboard, beside the text that it came from, and the form that corrects it.

import { button, element } from "../shared/dom.js";
import { wordButtons, withWordButtons } from "../shared/meanings.js";
import { frameCountOf } from "./scoring.js";
import { laidDown, gameSheet } from "../shared/sheet.js";
import { placeOf } from "./sources.js";
import { explainRejection, fold, splitList } from "../shared/text.js";

export const TOO_MANY = "Above 1,000 entries, download the tidy sheet, correct that, and choose it here.";
const BOX = { maxLength: 200, autocomplete: "off", autocapitalize: "off", spellcheck: false };

function whatChanged({ name, frames, isDropped }) {
  if (isDropped) return "You dropped this entry.";
  const numbers = frames.flatMap((words, n) => (words ? [frames.length > 1 ? `frame ${n + 1}` : "the words"] : []));
  const parts = name === null ? numbers : ["the name", ...numbers];
  return parts.length ? `You corrected ${parts.join(", ")}.` : "You checked this entry.";
}

/** Each has its `text`, and a `word` if accepting that would help. */
function notesOn(result, allowable = []) {
  const rejection = (each) => ({
    text: (each.frame ? `Frame ${each.frame}: ` : "") + explainRejection(each),
    word: each.reason === "not_in_lexicon" && allowable.includes(each.word) && each.word,
  });
  const lines = [
    result.status === "superseded" && `${placeOf(result)} is superseded.`,
    result.correction && whatChanged(result.correction),
    result.error && `${placeOf(result)} failed: ${result.error.detail}.`,
  ];
  return [...lines.filter(Boolean).map((text) => ({ text })), ...(result.rejected ?? []).map(rejection), ...result.notes.map(({ detail }) => ({ text: detail }))];
}

export const remarks = (result) => notesOn(result).map(({ text }) => text);

const wordsOf = ({ read }, frame) => read?.[frame]?.join(" ") ?? "";

const beside = (result, words) =>
  element(
    "div",
    { className: "side-by-side" },
    element("div", {}, element("div", { className: "hint" }, `${placeOf(result)}, as written`), element("pre", { tabIndex: 0 }, result.text.trim())),
    element("div", {}, element("div", { className: "hint" }, "As scored"), words),
  );

export const asRead = (result) => beside(result, element("ol", {}, (result.read ?? []).map((words) => element("li", {}, wordButtons(words, " ")))));

/** `draft` holds what has been typed, by the id of its box, so that it outlasts a redrawing. */
export function editor(result, draft, board, on) {
  const note = ({ text, word }) => element("li", {}, withWordButtons(text), word && [" ", button(`Accept “${word}”`, () => on.acceptInEntry(word), { className: "link" })]);
  return element(
    "div",
    {},
    "text" in result ? form(result, draft, frameCountOf(board), on) : element("p", { className: "hint" }, TOO_MANY),
    element("ul", {}, notesOn(result, board.allowable_words).map(note)),
    jobPlace("open"),
    element("div", { id: "entry-sheet" }),
  );
}

function jobPlace(name) {
  const place = element("div");
  place.dataset.job = name;
  return place;
}

function form(result, draft, frameCount, on) {
  const { original, correction } = result;
  function box(id, value, more) {
    const input = element("input", { id, value: draft[id] ?? value, ...BOX, ...more });
    input.oninput = () => (draft[id] = input.value);
    return input;
  }
  const name = box("entry-name", result.id ?? "");
  const frames = Array.from({ length: frameCount }, (_, n) =>
    box(`entry-frame-${n}`, wordsOf(result, n), { ariaLabel: frameCount > 1 ? `Frame ${n + 1}` : "Words", className: correction?.frames[n] ? "changed" : "" }),
  );
  function correct(isDropped) {
    on.correct(result, {
      text: original.text,
      id: original.id,
      row: original.row,
      name: name.value.trim() === (original.id ?? "") ? null : name.value.trim(),
      frames: frames.map(({ value }, n) => (value.trim() === wordsOf(original, n) ? null : splitList(fold(value)))),
      isDropped,
    });
  }
  const labelled = frames.map((input, n) => element("label", {}, frameCount > 1 && element("span", {}, n + 1), input));
  const isDropped = result.status === "dropped";
  return element(
    "form",
    { id: "entry-form", onsubmit: (event) => (event.preventDefault(), correct(false)) },
    element("label", {}, "Name", name),
    beside(result, element("div", { className: "frames" }, labelled)),
    element(
      "div",
      { className: "row" },
      element("button", { id: "save-entry", className: "main" }, isDropped ? "Put it back" : "Save"),
      !isDropped && button("Drop this entry", () => correct(true)),
      !isDropped && correction && button("Undo my corrections", () => on.correct(result, null)),
    ),
  );
}

/** From the result that an import gives with `detail_row`. */
export const scoreSheet = ({ game, hand }, place) => [game && gameSheet(place, game), hand && laidDown(hand)];
