"""The cache of solutions, in each worker's memory and in Redis."""
