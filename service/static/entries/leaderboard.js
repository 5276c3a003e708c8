// Draws a scored week: its warnings, the settings used, the words to accept, the results and what was set aside.

import { button, byId, element, linkButton, render, setText, table } from "../shared/dom.js";
import { meaningButton } from "../shared/meanings.js";
import { gameSheet, laidDown } from "../shared/sheet.js";
import { formatList, plural } from "../shared/text.js";
import { describeCorrection, formatRow, frameName, framesChangedSince } from "./corrections.js";
import { entryBesideText, entryEditor, notesOn, TOO_MANY_TO_CORRECT } from "./entry.js";
import { warningElements } from "./warnings.js";
import { EMPTY_WEEK, findWeek } from "./weeks.js";

const MAX_WORDS_SHOWN = 500;
const SKIP_REASONS = { remark: "a remark", puzzle: "the puzzle", other_tiles: "for another puzzle" };

const nameOf = ({ id }) => id || "(no name)";

export function inOrderOfRank(results) {
  const last = Number.MAX_SAFE_INTEGER;
  return [...results].sort((a, b) => (a.rank ?? last) - (b.rank ?? last));
}

export function drawLeaderboard(state, actions) {
  const { scoring, editor, detail, rowsShown, showsTexts } = state;
  const { request, board } = scoring;
  render("warnings", [scoring], () => [
    warningElements(board.warnings, board, actions),
    correctionWarnings(scoring, actions),
  ]);
  const best = board.rules.allow
    ? `The word list's best total is ${board.best_total}, which accepted words may beat.`
    : `The best possible total is ${board.best_total}.`;
  setText("summary", `${plural(board.count, "entry", "entries")}, ${board.failed} unreadable. ${best}`);
  render("columns", [scoring], settingsUsed);
  const { accepted } = findWeek(request.week.key) ?? EMPTY_WEEK;
  render("rejected-words", [scoring, accepted.join()], () => wordCheckboxes(scoring, accepted, actions));
  const hasTexts = board.results.every((entry) => "text" in entry);
  setText(
    "how-to-correct",
    hasTexts ? "Press a name to see that entry beside what was written, and to correct it." : TOO_MANY_TO_CORRECT,
  );
  byId("shows-texts").closest("label").hidden = !hasTexts;
  render("ranked", [board, rowsShown, editor, showsTexts], () => resultsTable(board, state, actions));
  if (byId("entry-sheet")) {
    render("entry-sheet", [detail], () => [
      detail?.game && gameSheet(formatRow(detail), detail.game, board.rules),
      detail?.hand && laidDown(detail.hand, board.rules),
    ]);
  }
  const skipped = board.skipped.filter(({ reason }) => reason !== "heading");
  drawList("skipped", scoring, `${plural(skipped.length, "row")} set aside`, skipped, (row) =>
    setAsideItem(row, actions),
  );
  drawList(
    "corrections",
    scoring,
    plural(scoring.matches.size, "correction"),
    [...scoring.matches],
    ([correction, original]) => [
      element("b", {}, `${formatRow(original)}, ${nameOf(original)}`),
      `: ${describeCorrection(correction, request.isBowling)} `,
      linkButton("Remove", () => actions.removeCorrection(correction), `Remove the correction for ${nameOf(original)}`),
    ],
  );
}

function drawList(id, scoring, summary, items, drawItem) {
  byId(id).hidden = !items.length;
  setText(byId(id).querySelector("summary"), summary);
  render(byId(id).querySelector("ul"), [scoring], () => items.map((item) => element("li", {}, drawItem(item))));
}

function setAsideItem(row, actions) {
  const label = row.reason === "dropped" ? "Put it back" : row.reason === "late" ? "Count it" : "Make it an entry";
  return [
    element("b", {}, formatRow(row), row.id && `, ${row.id}`),
    ` (${SKIP_REASONS[row.reason] ?? row.reason}): ${row.text} `,
    linkButton(label, () => actions.makeEntry(row), `${label}: ${formatRow(row)}`),
  ];
}

/** Warns of each correction whose entry is missing, or has changed in the very frame that was corrected. */
function correctionWarnings({ request: { corrections, isBowling }, matches }, actions) {
  return corrections.map((correction) => {
    const original = matches.get(correction);
    const changed = original && framesChangedSince(correction, original);
    if (changed?.length === 0) return null;
    const now = changed?.map((number) => `${frameName(number, isBowling)} as “${original.words[+number - 1]}”`);
    const problem = now
      ? `is still used, but the file now has ${formatList(now)}`
      : "is not used, because its entry has changed or is not here";
    const text = `Your correction for “${nameOf(correction.entry)}” ${problem}. ${describeCorrection(correction, isBowling)} `;
    const keep = original && [button("Keep it", () => actions.correct({ original, correction }, {})), " "];
    return element(
      "p",
      { className: "warning" },
      text,
      keep,
      button("Remove it", () => actions.removeCorrection(correction)),
    );
  });
}

function settingsUsed({ request: { query, names }, board, round }) {
  const houseRules = [
    query.min_length && query.min_length !== "2" && `words of ${query.min_length} or more`,
    query.order === "longest_first" && "the longer word first",
  ];
  const lines = {
    [board.racks ? "Racks" : "Cards"]: (board.racks ?? board.cards).join(" ").toUpperCase(),
    "Word list": board.lexicon + (query.family_safe ? ", family-safe" : ""),
    "House rules": houseRules.filter(Boolean).join(", "),
    Refused: query.deny?.replaceAll(",", ", "),
    Files: names.length > 1 && names.join(", "),
    Sheet: board.sheet,
    Entrant: board.columns.id ?? "row numbers",
    "One person, as the season has it": Object.entries(round.unmerged?.aliases ?? {})
      .map((pair) => pair.join(" and "))
      .join("; "),
    "Claimed total": board.columns.claimed ?? "none",
    Words: board.columns.words.join(", "),
  };
  return Object.entries(lines).map(([name, text]) => text && element("div", {}, element("b", {}, `${name}: `), text));
}

/** Draws a checkbox for each word that is or could be accepted. A theme word's box cannot be unticked. */
function wordCheckboxes({ board, request }, accepted, actions) {
  const refused = request.query.deny?.split(",") ?? [];
  const { themeWords } = request.inputs;
  const allowed = [...new Set([...accepted, ...themeWords])];
  const allowable = new Set(board.allowable_words);
  const unknown = board.rejected_words.filter(({ word }) => allowable.has(word) && !allowed.includes(word));
  const notes = [
    ...allowed.map((word) => [word, themeWords.includes(word) ? "the board's own" : "accepted"]),
    ...unknown.slice(0, MAX_WORDS_SHOWN).map(({ word, count }) => [word, count]),
  ];
  // In alphabetical order, so that a word keeps its place when it is ticked.
  const checkboxes = notes.sort().map(([word, note]) => {
    const isRefused = refused.includes(word);
    const disabled = isRefused || themeWords.includes(word);
    const input = element("input", {
      type: "checkbox",
      id: `allow-${word}`,
      disabled,
      checked: !isRefused && allowed.includes(word),
    });
    input.onchange = () => actions.setAccepted([word], input.checked);
    const label = element("label", { className: "check" }, input, `${word} (${isRefused ? "refused" : note})`);
    return element(
      "div",
      {},
      label,
      meaningButton("?", word, { className: "word", ariaLabel: `Meaning of ${word}` }, board.rules),
    );
  });
  return [
    checkboxes,
    unknown.length > MAX_WORDS_SHOWN && `and ${plural(unknown.length - MAX_WORDS_SHOWN, "rarer one")}`,
  ];
}

function resultsTable(board, { rowsShown, editor, showsTexts }, actions) {
  const ranked = inOrderOfRank(board.results);
  const hasClaims = ranked.some(({ claimed }) => (claimed ?? null) !== null);
  const headers = ["Rank", "Entrant", "Total", ...(hasClaims ? ["Claimed"] : []), "Notes"];
  const fullRow = (className, content) =>
    element("tr", { className }, element("td", { colSpan: headers.length }, content));
  const rows = ranked.slice(0, rowsShown).flatMap((entry) => {
    const isOpen = editor?.key === entry.key;
    const notes = notesOn(entry, board);
    const isWrong = entry.claim_correct === false;
    const name = button(nameOf(entry), () => actions.toggle(entry), {
      id: `entry-${entry.key}`,
      className: "link",
      ariaExpanded: String(isOpen),
    });
    const claim = element("span", { className: isWrong ? "bad" : "" }, entry.claimed, isWrong && " (wrong)");
    const row = [
      entry.rank,
      name,
      entry.total,
      ...(hasClaims ? [claim] : []),
      [notes[0], notes[1] && ` (+${notes.length - 1})`],
    ];
    if (isOpen) return [row, fullRow("opened", entryEditor(entry, editor.draft, board, actions))];
    return showsTexts && "text" in entry ? [row, fullRow("as-read", entryBesideText(entry, board))] : [row];
  });
  return [
    table(headers, rows, "results"),
    ranked.length > rowsShown && element("p", {}, button("Show more", actions.showMore, { id: "more-results" })),
  ];
}
