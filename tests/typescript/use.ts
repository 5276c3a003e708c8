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

const client = createClient<paths>();

export async function calls(file: Blob) {
  await client.POST("/v1/bowling/games/solve", { body: { seed: "a", min_length: 3 } });
  await client.POST("/v1/bowling/games/solve", { body: { racks: [] } });
  // @ts-expect-error A board is racks or a seed.
  await client.POST("/v1/bowling/games/solve", { body: {} });
  const params = { query: { seed: "2026-W52" } };
  await client.POST("/v1/quiddler/entries/import", { params, body: { file } });
  const { data } = await client.POST("/v1/bowling/entries/import", { params, body: file });
  // @ts-expect-error The results are typed.
  data?.results.map((result) => result.totl);
  return data?.results.map((result) => result.total);
}
