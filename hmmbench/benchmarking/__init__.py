"""Timing backends: the shapes, the stopwatch and the schedule."""
