"""Whole runs: storing one with its reports, and comparing two."""
