"""Reads running text as a Quiddler entry. A hand is a puzzle with one frame."""

from wordlane.competition.entry import Words
from wordlane.reading import weights
from wordlane.reading.clues import ADMIRING, CORRECTING, SMALL_TALK, has_clue
from wordlane.reading.words.notation import claims_in_text
from wordlane.reading.words.parsed import ParsedCell
from wordlane.reading.words.strategy import Intent, ParsedText, Strategy, fits_tiles, with_swap


class HandStrategy(Strategy):
    long_play = weights.LONG_WORD_IN_HAND

    def is_worth_parsing(self, letters_spelled: int) -> bool:
        return True  # a word may be written card by card, which only the parser can see

    def read_text(self, text: str) -> ParsedText:
        """Play every line that is not a remark."""
        (reader,) = self.readers
        played: list[str] = []
        ignored: list[str] = []
        for line in filter(None, map(str.strip, text.split("\n"))):
            cell = reader.read(line)
            is_one_word = len(cell.words) == 1 and not cell.remark
            is_attempt = is_one_word and (cell.real or not reader.is_stray(cell.words[0]))
            (played if cell.is_played or is_attempt else ignored).append(line)
        # If nothing is played, the words may still show that they are for other cards.
        cell = reader.read("\n".join(played or ignored))
        intent = self._intent(text, cell)
        return ParsedText(intent, [cell], self.ignored_text_notes(ignored if played else ()))

    def amend(self, frame: int, old: Words, new: Words, text: str) -> Words | None:
        """Add words, as in `also JOG`, or swap one, as in `LOSE, not SOLE`."""
        (reader,) = self.readers
        named = reader.words_in(text)
        if not (gone := [word for word in old if word in named and word not in SMALL_TALK]):
            accepted = reader.frame.accepted
            return old + new if len(accepted(old + new)) == len(accepted(old)) + len(new) else None
        fresh = reader.best_run(named, other_than=old)
        is_whole_play = len(new) > 1 and reader.fits(new) and set(new) != set(old)
        is_swap = len(gone) == len(fresh) == 1 and has_clue(text, CORRECTING)
        return with_swap(old, gone, fresh) if is_swap and not is_whole_play else None

    def _intent(self, text: str, cell: ParsedCell) -> Intent:
        if cell.real and claims_in_text(text)[0]:
            return "play"
        context, has_several = self.find_context(text, [cell]), len(cell.words) > 1
        is_long = has_several or cell.telling >= weights.LONG_PLAY
        in_capitals = is_long and all(word.upper() in context.text for word in cell.words)
        is_stressed = in_capitals and not has_clue(context.text, ADMIRING)
        is_bare = context.is_bare or not cell.remark or is_stressed
        if fits_tiles([cell], self.letters_to_tell_puzzle) is False:
            return "remark" if not is_bare else "play" if cell.telling else "fragment"
        if not cell.telling:
            return "fragment" if cell.spelled and is_bare else "remark"
        is_most = cell.spelled >= weights.MAJORITY * (cell.real + cell.wasted)
        several_score = len(self.readers[0].frame.accepted(cell.words)) > 1
        if (is_bare and has_several and not context.is_question) or (is_most and several_score):
            return "play"
        if context.is_question:
            return "remark"
        if has_clue(text, CORRECTING):
            return "play" if is_most else "unclear"
        if not (is_bare and is_most):
            return "unclear" if is_most and cell.telling >= weights.LONG_PLAY else "remark"
        return "play" if cell.spelled >= self.letters_to_tell_puzzle else "fragment"
