"""Tagging and word segmentation: labels, unknown words and scores."""
