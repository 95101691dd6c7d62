"""Markov random fields on any graph."""
