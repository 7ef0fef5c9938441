"""Drawing on a PDF page: shapes, text, fonts, and the vector art of layouts/drawings."""
