"""Whether a checkpoint is whole, going by its index, the numbers of its shards and a download's leavings."""

import os
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from vcvt.errors import VcvtError, quoted
from vcvt_conformance.transcode.headers import read_json
from vcvt_conformance.transcode.tensors import StoredTensor, a_few

MAX_INDEX_BYTES = 200_000_000

_INDEX = re.compile(r"\.safetensors\.(.+\.)?index\.(.+\.)?json\Z", re.IGNORECASE)
_NUMBERED = re.compile(r"(.*-)([0-9]+)(-of-([0-9]+).*)")
# aria2 gives a file its full length at the start, so only the control file beside it tells.
_UNFINISHED = (".incomplete", ".part", ".partial", ".crdownload", ".download", ".aria2", ".gstmp")
_HUB_DOWNLOADS = ".cache/huggingface/download"


class Index(NamedTuple):
    path: Path
    shards: dict[str, str]  # the name of each tensor's file


def read_indexes(paths: Iterable[Path]) -> list[Index]:
    return [_read_index(path) for path in paths if _INDEX.search(path.name) and os.path.isfile(path)]


def indexes_in(folder: Path) -> Iterator[Index]:
    """Beside files that were named one by one, an index is no input, and one that is unreadable is let be."""
    for path in sorted(folder.glob("*.json")):
        with suppress(VcvtError):
            yield from [] if is_apple_double(path) else read_indexes([path])


def _read_index(path: Path) -> Index:
    try:
        match read_json(path, MAX_INDEX_BYTES):
            case {"weight_map": dict(shards)} if all(isinstance(name, str) for name in shards.values()):
                return Index(path, {tensor: os.path.normpath(name) for tensor, name in shards.items()})
        raise VcvtError(f"{path} has no weight_map from tensors to file names")
    except VcvtError as error:
        raise VcvtError(f"{error}. To convert without the index, move it out of the folder") from None


def is_apple_double(path: Path) -> bool:
    """macOS keeps a file's attributes in `._NAME` on other systems' disks and in archives."""
    return path.name.startswith("._")


def series_of(name: str) -> tuple[str, str] | None:
    """What is the same in the names of all the shards, if this one is like `model-00001-of-00002`."""
    return (match[1], match[3]) if (match := _NUMBERED.fullmatch(name)) else None


def require_downloaded(folder: Path, entries: Sequence[Path]) -> None:
    for path in entries:
        require_target(path)
    _require_finished([*entries, *sorted((folder / _HUB_DOWNLOADS).glob("*.incomplete"))])


def require_target(path: Path) -> None:
    if os.path.islink(path) and not os.path.exists(path):
        raise VcvtError(
            f"{path} is a link to {quoted(os.readlink(path))}, which leads to no file; download it again, "
            "or, if the folder was copied from a cache, copy it with cp -L"
        )


def _require_finished(paths: Iterable[Path]) -> None:
    for path in paths:
        if path.suffix.lower() in _UNFINISHED and os.path.exists(path):
            raise VcvtError(
                f"{path} is left by a download that has not finished; finish it, "
                "or delete that file if the download is known to be whole"
            )


def require_all_shards(folder: Path, names: set[str], indexes: Sequence[Index]) -> list[Index]:
    """Returns the indexes that describe these files. The others are for a set that was not downloaded."""
    used = [index for index in indexes if not names.isdisjoint(index.shards.values())]
    is_merged = any(series_of(name) is None for name in names)
    for index in used or ([] if is_merged else indexes):
        _require_named_shards(index, names)
    indexed = {name for index in used for name in index.shards.values()}
    if missing := _gaps(names, names - indexed):
        raise _not_whole(folder, missing)
    return used


def _not_whole(folder: Path, missing: str) -> VcvtError:
    return VcvtError(f"the checkpoint in {folder} is not whole: it lacks {missing}; finish the download")


def _require_named_shards(index: Index, names: set[str]) -> None:
    missing = sorted({*index.shards.values()} - names)
    if absent := [name for name in missing if not os.path.exists(index.path.parent / name)]:
        raise VcvtError(
            f"the checkpoint is not whole: {index.path} names {a_few(absent)}, which the folder lacks; "
            "finish the download"
        )
    if missing:
        raise VcvtError(
            f"{index.path} names {a_few(missing)}, but only a folder's own .safetensors and .npy files are "
            "converted; name all the shards in place of the folder"
        )


def require_replaced(index: Index, names: set[str], tensors: Mapping[str, StoredTensor]) -> None:
    """An index with none of its shards is harmless if other files hold all of its tensors."""
    if not index.shards.keys() <= tensors.keys():
        _require_named_shards(index, names)


def require_listed_tensors(index: Index, names: set[str], tensors: Mapping[str, StoredTensor]) -> None:
    for name, shard in index.shards.items():
        if shard in names and (name not in tensors or tensors[name].path.name != shard):
            raise VcvtError(
                f"the checkpoint is not whole: {index.path} puts {quoted(name)} in {quoted(shard)}, which "
                "lacks it; download both from one revision"
            )


def check_named_shards(paths: Sequence[Path], tensors: Mapping[str, StoredTensor]) -> Iterator[str]:
    """Yields a warning for shards that were not given. One file may be converted while others are absent."""
    _require_finished(path.with_name(path.name + suffix) for path in paths for suffix in ("", ".aria2"))
    given = {path.name for path in paths}
    for folder in dict.fromkeys(path.parent for path in paths):
        here = {path.name for path in paths if path.parent == folder}
        present = given | {path.name for path in folder.glob("*") if os.path.exists(path)}
        indexes = [index for index in indexes_in(folder) if not given.isdisjoint(index.shards.values())]
        indexed = {name for index in indexes for name in index.shards.values()}
        for index in indexes:
            require_listed_tensors(index, here, tensors)
        others = sorted(name for name in indexed if os.path.basename(name) not in given)
        absent = [name for name in others if not os.path.exists(folder / name)]
        unindexed = here - indexed
        missing = a_few(absent) or _gaps(present, unindexed)
        if missing and len(paths) > 1:
            raise _not_whole(folder, missing)
        if not_given := a_few(others) or _gaps(given, unindexed):
            lack = f"is not whole: {folder} lacks {missing}" if missing else f"also has {not_given}"
            yield f"the output is only part of a checkpoint, which {lack}"


def _gaps(present: set[str], members: set[str]) -> str:
    """Names the first shards that are missing from the series of `members`, if any are."""
    series: dict[tuple[str, str], list[re.Match[str]]] = {}
    for match in filter(None, map(_NUMBERED.fullmatch, sorted(present))):
        series.setdefault((match[1], match[3]), []).append(match)
    for (head, tail), matches in series.items():
        if members.isdisjoint(match[0] for match in matches):
            continue
        numbers, total, width = {int(match[2]) for match in matches}, int(matches[0][4]), len(matches[0][2])
        wanted = range(total) if 0 in numbers else range(1, total + 1)  # some exporters count from 0
        if first := [f"{head}{n:0{width}}{tail}" for n in islice((n for n in wanted if n not in numbers), 3)]:
            more = total - sum(number in wanted for number in numbers) - len(first)
            return a_few(first) + (f" and {more:,} more" if more else "")
    return ""
