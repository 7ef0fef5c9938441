"""For someone at a keyboard: what can be typed, and a typed line into a choice."""
