"""Parameters, sequences, names and errors: what every other layer shares."""
