"""The second stage: a grid's columns get roles, from a sample of its rows."""
