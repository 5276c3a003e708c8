"""Scoring a whole competition: reading entries, ranking them, writing the leaderboard."""
