"""What backends are asked, the right answers, and judging theirs. A family is one folder."""
