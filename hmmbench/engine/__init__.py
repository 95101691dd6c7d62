"""Inference on a chain of states, given evidence for each step. It knows no emissions."""
