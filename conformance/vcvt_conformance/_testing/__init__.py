"""Helpers for other projects' tests."""
