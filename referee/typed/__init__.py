"""The parsing of what a player types at a keyboard, and the prompts that say what can be typed."""
