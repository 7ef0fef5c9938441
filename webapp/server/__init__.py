"""`maurice web`: the page, with Python on the computer."""
