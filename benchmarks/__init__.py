"""Benchmarks, which measure speed as ratios within one run. docs/programmers/speed.md has the figures."""
