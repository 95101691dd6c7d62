"""The algorithms, on Parameters and Sequences."""
