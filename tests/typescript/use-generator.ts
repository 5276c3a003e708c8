import { BowlingApi, Configuration, EntriesApi, PicturesApi } from "./wordlane-client";
import type { ResponseError } from "./wordlane-client";

export async function calls(basePath: string, file: Blob) {
  const configuration = new Configuration({ basePath });
  const bowling = new BowlingApi(configuration);
  const entries = new EntriesApi(configuration);
  const seed = "2026-W52";
  const game = await bowling.solveBowlingGame({ boardRequest: { seed } });
  const racks = game.frames.map((frame) => frame.rack);
  const same = await bowling.solveBowlingGame({ boardRequest: { racks, minLength: 2 } });
  const board = await entries.importBowlingEntries({ file, seed });
  // @ts-expect-error The results are typed.
  board.results.map((result) => result.totl);
  const hand = new Blob(["Name,Words\na,ox"]);
  const sheet = await entries.importQuiddlerEntries({ file: hand, cards: ["o", "x"] });
  const picture = await new PicturesApi(configuration).drawAnswerPng({ seed: "a" });
  const problem = await bowling
    .solveBowlingGame({ boardRequest: {} })
    .catch((error: ResponseError) => error.response.json());
  const totals = [board, sheet].map((each) => each.results[0].total);
  return [game.total, same.total, ...totals, picture.type, problem.code];
}
