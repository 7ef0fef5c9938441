"""The printed pieces. Each module draws one at its origin, and knows nothing of files or of its place on a sheet."""
