"""A scene on a terminal, and the loop that asks. It holds no rule and no sentence."""
