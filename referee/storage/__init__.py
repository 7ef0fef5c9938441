"""The user's files: saves, levels and settings, read in any usual encoding and written atomically."""
