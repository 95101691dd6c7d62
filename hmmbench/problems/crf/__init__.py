"""Training a whole CRF from attributes. It is timed, and judged by the objective reached."""
