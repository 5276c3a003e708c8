// What a tap on a laid word offers. Its meaning would tell whether it is a word, so that is not shown
// unasked while it can be challenged.

import { pointsOf } from "../shared/cards.js";
import { askDialog, byId, element, render, setText } from "../shared/dom.js";
import { showMeaning } from "../shared/meanings.js";
import { challenge, takeChallengeBack } from "./games.js";

export async function askAbout(place, word) {
  const { game, round, seat } = place;
  const isChallenged = game.rounds[round][seat].challenges.some((each) => each.word === word);
  if (game.house.judge === "all" && !isChallenged) return showMeaning(word, game.rules.lexicon);

  setText("challenge-word", word);
  const rival = (name, n) => n !== seat && element("button", { value: String(n) }, `${name} challenges`);
  render("challengers", [game, seat], () => game.players.map(rival));
  byId("challenging").hidden = isChallenged;
  byId("withdraw").hidden = !isChallenged;
  if (!(await askDialog("challenge-dialog"))) return;

  const choice = byId("challenge-dialog").returnValue;
  if (choice === "meaning") showMeaning(word, game.rules.lexicon);
  else if (choice === "withdraw") takeChallengeBack(place, word);
  else challenge(place, word, choice === "nobody" ? null : Number(choice));
}

export function challengeLine({ players }, { word, by }, { laid }, verdict) {
  const place = laid.findIndex((cards) => cards.join("") === word);
  const rejected = verdict?.rejected.find(({ index }) => index === place);
  const start = by === null ? `“${rejected?.word ?? word}” was looked up` : `${players[by]} challenged “${rejected?.word ?? word}”`;
  if (place < 0) return `${start}, which is no longer laid, so that does not count.`;
  if (!verdict) return `${start}.`;
  if (rejected) return `${start}: it does not stand, so its cards count as left.`;
  return by === null ? `${start}: it is a word.` : `${start}: it is a word, so ${players[by]} loses ${pointsOf(laid[place])}.`;
}
