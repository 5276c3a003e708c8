// The dialog that a tap on a laid word opens, and the line that reports a challenge.

import { pointsOf } from "../shared/cards.js";
import { askDialog, byId, element, linkButton, render, setText } from "../shared/dom.js";
import { showMeaning } from "../shared/meanings.js";
import { addChallenge, challengedIndex, removeChallenge } from "./games.js";

/** Offers a challenge. A meaning would reveal whether it is a word, so that is shown only on request. */
export async function askAboutWord(seatRef, cards) {
  const { game, round, seat } = seatRef;
  const word = cards.join("");
  const isChallenged = game.rounds[round][seat].challenges.some((each) => each.word === word);
  if (game.house.judge === "all" && !isChallenged) return showMeaning(word, game.rules);

  setText("challenge-word", word);
  const challenger = (name, n) => n !== seat && element("button", { value: String(n) }, `${name} challenges`);
  render("challengers", [game, seat], () => game.players.map(challenger));
  byId("challenging").hidden = isChallenged;
  byId("withdraw").hidden = !isChallenged;
  if (!(await askDialog("challenge-dialog"))) return;

  const choice = byId("challenge-dialog").returnValue;
  if (choice === "meaning") showMeaning(word, game.rules);
  else if (choice === "withdraw") removeChallenge(seatRef, word);
  else addChallenge(seatRef, cards, choice === "nobody" ? null : Number(choice));
}

export function challengeLine(seatRef, challenge, { laid }, verdict) {
  const index = challengedIndex(challenge, laid);
  const rejected = verdict?.rejected.find((each) => each.index === index);
  const word = rejected?.word ?? challenge.word;
  const name = seatRef.game.players[challenge.by];
  const start = name ? `${name} challenged “${word}”` : `“${word}” was looked up`;
  if (index < 0) {
    const remove = linkButton("Remove the challenge", () => removeChallenge(seatRef, word));
    return [`${start}, which is no longer laid, so that does not count. `, remove];
  }
  if (!verdict) return `${start}.`;
  if (rejected) return `${start}: it does not stand, so its cards count as left.`;
  return name ? `${start}: it is a word, so ${name} loses ${pointsOf(laid[index])}.` : `${start}: it is a word.`;
}
