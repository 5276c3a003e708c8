"""Every number that a guess rests on, and the bounds on the work. A share runs from 0 to 1."""

MOSTLY = 0.5
NEARLY_ALL = 0.9

# WORDS
# Up to so many letters, a word fits most racks by chance. From so many, it seldom does.
SHORT_WORD = 2
TELLING_WORD = 5
# It takes a letter more where a chance fit would lose a name, or raise a needless doubt.
SURE_WORD = 6
# A hand has no other frame for a word to fit by chance, so there it takes a letter less.
TELLING_IN_HAND = 4
# So many words side by side may be one frame's play. More may be a sentence.
WORD_PAIR = 2
# A line with over so many times the words that a frame takes is several frames, or a sentence.
CROWDED_LINE = 2
# A word that lacks more tiles than this is no attempt at its frame, but a *stray*.
NEAR_MISS = 1
# A line is a list of words, and not a sentence, if this share of them are not talk.
WORDS_IN_LIST = 0.65
# A line with a remark in it is played if its words have this share of the remark's letters.
WORDS_TO_REMARK = 0.25
# So many letters show which puzzle a message is for; or this share of the puzzle's, if fewer.
TELLING_GAME = 20
TELLING_SHARE = 0.5
# The same wrong words in several frames are a remark. In just so many, they may have been played.
DOUBTFUL_REPEATS = 2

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
WRONG_PAIR = 0.75  # and of pairing two that do not both score, since a wrong word is likelier alone
# What letters count there if they are all in words of everyday talk.
TALK_LETTER = 0.5
# The share of its real words' letters that the tiles spell: under which an entry is for other
# tiles, and from which it is surely for these.
OTHER_TILES = 0.4
THESE_TILES = 0.8
STRAYS_TO_SPELLED = 2  # for other tiles, strays must also outweigh what is spelled so many times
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
EMPTY_READING = 2 * NO_WORDS  # a reading that scores no more has found no words
# The score is multiplied by how likely each part of the reading is. Where the frames are:
FRAMES_AS_HEADED = 1.0
FRAMES_IN_A_RUN = 0.97
FRAMES_IN_ROWS = 0.95
FRAMES_IN_TEXT = 0.9
FRAMES_REORDERED = 0.85
SHEET_REARRANGED = 0.9
COLUMNS_HEADED_ASIDE = 0.8  # as notes or left-over tiles, say
# Against running text, where nearly all rows have as many cells, and at least so many.
REGULAR_TABLE = 1.5
REGULAR_COLUMNS = 3
# Who the author is:
AUTHOR_IN_TWO = 1.15  # First name + Surname
AUTHOR_TO_SHOW = 1.1  # Name for the leaderboard
AUTHOR_HEADED = 1.0  # Name, Team
AUTHOR_UNHEADED = 0.7
AUTHOR_ABOVE = 0.65  # a heading over each block of rows
AUTHOR_IN_TAB = 0.6
AUTHOR_OF_OTHER = 0.45  # School name, Captain
# In shortlisting authors, a column's count of different names is raised to this power, since one
# name down a whole column is nobody's.
NAME_VARIETY = 0.5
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
# So many headers that we know, such as Name, make a row of headers whatever the tiles spell of it.
PLAIN_HEADERS = 4
# Short of that, a row is an entry if the tiles spell so many of its letters.
SURE_GAME = 40
# Entrants' rows are interleaved if the author changes so many times for each of them. Fewer are
# blocks of rows, such as one for each week.
RETURNS = 3.5
# From so many different times, all in order, a file is taken to be sorted by time.
SORTED_TIMES = 3
# A line that opens a quotation is all quotation if its last so many letters were written before.
QUOTE_TAIL = 15
SHORT_QUOTE = 30  # unless it is no longer than this, when they may recur by chance
# What marks a line as a name is looked for in so many lines under it.
LINES_UNDER_NAME = 3
# A frame's number may skip ahead by so many within one game.
FRAME_STEP = 3

# BOUNDS
HEADER_ROWS = 20
# A sample is a sheet's start, its end, and so many stretches between, of so many rows or lines.
STRETCHES = 4
STRETCH_ROWS = 30
STRETCH_LINES = 300
SAMPLE_CHARACTERS = 100_000
LEAST_STRETCH_ROWS = 5  # however many characters they have
SAMPLE_CELLS = 40
SAMPLE_PLAYS = 1_000
MOST_COLUMNS = 500
# Only the best few of each kind of candidate are scored.
CANDIDATES = 4
NUMBER_COLUMNS = 2
FAMILIES = 10
INDUCED_PATTERNS = 8
LONGEST_MESSAGE = 6_000
LONGEST_LINE = 300
LONGEST_HEADER = 3_000
TIME_REACH = 150  # how far into a line a time is looked for
# The words of a cell, or the pieces of a game, that are looked at.
MOST_PIECES = 40
# The pieces that one file may have placed by the tiles: several thousand games' worth.
MOST_PLACED = 100_000
# How far back the source of a quotation is looked for, in characters.
QUOTE_REACH = 50_000
REMEMBERED = 4_000  # the size of each cache
