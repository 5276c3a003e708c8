"""Word bowling: ten-pin bowling with Scrabble tiles."""
