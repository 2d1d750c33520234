"""Checks another program, the device under test, through a line protocol."""
