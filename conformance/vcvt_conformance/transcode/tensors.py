"""A checkpoint's tensors: their names, where each lies in its file, and reading one a piece at a time."""

import math
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

from vcvt.errors import VcvtError, quoted
from vcvt.isa import BF8_FNUZ, BF8_OCP, FP8_FNUZ, FP8_OCP
from vcvt.text import option


def matching(
    pattern: str,
    names: Collection[str],
    keyword: str,
    what: str,
    template: str = "",
    is_example: Callable[[str], bool] = bool,
) -> dict[str, str]:
    """The names that fit, each with the template, whose stars repeat what the pattern's stars stand for."""
    if template.count("*") > pattern.count("*"):
        raise VcvtError(f"{option(keyword)}: {quoted(template)} has more stars than {quoted(pattern)}")
    pieces, (first, *rest) = pattern.split("*"), template.split("*")
    found = {
        name: first + "".join(map(str.__add__, stars, rest))
        for name in names
        if (stars := _stars(pieces, name)) is not None
    }
    if not found:
        name = next(filter(is_example, names), None)  # users copy it, so it must be one that suits the option
        example = "" if name is None else f", such as {quoted(name)}"
        raise VcvtError(f"{option(keyword)}: {quoted(pattern)} matches no {what}{example}")
    return found


def _stars(pieces: list[str], name: str) -> list[str] | None:
    """Each star takes all that it can. A regular expression with many stars could backtrack for hours."""
    if len(pieces) == 1:
        return [] if name == pieces[0] else None
    first, *middle, last = pieces
    if not name.startswith(first) or not name[len(first) :].endswith(last):
        return None
    rest, stars = name[len(first) :].removesuffix(last), []
    for piece in reversed(middle):
        if (place := rest.rfind(piece)) < 0:
            return None
        stars.append(rest[place + len(piece) :])
        rest = rest[:place]
    return [rest, *reversed(stars)]


def setting(keyword: str, name: str, value: str) -> str:
    """An option for one tensor. In a shell the first = ends the name, so a star stands for any."""
    return option(keyword, {name.replace("=", "*"): value})


def a_few(names: Collection[str]) -> str:
    shown = ", ".join(map(quoted, list(names)[:3]))
    return shown if len(names) <= 3 else f"{shown} and {len(names) - 3:,} more"


FP8_FORMATS = {fmt.dtype: fmt for fmt in (FP8_OCP, FP8_FNUZ, BF8_OCP, BF8_FNUZ)}
# "e4m3" alone is not among them, since to ml_dtypes it is another format.
FP8_NAMES = {dtype.removeprefix("float8_"): dtype for dtype in FP8_FORMATS}
E8M0 = "float8_e8m0fnu"
BYTES = "untyped bytes"

# Plain reads, since a mapped file counts against memory limits. A multiple of every scale's width.
CHUNK = 1 << 20

MAX_TENSORS = 1_000_000
MAX_DIMENSIONS = 64  # as in NumPy

_LFS_POINTER = b"version https://git-lfs"


@dataclass(frozen=True, slots=True)
class StoredTensor:
    name: str
    dtype: str  # as NumPy or ml_dtypes name it, for the types that matter here
    shape: tuple[int, ...]
    path: Path
    start: int
    length: int

    @property
    def size(self) -> int:
        return math.prod(self.shape)

    def chunks(self) -> Iterator[bytes]:
        return read_chunks(self.path, self.start, self.length)


@dataclass(frozen=True)
class TensorFile:
    """A header, then the tensors in order with no gap."""

    path: Path
    tensors: list[StoredTensor]
    header: Callable[[Mapping[str, str]], bytes]  # given the new dtype of each converted tensor
    is_npy: bool


@contextmanager
def reading(path: Path) -> Iterator[BinaryIO]:
    try:
        with path.open("rb") as file:
            yield file
    except OSError as error:
        raise VcvtError(f"cannot read {path}: {error.strerror}") from None


@contextmanager
def writing(output: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise VcvtError(f"cannot write {output}: {error.strerror}") from None


def read_chunks(path: Path, start: int, length: int) -> Iterator[bytes]:
    with reading(path) as file:
        file.seek(start)
        for done in range(0, length, CHUNK):
            wanted = min(CHUNK, length - done)
            chunk = file.read(wanted)
            if len(chunk) < wanted:
                raise VcvtError(f"{path} became shorter while it was read")
            yield chunk


def require_length(path: Path, expected: int) -> None:
    actual = path.stat().st_size
    if actual != expected:
        fault = "is cut short" if actual < expected else "has bytes after its last tensor"
        raise VcvtError(
            f"{path} {fault}: its header describes {expected:,} bytes, and it has {actual:,}; "
            "download or copy it again"
        )


def require_tensor_count(count: int) -> None:
    if count > MAX_TENSORS:
        raise VcvtError(
            f"the input is over the limit of {MAX_TENSORS:,} tensors; convert fewer or smaller shards at a "
            "time, each weight with its scale"
        )


def is_lfs_pointer(path: Path) -> bool:
    with reading(path) as file:
        return file.read(len(_LFS_POINTER)) == _LFS_POINTER


def require_no_lfs_pointer(path: Path) -> None:
    if is_lfs_pointer(path):
        raise VcvtError(f"{path} is a Git LFS pointer, not the file itself; run git lfs pull in its folder")
