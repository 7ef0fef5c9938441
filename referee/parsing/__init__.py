"""Parsers of typed words, numbers and cards, which the terminal and the page share."""
