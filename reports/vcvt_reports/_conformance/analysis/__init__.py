"""What a report finds out, beyond what a check does."""
