"""Languages, lexicons and the word index that both games use.

Terms used throughout the package:

- To *fold* text is to reduce it to the lower-case letters of a language (`alphabet.py`).
- An *encoded* word has one byte for each tile (`alphabet.py`).
- A *lexicon* is a named list of words in one language (`lexicon.py`).
- A *vocabulary* is a lexicon with one caller's options, such as `allow` (`vocabulary.py`).
- A word's *tier* is everyday, inoffensive or offensive. A word in an earlier tier is more
  *presentable*, and solvers prefer it when scores tie (`tiers.py`).
- A *key* is a number that identifies a collection of tiles, whatever their order (`keys.py`).
- A *subset* is a bit mask of a rack's tiles, and a *family* is a set of subsets (`subsets.py`).
"""
