"""The text of a cell to what it means: a word, a number or a date."""
