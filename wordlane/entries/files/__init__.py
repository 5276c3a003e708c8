"""The first stage: a file becomes grids of cells, one for each way that it might be read."""
