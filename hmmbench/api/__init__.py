"""The Python interface: names in, names out."""
