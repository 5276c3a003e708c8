// A bowling game's score sheet. It is HTML, not the API's picture, so that it fits a phone.

import { element, explain } from "./dom.js";

export function sheet(heading, game) {
  const frames = Array.from({ length: 10 }, (_, index) => frameBox(index + 1, game.frames[index]));
  return [
    element("h2", {}, `${heading}: ${game.total}`),
    element("ol", { className: "sheet" }, frames),
  ];
}

function frameBox(number, frame) {
  const top = element("div", { className: "top" }, number, element("b", {}, frame?.mark ?? ""));
  if (!frame) return element("li", {}, top);
  return element(
    "li",
    { className: frame.pending ? "pending" : "" },
    top,
    element("div", { className: "total" }, frame.running_total, frame.pending && "+"),
    frame.words.map((word) => element("div", {}, word)),
    frame.rejected.map((rejection) =>
      element("div", { className: "bad", title: explain(rejection) }, element("s", {}, rejection.word)),
    ),
    frame.blanks.length > 0 && element("small", {}, `blank: ${frame.blanks.join(", ")}`),
    frame.pending && element("small", {}, "pending"),
    frame.wraps && element("small", {}, `+${frame.bonus} wrapped`),
  );
}
