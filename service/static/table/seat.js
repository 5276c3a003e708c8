// One player's hand in a round: the form in which it is typed, and then its cards and its score.

import { pointsOf, readHand } from "../shared/cards.js";
import { button, byId, element, render, setText } from "../shared/dom.js";
import { cardRow } from "../shared/sheet.js";
import { formatList } from "../shared/text.js";
import { askAboutWord, challengeLine } from "./challenge.js";
import { cardsOf, enterHand, setDraft, sizeOf } from "./games.js";
import { signed, totalAt, verdictOf } from "./totals.js";

const BLANK = { laid: "", left: "" };
const BONUSES = { most_words: "the most words", longest_word: "the longest word" };

const handAt = ({ game, round, seat }) => game.rounds[round][seat];

/** Creates a seat once for each round, so that redrawing never disturbs what is being typed. */
export function createSeat(seatRef, onEntered) {
  const node = byId("seat").content.firstElementChild.cloneNode(true);
  const form = node.querySelector("form");
  const { laid, left } = form.elements;
  const typed = () => ({ laid: laid.value, left: left.value });
  const correct = node.querySelector(".correct");

  form.oninput = () => {
    form.classList.remove("tried");
    setDraft(seatRef, typed());
  };
  // Words alone may happen to fit the round, so Enter waits for the cards left.
  laid.onkeydown = (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    left.focus();
  };
  form.onsubmit = (event) => {
    event.preventDefault();
    const { error } = readHand(typed(), sizeOf(seatRef.game, seatRef.round));
    form.classList.toggle("tried", Boolean(error));
    if (error) {
      setDraft(seatRef, typed());
      node.querySelector(".hand-error").scrollIntoView({ block: "nearest" });
    } else {
      enterHand(seatRef, typed());
      onEntered(node);
    }
  };
  correct.onclick = () => {
    setDraft(seatRef, typed());
    laid.focus();
  };
  node.querySelector(".cancel").onclick = () => {
    setDraft(seatRef, null);
    correct.focus();
  };
  return node;
}

export function drawSeat(node, seatRef, scoring) {
  const { game, round, seat } = seatRef;
  const { draft, challenges } = handAt(seatRef);
  const cards = cardsOf(game, round, seat);
  const verdict = verdictOf(scoring, seatRef);
  const total = totalAt(scoring, seatRef);
  const isOpen = Boolean(draft) || !cards;
  const part = (selector) => node.querySelector(selector);

  node.ariaLabel = game.players[seat];
  setText(part("h3"), game.players[seat]);
  setText(part(".so-far"), total === undefined ? "" : `Total ${signed(total)}`);
  part("form").hidden = !isOpen;
  part(".correct").hidden = part(".played").hidden = isOpen;
  part(".correct").ariaLabel = `Correct the hand of ${game.players[seat]}`;
  part(".cancel").hidden = !cards;
  drawForm(part("form"), seatRef);
  const dependencies = [JSON.stringify([cards, challenges, verdict, game.players, game.house, game.rules])];
  render(part(".cards"), dependencies, () => cards && playedCards(seatRef, cards, verdict));
  const lines = cards
    ? [...challenges.map((each) => challengeLine(seatRef, each, cards, verdict)), scoreLine(game, verdict)]
    : [];
  render(part(".outcome"), dependencies, () => lines.map((line) => element("p", {}, line)));
}

function drawForm(form, seatRef) {
  const { entered, draft } = handAt(seatRef);
  const typed = draft ?? entered ?? BLANK;
  const size = sizeOf(seatRef.game, seatRef.round);
  const { laid, left, count, error, choices = [] } = readHand(typed, size);
  for (const name of ["laid", "left"])
    if (form.elements[name].value !== typed[name]) form.elements[name].value = typed[name];

  render(form.querySelector(".preview"), [typed.laid, typed.left], () => [
    laid.map((cards) => cardRow(cards)),
    cardRow(left, "left"),
  ]);
  setText(form.querySelector(".count"), count ? `${count} of ${size} cards` : "");

  function choose(choice) {
    for (const name of ["laid", "left"]) form.elements[name].value = choice.typed[name];
    // Safari before 16 has no requestSubmit.
    form.querySelector(".boxes button").click();
  }
  const choiceButton = (choice) => button(`${choice.spelling} (${choice.points})`, () => choose(choice));
  // A hand that is half typed is not wrong yet.
  const shown = (form.classList.contains("tried") || (entered && !draft)) && error;
  render(
    form.querySelector(".hand-error"),
    [shown, typed.laid, typed.left],
    () =>
      shown &&
      element(
        "div",
        { className: "error" },
        element("p", { role: "alert" }, shown),
        choices.length > 0 && element("p", { className: "row" }, choices.map(choiceButton)),
      ),
  );
}

function playedCards(seatRef, { laid, left }, verdict) {
  function word(cards, n) {
    const rejected = verdict?.rejected.find(({ index }) => index === n);
    const text = cards.join("");
    const points = pointsOf(cards);
    if (rejected?.reason === "offensive") return cardRow(rejected.cards, `not family-safe, −${points}`);
    const note = rejected ? `not a word, −${points}` : `+${points}`;
    const properties = {
      id: `laid-${seatRef.seat}-${n}`,
      className: rejected ? "laid rejected" : "laid",
      ariaHasPopup: "dialog",
      ariaLabel: `${text}, ${note}`,
    };
    return button(cardRow(cards, note), () => askAboutWord(seatRef, cards), properties);
  }
  return [laid.map(word), cardRow(left, `left, −${pointsOf(left)}`)];
}

/** Explains a hand's score. Bonuses are known only when the round is complete. */
function scoreLine({ house }, verdict) {
  if (!verdict) return "Not scored yet.";
  const { net, score, bonuses_won, challenge_penalty: lost, total, isCounted } = verdict;
  const bonuses = isCounted ? bonuses_won.map((bonus) => `+${house.bonus_points} for ${BONUSES[bonus]}`) : [];
  const extras = lost ? [...bonuses, `−${lost} for challenging`] : bonuses;
  const floored = score === net ? "" : ` Its cards, at ${signed(net)}, count as 0.`;
  const scores = isCounted ? `Scores ${signed(total)}` : `Scores ${signed(score - lost)} so far`;
  return `${scores}${extras.length ? `, with ${formatList(extras)}` : ""}.${floored}`;
}
