"""Word bowling: its rules and its solvers.

A *board* is ten *racks* of ten tiles. In each *frame* a player makes a *play* of at most two words
from one rack. Each word is a *roll*, worth one *pin* for each tile. A rack's *options* are the
plays that no other play matches or beats on both first roll and pins. See docs/rules.md.
"""
