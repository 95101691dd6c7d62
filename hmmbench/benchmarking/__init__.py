"""Timing backends: the stopwatch and the schedule."""
