"""Solutions that are kept: the caches, and the link to Redis."""
