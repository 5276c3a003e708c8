"""Words, lexicons, and the index that both games search."""
