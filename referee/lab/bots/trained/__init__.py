"""The strong bot's weights. They have a package of their own, which the site fetches after the game."""
