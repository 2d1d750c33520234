"""The instruction reference and the conformance reports. Its interface is the `vcvt` command."""

__all__: list[str] = []
