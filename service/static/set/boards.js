// The boards that this browser has made, the latest first, so that one that was replaced can be had
// again. Version 1 is {version, boards: [{request, racks, title}]}.

const KEY = "wordlane made boards";
const MOST_KEPT = 20;

export function madeBoards() {
  try {
    return JSON.parse(localStorage.getItem(KEY)).boards.filter(({ request, racks }) => request && Array.isArray(racks));
  } catch {
    return [];
  }
}

export function keepBoard(board) {
  const others = madeBoards().filter(({ racks }) => racks.join() !== board.racks.join());
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: 1, boards: [board, ...others].slice(0, MOST_KEPT) }));
  } catch {
    // Storage is off or full. The board on show is still there, with its racks to copy.
  }
}
