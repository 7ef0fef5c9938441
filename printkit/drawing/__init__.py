"""The pen, text, fonts, and the art of layouts/drawings."""
