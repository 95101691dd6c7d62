"""Tables and pictures of a model, and of what it decoded."""
