// Draws the form of Score entries, and the question of which week it is.

import { button, byId, element, linkButton, render, setText } from "../shared/dom.js";
import { isEqual } from "../shared/storage.js";
import { formatList } from "../shared/text.js";
import { drawColumns } from "./columns.js";
import { currentWeek, hasEntries } from "./current_week.js";
import { rulesInHeader } from "./request.js";
import { allWeeks } from "./weeks.js";

const PUZZLE_LABELS = { seed: "Seed", racks: "Racks, with commas between", cards: "Cards" };

export function drawForm(state, hasPendingEdits, actions) {
  const { kind, files, isDragging, candidates } = state;
  drawWeekList();
  setText("puzzle-label", PUZZLE_LABELS[kind.split(" ")[1]]);
  for (const part of byId("entries-form").querySelectorAll("[data-for]"))
    part.hidden = !kind.startsWith(part.dataset.for);
  byId("drop").classList.toggle("over", isDragging);
  byId("chosen").hidden = !hasEntries();
  render("file-name", [files], () => files.map((file) => fileItem(file, actions)));
  drawColumns(state, actions.setWordColumns);
  drawWordListNotice(state, actions);
  const editedName = hasPendingEdits && currentWeek().name;
  render("which-week", [editedName || candidates], () =>
    editedName ? editsQuestion(editedName, actions) : candidates.length > 0 && weekQuestion(candidates, actions),
  );
}

function drawWeekList() {
  const options = allWeeks().flatMap(({ puzzle, name, key }) => (puzzle ? [new Option(name, key)] : []));
  byId("weeks").hidden = !options.length;
  render("week", [allWeeks()], () => [new Option("A new week", ""), options.reverse()]);
  byId("week").value = currentWeek()?.key ?? "";
  byId("delete-week").hidden = !currentWeek();
}

function fileItem(file, actions) {
  const name = file.name || "This week's file";
  const remove = linkButton("Remove", () => actions.removeFile(file), `Remove the file ${name}`);
  const note =
    !file.original && file.name && ", as it was when last scored. If you have edited it since, choose it again.";
  return element("li", {}, element("b", {}, name), note, " ", remove);
}

function drawWordListNotice(state, actions) {
  const { rules } = state;
  const header = rulesInHeader(state);
  const differs = rules && header.lexicon && !isEqual(rules, header);
  const text =
    differs && `This week keeps its own word list: ${rules.lexicon}${rules.family_safe ? ", family-safe" : ""}. `;
  render("week-rules", [text], () => text && [text, linkButton("Use the one at the top", actions.useHeaderRules)]);
}

function weekQuestion(candidates, actions) {
  const overlaps = new Set(candidates.map(({ hasSamePuzzle }) => (hasSamePuzzle ? "this puzzle" : "these entries")));
  const question = `You have scored ${formatList([...overlaps])} before. What is it this time? A new week starts with no corrections or accepted words.`;
  function candidateButton(candidate) {
    const { week, hasSamePuzzle } = candidate;
    const text = hasSamePuzzle ? `Newer entries for “${week.name}”` : `Change “${week.name}” to this puzzle`;
    return button(text, () => actions.chooseWeek(candidate));
  }
  return questionBox(question, [
    button("A new week or class", () => actions.chooseWeek(null)),
    candidates.map(candidateButton),
  ]);
}

const editsQuestion = (name, actions) =>
  questionBox(`Are these changes for “${name}”? If they are for a new week, go on to choose its entries and puzzle.`, [
    button(`Apply them to “${name}”`, actions.applyEdits),
    button("Discard them", actions.discardEdits),
  ]);

const questionBox = (question, buttons) =>
  element(
    "div",
    { className: "warning" },
    element("p", { role: "alert" }, question),
    element("p", { className: "row" }, buttons),
  );
