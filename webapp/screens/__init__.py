"""One module a screen. Each turns what it is given into HTML, and changes nothing."""
