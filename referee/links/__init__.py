"""Links to the page: their fields, and a game's setup written to one or read from one."""
