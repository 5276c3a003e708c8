// The parts of Score entries that are drawn from an answer: its columns, words and results.

import { button, byId, element, render, setText, table } from "../shared/dom.js";
import { asRead, editor, remarks } from "./entry.js";
import { meaningButton, withWordButtons } from "../shared/meanings.js";
import { placeOf } from "./sources.js";
import { plural } from "../shared/text.js";

const WORDS_SHOWN = 500;
const SET_ASIDE_AS = { remark: "a remark", puzzle: "the puzzle", other_tiles: "for another puzzle" };

const options = (first, names) => [new Option(first, ""), ...[...new Set(names)].filter(Boolean).map((name) => new Option(name, name))];

export function drawColumns({ kind, scored, headers, sheets, wordColumns, id_column }, on) {
  const board = scored?.board.headers === headers ? scored.board : null;
  const unchosen = (name, found) => `found by itself${board && !scored.request.layout[name] ? `: ${found ?? "none"}` : ""}`;
  const { id, claimed, words = [] } = board?.columns ?? {};
  // A remedy may join two columns, which is none of the headers.
  const joined = headers.includes(id_column) ? "" : id_column;
  render("id-column", [headers, joined], () => options(unchosen("id_column", id), [...headers, joined]));
  render("claimed-column", [headers], () => options(unchosen("claimed_column", claimed), headers));
  render("sheet", [sheets], () => options("found by itself", sheets));
  byId("sheet").closest("label").hidden = sheets.length < 2;

  const counts = kind.startsWith("bowling") ? { 10: "one a frame", 20: "two a frame", 1: "one for the whole game" } : { 1: "1", 2: "2", 3: "3", 4: "4", 5: "5" };
  function list(label, id, choices, value, choose) {
    const select = element("select", { id, onchange: () => choose(select.value) }, choices);
    select.value = value;
    return element("label", {}, label, select);
  }
  render("word-columns", [headers, wordColumns, kind], () => [
    list(
      "Columns of words",
      "word-count",
      [new Option("found by themselves", ""), ...Object.entries(counts).map(([count, text]) => new Option(text, count))],
      wordColumns?.length ?? "",
      (count) => on.chooseWordColumns(count ? Array.from({ length: count }, (_, n) => (words.length === +count ? words[n] : "")) : null),
    ),
    (wordColumns ?? []).map((header, n) =>
      list(slotName(kind, n, wordColumns.length), `word-column-${n}`, options("choose", headers), header, (chosen) =>
        on.chooseWordColumns(wordColumns.map((each, place) => (place === n ? chosen : each))),
      ),
    ),
  ]);
}

function slotName(kind, place, count) {
  if (!kind.startsWith("bowling") || count === 1) return `Column ${place + 1}`;
  return count === 10 ? `Frame ${place + 1}` : `Frame ${(place >> 1) + 1}, word ${(place % 2) + 1}`;
}

/** `given` are the words that the board's setter allowed. Only refusing one takes it away. */
export function wordBoxes(board, { ticks, given, refused }, on) {
  const allowable = new Set(board.allowable_words);
  const allowed = [...new Set([...ticks, ...given])];
  const unknown = board.rejected_words.filter(({ word }) => allowable.has(word) && !allowed.includes(word));
  const notes = [
    ...allowed.map((word) => [word, given.includes(word) ? "the board's own" : "accepted"]),
    ...unknown.slice(0, WORDS_SHOWN).map(({ word, count }) => [word, count]),
  ];
  // In the alphabet's order, so that a word keeps its place when it is ticked.
  const boxes = notes.sort().map(([word, note]) => {
    const isRefused = refused.includes(word);
    const disabled = isRefused || given.includes(word);
    const box = element("input", { type: "checkbox", id: `allow-${word}`, disabled, checked: !isRefused && allowed.includes(word) });
    box.onchange = () => on.tick([word], box.checked);
    const label = element("label", { className: "check" }, box, `${word} (${isRefused ? "refused" : note})`);
    return element("div", {}, label, meaningButton("?", word, { className: "word", ariaLabel: `Meaning of ${word}` }));
  });
  return [boxes, unknown.length > WORDS_SHOWN && `and ${plural(unknown.length - WORDS_SHOWN, "rarer one")}`];
}

export function drawSkipped({ skipped }) {
  const shown = skipped.filter(({ reason }) => reason !== "heading");
  byId("set-aside").hidden = !shown.length;
  setText("set-aside-count", `${plural(shown.length, "row")} set aside`);
  const item = ({ id, reason, text, ...place }) =>
    element("li", {}, element("b", {}, placeOf(place), id && `, ${id}`), ` (${SET_ASIDE_AS[reason] ?? reason}): ${text}`);
  render("skipped", [skipped], () => element("ul", {}, shown.map(item)));
}

export const drawUnmatched = (corrections, on) =>
  corrections.map((correction) =>
    element(
      "p",
      { className: "warning" },
      `Your correction for “${correction.id || "(no name)"}” is not used: the entry that it was made to has changed, or is not here. `,
      button("Forget it", () => on.forget(correction)),
    ),
  );

export function inOrderOfRank(results) {
  const last = Number.MAX_SAFE_INTEGER;
  return [...results].sort((a, b) => (a.rank ?? last) - (b.rank ?? last));
}

export function drawResults(board, { shown, opened, showsTexts }, on) {
  const ranked = inOrderOfRank(board.results);
  const across = (className, content) => element("tr", { className }, element("td", { colSpan: 5 }, content));
  const rows = ranked.slice(0, shown).flatMap((result) => {
    const isOpen = opened?.key === result.key;
    const notes = remarks(result);
    const wrong = result.claim_correct === false;
    const name = button(result.id || "(no name)", () => on.toggle(result), { id: `entry-${result.key}`, className: "link", ariaExpanded: String(isOpen) });
    const claim = element("span", { className: wrong ? "bad" : "" }, result.claimed, wrong && " (wrong)");
    const row = [result.rank, name, result.total, claim, notes[0] && [withWordButtons(notes[0]), notes[1] && ` (+${notes.length - 1})`]];
    if (isOpen) return [row, across("opened", editor(result, opened.draft, board, on))];
    return showsTexts && "text" in result ? [row, across("as-read", asRead(result))] : [row];
  });
  return [
    table(["Rank", "Entrant", "Total", "Claimed", "Notes"], rows, "results"),
    ranked.length > shown && element("p", {}, button("Show more", on.showMore, { id: "more-results" })),
  ];
}
