"""Speed, measured as ratios within one run. docs/speed.md has the figures."""
