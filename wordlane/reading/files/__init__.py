"""A file becomes sheets: grids of cells, or running text."""
