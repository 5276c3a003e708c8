// The boards made in this browser, latest first, so that one that was replaced can be brought back.
//
// Version 1 is {version, boards: [{request, racks, title, lexicon}]}. `request` is the body that makes the board.
// A board with no `lexicon` was made with the default before `en-2026`.

import { areStrings, StoredDocument } from "../shared/storage.js";

const MAX_BOARDS = 20;

export const storedBoards = new StoredDocument({
  key: "wordlane made boards",
  empty: { version: 1, boards: [] },
  isValid: ({ boards }) => boards.every(({ request, racks }) => request && areStrings(racks)),
});

export const hasRacks = (board, racks) => board.racks.join() === racks.join();

export const findBoard = (racks) => storedBoards.value.boards.find((board) => hasRacks(board, racks));

/** Returns the words that a board made in this browser accepts besides its word list's. */
export const themeWordsOf = (racks) => findBoard(racks)?.request.allow ?? [];

export function saveBoard(board) {
  storedBoards.update(({ boards }) => ({
    boards: [board, ...boards.filter((other) => !hasRacks(other, board.racks))].slice(0, MAX_BOARDS),
  }));
}
