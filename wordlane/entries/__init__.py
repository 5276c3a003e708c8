"""A competition: `files` become grids of cells, `columns` get roles, `cells` become words, and
the entries that they make are scored and ranked."""
