"""What the game looks like on a screen."""
