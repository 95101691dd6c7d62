"""One adapter per library, and what is known to be wrong with it."""
