"""Turns messages into entries. Each stage takes a `Ledger` and returns another."""
