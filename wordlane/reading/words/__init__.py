"""Text becomes the words of each frame. What the tiles spell is the evidence for all the rest."""
