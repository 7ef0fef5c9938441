"""`maurice site`: the page as plain files, with Python in the browser."""
