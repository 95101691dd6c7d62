"""Users' data, in memory, in files or on a cluster, on its way to codes."""
