"""The drawing of a scene on a terminal, and the loop that asks for answers. It holds no rule and no sentence."""
