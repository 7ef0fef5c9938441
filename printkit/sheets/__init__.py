"""Places cards and large pieces on pages, with their cutting marks."""
