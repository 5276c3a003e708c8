import createClient from "openapi-fetch";
import type { components, operations, paths } from "./wordlane";

type Rack = operations["solveRack"]["responses"][200]["content"]["application/json"];
type Leaderboard = components["schemas"]["BowlingLeaderboard"];

export const pins = (rack: Rack): number => rack.pins;
export const ranks = (board: Leaderboard): (number | null)[] => board.results.map((r) => r.rank);
export const request: components["schemas"]["BoardRequest"] = { seed: "2026-W52" };
// @ts-expect-error A failed entry has no total.
export const totals = (board: Leaderboard): number[] => board.results.map((r) => r.total);

// @ts-expect-error The classifications are a closed set.
export const misspelt = (rack: Rack) => rack.classification === "strke";
export const open: components["schemas"]["Rejection"] = { index: 0, word: "a", reason: "new" };

export async function calls(baseUrl: string, file: Blob) {
  const client = createClient<paths, `application/${string}`>({ baseUrl });
  const game = await client.POST("/v1/bowling/games/solve", { body: { seed: "2026-W52" } });
  const racks = game.data!.frames.map((frame) => frame.rack);
  const same = await client.POST("/v1/bowling/games/solve", { body: { racks, min_length: 2 } });
  const { data } = await client.POST("/v1/bowling/entries/import", {
    params: { query: { seed: "2026-W52" } },
    body: file as any,
    bodySerializer: (file) => file,
  });
  // @ts-expect-error The results are typed.
  data?.results.map((result) => result.totl);
  const form = new FormData();
  form.set("file", new Blob(["Name,Words\na,ox"]), "entries.csv");
  const sheet = await client.POST("/v1/quiddler/entries/import", {
    params: { query: { cards: ["o", "x"] } },
    body: form as any,
  });
  const picture = await client.GET("/v1/bowling/answer.png", {
    params: { query: { seed: "a" } },
    parseAs: "blob",
  });
  const { error } = await client.POST("/v1/bowling/games/solve", { body: {} });
  const totals = [data, sheet.data].map((board) => board?.results[0].total);
  return [game.data?.total, same.data?.total, ...totals, picture.data?.type, error?.code];
}
