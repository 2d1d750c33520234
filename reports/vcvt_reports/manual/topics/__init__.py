"""The pages that are not about one instruction, a module to each."""

__all__: list[str] = []
