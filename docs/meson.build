# The manual page and the shell completions.
