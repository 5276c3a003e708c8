// A game keeps the word list that it began with. This offers the header's instead, and first shows what would change.

import { address } from "../shared/address.js";
import { askDialog, byId, linkButton, render, table } from "../shared/dom.js";
import { findLexicon, quiddlerRules } from "../shared/lexicons.js";
import { isEqual } from "../shared/storage.js";
import { describeRules } from "../shared/text.js";
import { changeSetup, storedGames } from "./games.js";
import { scoreGame, signed, summaryOf } from "./totals.js";

/** Returns the header's word options. The list is named, so that a game keeps it if the service's default changes. */
export function rulesInHeader() {
  const { lexicon, family_safe } = quiddlerRules(address().rules);
  return { lexicon: lexicon ?? findLexicon()?.name, family_safe };
}

export const headerIsEnglish = () => quiddlerRules(address().rules).lexicon === address().rules.lexicon;

export function drawWordListNotice(panel, game) {
  const { lexicon, family_safe } = rulesInHeader();
  const isOtherList = lexicon && game.rules.lexicon && lexicon !== game.rules.lexicon;
  const differs = headerIsEnglish() && (isOtherList || family_safe !== game.rules.family_safe);
  const change = linkButton("Use the one at the top", () => useHeaderRules(panel));
  render("table-rules", [differs && describeRules(game.rules)], (text) => text && [text, " ", change]);
}

function useHeaderRules(panel) {
  const [game] = storedGames.value.games;
  const rules = rulesInHeader();
  panel.runOnce("rules", async (call) => {
    const scorings = [await scoreGame(call, game), await scoreGame(call, { ...game, rules })];
    // Not awaited, or the panel would say that it is waiting for the service.
    confirmChange(game, scorings).then((isConfirmed) => isConfirmed && changeSetup(game, { rules }));
  });
}

async function confirmChange(game, scorings) {
  const [before, after] = scorings.map(({ response }) => response.rounds);
  if (isEqual(before, after)) return true;
  const rows = before.flatMap(({ hands }, round) =>
    hands.flatMap((hand, seat) => {
      // In an incomplete round the bonuses are not known yet.
      const points = (each) => (round < scorings[0].counted ? each.total : each.score - each.challenge_penalty);
      const [was, willBe] = [hand, after[round].hands[seat]].map(points);
      return was === willBe ? [] : [[round + 1, game.players[seat], signed(was), signed(willBe)]];
    }),
  );
  if (!rows.length) return true;
  byId("rules-changes").replaceChildren(table(["Round", "Player", "Now", "After"], rows));
  const [now, then] = scorings.map((scoring) => summaryOf(game, scoring));
  byId("rules-outcome").textContent = now === then ? "" : `Now: ${now} After: ${then}`;
  return askDialog("rules-dialog");
}
