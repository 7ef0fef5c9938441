"""The text that the screens and the printed pieces share, in the current language."""
