"""Timing backends: the shapes, the stopwatch, the schedule, and comparing two runs."""
