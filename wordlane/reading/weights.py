"""The tuned numbers that the reader's guesses use. A share runs from 0 to 1.

`scripts/ablate_reader.py` shows which of them the samples depend on.
"""

MAJORITY = 0.5
NEARLY_ALL = 0.9

# WORDS. Lengths are in letters.
SHORT_WORD = 2  # a word this short fits most racks by chance
LONG_WORD = 5  # a word this long seldom does
LONG_PLAY = 6  # used where a chance fit would lose a name or change an entry
LONG_WORD_IN_HAND = 4  # a hand has one set of tiles to fit by chance, and a board has ten
MAX_MISSING_TILES = 1  # a word that lacks more is a *stray*: it was not meant for this frame
LIST_SHARE = 0.65  # a line is a list of words if this share of them are not small talk
PLAY_TO_REMARK = 0.25  # a play needs this share of the letters of the remark beside it
LETTERS_TO_TELL_PUZZLE = 20  # enough to show which puzzle a message is for

# GAMES
MIN_FRAMES_IN_GAME = 3  # fewer is a correction or a remark
MIN_REPEATS = 3  # text that comes this often is a label or a stock remark, not a play
MAX_WRONG_IN_PLACE = 2  # with more wrong lines, a line for each frame may be a coincidence
MIN_FRAMES_REPLAYED = 4  # playing this many frames again makes a new entry
MIN_SERIES = 5  # frames in a series of headers, of numbers, or of lines of real words
NUMBERED_BONUS = 1.5  # a reading by the message's own numbers counts this many times its letters
# Costs and gains, in letters, when unnumbered pieces are assigned to frames.
SKIPPED_WORDS_COST = 1.5
PLACEHOLDER_GAIN = 3  # a dash or `none` stands for a frame
WRONG_PAIR_COST = 0.75
JOIN_COST = 0.1  # times the strength of the separator between two words of one frame
JOIN_ACROSS_FRAMES_COST = 4  # the message uses that separator between frames
# The share of an entry's real letters that the tiles spell, if it is for other tiles or for these.
OTHER_TILES = 0.4
THESE_TILES = 0.8
STRAYS_TO_SPELLED = 2
# The puzzle itself is wrong if the entries that fit it are fewer than both of these.
FEW_ENTRIES = 3
FEW_SHARE = 0.25
CLAIM_WITHIN = 0.2  # a number alone on a line is a claim if it is this near the total
QUIZ_MARKS = 0.25  # a column whose numbers are under this share of the totals holds no claims

# HOW MUCH A TEXT LOOKS LIKE A NAME
NAME = 1.0
NAME_OF_WORDS = 0.8  # Rose Hill
NAME_OF_SIGNS = 0.7  # a telephone number, an emoji or an address
NAME_IN_LOWER_CASE = 0.5  # rose
NAME_OR_SENTENCE = 0.35  # Tough week
NAME_OR_CODE = 0.25  # 7b, nW5142x
NO_NAME = 0.1  # the row's number is used
NOT_A_NAME = 0.02
NAME_THAT_IS_PLAYED = 0.6  # a factor, for a name that the tiles spell

# THE SCORE OF A READING. See `messages/scoring.py`.
WHOLE_GAME = 1.3  # an exponent, so that one whole game beats its two halves
FURTHER_GAME = 0.6  # an author's games after their best
COPIED_GAME = 0.15  # a repeated game, such as an answer key in every row
STRAY_LETTER = 0.15  # lets a file be read when the board is wrong
WASTED_LETTER = 0.4  # the cost of a letter in a non-word or a surplus word
# Factors for where the frames are.
FRAMES_IN_A_RUN = 0.97
FRAMES_IN_TEXT = 0.9
FRAMES_REORDERED = 0.85
COLUMNS_HEADED_ASIDE = 0.8  # such as `Notes` or `Tiles left`
# Factors for where the names are.
AUTHOR_IN_TWO = 1.15  # First name + Surname
AUTHOR_TO_SHOW = 1.1  # Name for the leaderboard
AUTHOR_UNHEADED = 0.7
AUTHOR_ABOVE = 0.65  # a heading over each block of rows
AUTHOR_IN_TAB = 0.6
AUTHOR_OF_OTHER = 0.45  # School name, Captain
NAME_VARIETY = 0.5  # an exponent on a column's count of different names
# Factors for the pattern that starts each comment in running text.
KNOWN_HEADER = 0.95
INDUCED_HEADER = 0.82
BARE_HEADER = 0.78
SECOND_PATTERN = 1.06  # a second pattern or text column must raise the score by this factor
CLOSE_RIVAL = 0.95  # another column of names that reaches this share of the score gets a warning

# TABLES
PLAIN_HEADERS = 4  # this many known headers make a header row, whatever the tiles spell of it
SURE_GAME = 40  # otherwise a row is an entry if the tiles spell this many of its letters
AUTHOR_CHANGES = 3.5  # rows are interleaved if the author changes this often for each entrant
