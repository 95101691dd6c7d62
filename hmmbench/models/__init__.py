"""What users hold: names in, names out."""
