"""Numba's disk cache, with a checksum on each file.

Numba runs whatever machine code a file holds, so a damaged one could crash the process or change a result.
"""

import hashlib
import io
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from numba.core.caching import FunctionCache, IndexDataCacheFile

_CHECKSUM_BYTES = hashlib.sha256().digest_size


def _checksum(path: Path, content: bytes) -> bytes:
    """It covers the name, so that one kernel's file cannot pass for another's."""
    return hashlib.sha256(path.name.encode() + content).digest()


def _is_whole(path: Path) -> bool:
    try:
        stored = path.read_bytes()
    except OSError:
        return False
    return stored[-_CHECKSUM_BYTES:] == _checksum(path, stored[:-_CHECKSUM_BYTES])


class _CheckedFiles(IndexDataCacheFile):  # type: ignore[misc]
    """A file that is not whole counts as absent, so Numba compiles again and writes over it."""

    def load(self, key: object) -> Any:
        owner, data = super().load(key) or (None, None)
        return data if owner == self._owner(key) else None

    def save(self, key: object, data: object) -> None:
        super().save(key, (self._owner(key), data))

    def _owner(self, key: object) -> tuple[object, ...]:
        """A file's name is the same for another processor, another Numba or an older source."""
        return key, self._version, self._source_stamp

    def _load_index(self) -> Any:
        return super()._load_index() if _is_whole(Path(self._index_path)) else {}

    def _load_data(self, name: str) -> Any:
        return super()._load_data(name) if _is_whole(Path(self._data_path(name))) else None

    @contextmanager
    def _open_for_write(self, filepath: str) -> Iterator[io.BytesIO]:
        """The checksum goes last, where pickle does not read."""
        content = io.BytesIO()
        yield content
        with super()._open_for_write(filepath) as file:
            file.write(content.getvalue() + _checksum(Path(filepath), content.getvalue()))


class CheckedCache(FunctionCache):  # type: ignore[misc]
    def __init__(self, function: Callable[..., Any]) -> None:
        super().__init__(function)
        stamp = self._impl.locator.get_source_stamp()
        self._cache_file = _CheckedFiles(self.cache_path, self._impl.filename_base, stamp)

    def save_overload(self, signature: object, compiled: object) -> None:
        with suppress(OSError):  # on a full disk, the kernel still runs
            super().save_overload(signature, compiled)
