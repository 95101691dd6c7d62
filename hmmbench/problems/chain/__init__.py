"""Chains of scores: what a CRF layer computes, at fixed weights."""
