"""What is shown of a result folder in a terminal, in Markdown and on a page."""
