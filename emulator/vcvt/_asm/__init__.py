"""Assembly text and machine code, to and from statements."""
