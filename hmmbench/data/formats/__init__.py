"""Model files, corpora, FASTA and tables: reading them, and writing results in kind."""
