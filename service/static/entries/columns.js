// Draws the lists from which a setter chooses a file's sheet and columns.

import { byId, element, render } from "../shared/dom.js";

const BOWLING_COUNTS = { 10: "one a frame", 20: "two a frame", 1: "one for the whole game" };
const QUIDDLER_COUNTS = { 1: "1", 2: "2", 3: "3", 4: "4", 5: "5" };

const options = (first, names) => [
  new Option(first, ""),
  ...[...new Set(names)].filter(Boolean).map((name) => new Option(name, name)),
];

function select(label, id, choices, value, onChoose) {
  const node = element("select", { id, onchange: () => onChoose(node.value) }, choices);
  node.value = value;
  return element("label", {}, label, node);
}

function columnLabel(isBowling, index, count) {
  if (!isBowling || count === 1) return `Column ${index + 1}`;
  return count === 10 ? `Frame ${index + 1}` : `Frame ${(index >> 1) + 1}, word ${(index % 2) + 1}`;
}

export function drawColumns(state, setWordColumns) {
  const { kind, scoring, headers, sheets, sheet, wordColumns } = state;
  const found = scoring?.board.headers === headers ? scoring.board.columns : null;
  // The chosen value may be none of the headers: two columns joined, or one of a week that is not read yet.
  function drawList(id, name, foundName) {
    const first = `found by itself${found && !scoring.request.query[name] ? `: ${foundName ?? "none"}` : ""}`;
    render(id, [headers, first, headers.includes(state[name]) ? "" : state[name]], () =>
      options(first, [...headers, state[name]]),
    );
  }
  drawList("id-column", "id_column", found?.id);
  drawList("claimed-column", "claimed_column", found?.claimed);
  render("sheet", [sheets, sheets.includes(sheet) ? "" : sheet], () => options("found by itself", [...sheets, sheet]));
  byId("sheet").closest("label").hidden = sheets.length < 2 && !sheet;

  const isBowling = kind.startsWith("bowling");
  const setCount = (count) =>
    setWordColumns(count ? (found?.words.length === +count ? found.words : Array(+count).fill("")) : null);
  const setColumn = (index) => (chosen) => setWordColumns(wordColumns.map((each, n) => (n === index ? chosen : each)));
  render("word-columns", [headers, wordColumns, kind], () => {
    const counts = Object.entries(isBowling ? BOWLING_COUNTS : QUIDDLER_COUNTS).map(
      ([count, text]) => new Option(text, count),
    );
    return [
      select(
        "Columns of words",
        "word-count",
        [new Option("found by themselves", ""), ...counts],
        wordColumns?.length ?? "",
        setCount,
      ),
      wordColumns?.map((header, n) =>
        select(
          columnLabel(isBowling, n, wordColumns.length),
          `word-column-${n}`,
          options("choose", [...headers, header]),
          header,
          setColumn(n),
        ),
      ),
    ];
  });
}
