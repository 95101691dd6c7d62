"""Models trained on, and applied to, files and DataFrames: what the commands call."""
