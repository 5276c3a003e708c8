"""Entries become a leaderboard, and leaderboards a season. Exact: it knows nothing of files."""
