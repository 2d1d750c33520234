"""An instruction's page, a section to a module."""

__all__: list[str] = []
