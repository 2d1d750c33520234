"""Models of the casts in AMD's libraries."""
