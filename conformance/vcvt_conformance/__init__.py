"""Checks the emulator and other implementations against vectors, and makes the model vectors.

Its interface is the `vcvt` command, and the modules `libraries`, `testing` and `transcode`.
"""

__all__: list[str] = []
