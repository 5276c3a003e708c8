import type { components, operations } from "./wordlane";

type Rack = operations["solveRack"]["responses"][200]["content"]["application/json"];
type Leaderboard = components["schemas"]["BowlingLeaderboard"];

export const pins = (rack: Rack): number => rack.pins;
export const ranks = (board: Leaderboard): (number | null)[] => board.results.map((r) => r.rank);
export const request: components["schemas"]["BoardRequest"] = { seed: "2026-W52" };
// @ts-expect-error A failed entry has no total.
export const totals = (board: Leaderboard): number[] => board.results.map((r) => r.total);
