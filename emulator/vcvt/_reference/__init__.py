"""The reference model: plain Python on exact integers, written to be read as the specification."""
