"""The page that says which libraries' casts can stand in for a GPU."""
