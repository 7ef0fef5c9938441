"""Pieces onto pages: imposition, tiling and marks."""
