"""Records vectors on a GPU. It has no public interface but the command `vcvt capture`.

It uses the emulator's tables and assembler, and never its arithmetic.
"""

__all__: list[str] = []
