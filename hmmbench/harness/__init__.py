"""Runs backends on cases, judges their answers and times them."""
