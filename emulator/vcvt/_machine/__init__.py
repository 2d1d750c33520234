"""What a program reads, selects and writes, and in which order. Each model supplies the arithmetic."""
