"""The interface to a library under test, and the process that it runs in."""
