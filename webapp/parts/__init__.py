"""Pieces of HTML that several screens share."""
