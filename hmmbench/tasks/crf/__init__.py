"""Taggers and segmenters that are conditional random fields."""
