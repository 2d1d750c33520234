"""Writes single cases in formats that other languages and tools read."""
