"""The inputs of a check: stored, generated from a seed, or a user's own."""
