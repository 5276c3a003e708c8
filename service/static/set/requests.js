// Turns the form of Set a puzzle into the body of a request to /v1/bowling/boards, without the word options.

import { splitRack } from "../shared/alphabet.js";
import { parseBoardLink } from "../shared/board_links.js";
import { ANSWERS_HIDDEN, isAnswerHidden } from "../shared/hidden_answers.js";
import { FRAMES, readRacks } from "../shared/parsing.js";
import { Problem } from "../shared/problems.js";
import { findBoard } from "./boards.js";

const DIFFICULTIES = {
  class: { everyday_strikes: "1-", everyday_spares: "5-" },
  gentle: { everyday_spares: "8-" },
  usual: { everyday_spares: "4-6" },
  tough: { strikes: "0", everyday_spares: "1-3" },
};
const MAX_SEEDS_TRIED = 6000;

// A seed that can be guessed gives the answers away.
const randomSeed = () => Array.from(crypto.getRandomValues(new Uint32Array(2)), (n) => n.toString(36)).join("");

/** Searches for a seed. The service limits the work of each search, and says where to continue. */
async function findSeed(call, { difficulty, rules }, lexicon) {
  const fieldFor = (name) => (lexicon.has_everyday_list ? name : name.replace("everyday_", ""));
  const ranges = Object.entries(DIFFICULTIES[difficulty]).map(([name, range]) => [fieldFor(name), range]);
  const query = { prefix: randomSeed(), ...Object.fromEntries(ranges), ...rules };
  for (let start = 1; start <= MAX_SEEDS_TRIED; ) {
    const { deals, next } = await call("v1/bowling/deals", { query: { ...query, start } });
    if (deals.length) return { seed: deals[0].seed };
    start = next;
  }
  throw new Problem("No such board was found with this word list.", { field: "difficulty" });
}

async function hideWords(call, { hide: typed, acceptsAny, rules }) {
  const problem = (message) => new Problem(message, { field: "hide" });
  const plays = typed
    .replace(/ *\+ */g, "+")
    .split(/[\s,;]+/)
    .filter(Boolean);
  if (plays.length < 1 || plays.length > FRAMES) throw problem("Type from one to ten words or pairs.");
  if (plays.some((play) => !/^[^+]+(\+[^+]+)?$/.test(play))) throw problem("A + joins two words.");
  const hide = plays.map((play) => play.split("+"));
  if (!acceptsAny) return { seed: randomSeed(), hide, allow: [] };
  // Only the words that the list lacks have to travel in the players' link.
  const words = hide.flat();
  const { results } = await call("v1/words", { json: { words, ...rules } });
  return { seed: randomSeed(), hide, allow: words.filter((_, n) => !results[n].valid) };
}

async function ownBoard(call, { racks: typed, rules }, { alphabet }) {
  const link = parseBoardLink(typed, "racks");
  const seed = link?.seed;
  const racks = seed
    ? (await call("v1/bowling/boards", { json: { seed, ...rules } })).racks
    : readRacks(link ? typed : alphabet.fold(typed), "racks");
  // A player who pasted the setter's link here would be one tap from the answer.
  if (!findBoard(racks) && racks.map(splitRack).every(isAnswerHidden))
    throw new Problem(ANSWERS_HIDDEN, { field: "racks" });
  return { racks, allow: link?.allow };
}

/** Each is called with `call`, the panel's state and the word list, and is keyed by the value of “How”. */
export const REQUESTS = { find: findSeed, hide: hideWords, own: ownBoard };
