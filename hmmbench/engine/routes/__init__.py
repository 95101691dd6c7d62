"""The ways of running a batch, and choosing the fastest that is sure to be right."""
