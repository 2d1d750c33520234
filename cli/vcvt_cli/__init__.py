"""The `vcvt` command: arguments and printing."""

__all__: list[str] = []
