"""What a run found: its statuses, tables and folder, and what changed between two."""
