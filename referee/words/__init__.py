"""The game in words, in the current language. The screen and the paper both use them."""
