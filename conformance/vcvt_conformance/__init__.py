"""Checks the emulator against vectors, and makes the model vectors. Its interface is the `vcvt` command."""

__all__: list[str] = []
