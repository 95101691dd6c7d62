"""The wire protocol's server for Python backends.

It may run in an interpreter that has only NumPy 1 and Python 3.9, so it and all that it imports
keep to those.
"""
