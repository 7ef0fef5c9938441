"""Each module draws one piece at its origin, and knows nothing of files or of where the piece goes on a sheet."""
