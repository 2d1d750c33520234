"""The casts that can be compared, and their spellings."""
