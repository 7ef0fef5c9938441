"""The files of the page, which the server hands out and the site holds."""
