"""Every number that a guess rests on, and the bounds on the work. A share runs from 0 to 1."""

MOSTLY = 0.5
NEARLY_ALL = 0.9

# WORDS
# Up to so many letters, a word fits most racks by chance. From so many, it seldom does.
SHORT_WORD = 2
TELLING_WORD = 5
# A word that lacks more tiles than this is no attempt at its frame, but a *stray*.
NEAR_MISS = 1
# A line is a list of words, and not a sentence, if this share of them are not talk.
WORDS_IN_LIST = 0.65
# A line with a remark in it is played if its words have this share of the remark's letters.
WORDS_TO_REMARK = 0.25
# So many letters show which board a message is for. For a hand, half of its cards do.
TELLING_GAME = 20

# GAMES
# From so many frames, a message is a game, and not talk or a correction.
GAME_FRAMES = 3
# Playing so many of an entry's frames again makes a new entry.
REPLAYED_FRAMES = 4
# So many frames make a series: of headers, of numbers down a column, or of lines of real words.
SERIES = 5
# Unnumbered lines beat a message's own numbers only by spelling so many times as much.
NUMBERS_TRUSTED = 1.5
# In placing unnumbered lines, in letters: the cost of leaving out a line of words, and a dash.
LINE_LEFT_OUT = 1.5
DASH_LEFT_OUT = 3
# What letters count there if they are all in words of everyday talk.
TALK_LETTER = 0.5
# The share of its real words' letters that the tiles spell: under which an entry is for other
# tiles, and from which it is surely for these.
OTHER_TILES = 0.4
THESE_TILES = 0.8
# With fewer entries that fit than this, and under this share of them, the puzzle is what is wrong.
FEW_ENTRIES = 3
FEW_SHARE = 0.25
# A number on a line of its own is a claim if it is within this share of the true total.
CLAIM_WITHIN = 0.2
# A quiz's own marks are under this share of the totals.
QUIZ_MARKS = 0.25

# HOW LIKE A NAME A TEXT IS
NAME = 1.0
NAME_OF_WORDS = 0.8  # Rose Hill
NAME_OF_SIGNS = 0.7  # a telephone number, an emoji or an address
NAME_IN_LOWER_CASE = 0.5  # rose
NAME_OR_SENTENCE = 0.35  # Tough week, or anything with a ! or a ? in it
NAME_OR_CODE = 0.25  # 7b, nW5142x
NO_NAME = 0.1  # a row's number stands in
NOT_A_NAME = 0.02
# This multiplies the likeness of a name that the tiles spell.
NAME_THAT_IS_PLAYED = 0.6
NAME_WORDS = 6
NAME_LENGTH = 60

# THE SCORE OF A READING: for each author, their name's likeness times their games' letters.
# A game's letters are raised to this power, so that one whole game beats its two halves.
WHOLE_GAME = 1.3
# What an author's further games count, and a game that is the same as another, such as a key.
FURTHER_GAME = 0.6
COPIED_GAME = 0.15
# What a stray word's letters count, so that a file can be read on the wrong board.
STRAY_LETTER = 0.15
# What a letter costs that is no word, or a word too many.
WASTED_LETTER = 0.4
# Added to every score, so that the weights below decide where there are no words to go by.
NO_WORDS = 0.01
# The score is multiplied by how likely each part of the reading is. Where the frames are:
FRAMES_AS_HEADED = 1.0
FRAMES_IN_A_RUN = 0.97
FRAMES_IN_ROWS = 0.95
FRAMES_IN_TEXT = 0.9
FRAMES_REORDERED = 0.85
SHEET_REARRANGED = 0.9
COLUMNS_HEADED_ASIDE = 0.8  # as notes or left-over tiles, say
REGULAR_TABLE = 1.5  # against running text, where nearly all rows have as many cells
# Who the author is:
AUTHOR_IN_TWO = 1.15  # First name + Surname
AUTHOR_TO_SHOW = 1.1  # Name for the leaderboard
AUTHOR_HEADED = 1.0  # Name, Team
AUTHOR_UNHEADED = 0.7
AUTHOR_ABOVE = 0.65  # a heading over each block of rows
AUTHOR_IN_TAB = 0.6
AUTHOR_OF_OTHER = 0.45  # School name, Captain
# And in running text, where the pattern of its headers comes from:
KNOWN_HEADER = 0.95
INDUCED_HEADER = 0.82
BARE_HEADER = 0.78
NAME_BELOW = 0.97
# A second pattern, or a second column of running text, must raise the score so many times.
SECOND_PATTERN = 1.06
# Another column of authors that reaches this share of the best score is a doubt.
CLOSE_RIVAL = 0.95

# TABLES
# A first and a second word, their pins, a mark and a comment.
COLUMNS_FOR_A_FRAME = 5
# Entrants' rows are interleaved if the author changes so many times for each of them. Fewer are
# blocks of rows, such as one for each week.
RETURNS = 3.5
# From so many different times, all in order, a file is taken to be sorted by time.
SORTED_TIMES = 3
# A line that opens a quotation is all quotation if its last so many letters were written before.
QUOTE_TAIL = 15

# BOUNDS
HEADER_ROWS = 20
# A sample is a sheet's start, its end, and so many stretches between, of so many rows or lines.
STRETCHES = 4
STRETCH_ROWS = 30
STRETCH_LINES = 300
SAMPLE_CHARACTERS = 100_000
SAMPLE_CELLS = 40
SAMPLE_PLAYS = 1_000
MOST_COLUMNS = 500
# Only the best few of each kind of candidate are scored.
CANDIDATES = 4
INDUCED_PATTERNS = 8
LONGEST_MESSAGE = 6_000
LONGEST_LINE = 300
# The words of a cell, or the pieces of a game, that are looked at.
MOST_PIECES = 40
# The pieces that one file may have placed by the tiles: several thousand games' worth.
MOST_PLACED = 100_000
# How far back the source of a quotation is looked for, in characters.
QUOTE_REACH = 50_000
REMEMBERED = 4_000
