"""The saved games, as the page opens, plays, exports and imports them."""
