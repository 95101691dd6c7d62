"""Running the suite on backends, and what becomes of their failures."""
