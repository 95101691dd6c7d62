"""Result folders, and what is shown of them in a terminal, in Markdown and on a page."""
