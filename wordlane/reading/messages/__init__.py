"""A sheet becomes messages: whole readings are proposed, scored by one function and compared."""
