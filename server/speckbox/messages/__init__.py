"""A message, from a caller's options to the transactions that a board runs."""
