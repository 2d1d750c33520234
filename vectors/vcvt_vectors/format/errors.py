"""Errors that point into a file."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from vcvt.errors import VcvtError


class VectorFileError(VcvtError):
    """A file that cannot be used. `line` is None where the cause has no line."""

    def __init__(self, path: Path, line: int | None, cause: str) -> None:
        super().__init__(path, line, cause)
        self.path, self.line, self.cause = path, line, cause

    def __str__(self) -> str:
        return f"{self.path}{f':{self.line}' if self.line else ''}: {self.cause}"


@contextmanager
def located(path: Path, line: int, prefix: str = "") -> Iterator[None]:
    """Gives a place in the file to any refusal that has none."""
    try:
        yield
    except VectorFileError:
        raise
    except VcvtError as error:
        raise VectorFileError(path, line, f"{prefix}{error}") from error
