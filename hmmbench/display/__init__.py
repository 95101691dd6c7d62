"""Documents, the terminal and the look of plots: what both products show things with."""
