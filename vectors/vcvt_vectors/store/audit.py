"""Whether the captures under some folders are whole."""

import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from vcvt.text import counted
from vcvt_vectors.format import VectorFile
from vcvt_vectors.store.locate import find_files, walk
from vcvt_vectors.store.manifest import MANIFEST, UNFINISHED, Manifest, capture_id, home, read_manifest


class GapKind(StrEnum):
    UNSTABLE = "unstable"  # nothing is missing, but two runs of some inputs disagreed
    PARTIAL = "partial"  # the rest has not been run, or was not named
    FAILED = "failed"  # the capture could not record a group
    DAMAGED = "damaged"  # the files are not the ones that the manifest lists


class Gap(NamedTuple):
    """Why a file or a folder cannot pass as whole."""

    name: str
    reason: str
    kind: GapKind

    def __str__(self) -> str:
        return f"{self.name}: {self.reason}"

    def to_json(self) -> dict[str, str]:
        return {"name": self.name, "reason": self.reason}


@dataclass(frozen=True)
class Survey:
    """What lies under the paths that a user named."""

    paths: list[Path]
    manifests: dict[Path, Manifest]
    named: list[Path]  # files named one by one, which make no claim to be a whole capture

    def gaps(self, files: Sequence[VectorFile], folders: Iterable[Path]) -> list[Gap]:
        """In these files, and in these of the capture folders."""
        gaps = [gap for file in files for gap in _unstable(file)]
        by_folder: dict[Path, list[VectorFile]] = {folder: [] for folder in folders}
        for file in files:
            if capture_id(file) and (home(file.path) in by_folder or file.path not in self.named):
                by_folder.setdefault(home(file.path), []).append(file)
        for folder, members in by_folder.items():
            if manifest := self.manifests.get(folder):
                gaps += _against_manifest(folder, manifest, members)
            elif read_manifest(folder):
                reason = "this is only a part of that capture; name its whole folder"
                gaps.append(Gap(str(folder), reason, GapKind.PARTIAL))
            else:
                reason = (
                    f"its {MANIFEST} is lost or damaged, so files may be missing; restore it, or capture "
                    "again"
                )
                gaps.append(Gap(str(folder), reason, GapKind.DAMAGED))
        return gaps


def survey(paths: Sequence[Path]) -> Survey:
    manifests: dict[Path, Manifest] = {}
    seen, captures = set[str](), []
    for path in paths:
        folders = [folder for folder, names in walk(path) if MANIFEST in names] if os.path.isdir(path) else []
        found = {folder: manifest for folder in folders if (manifest := read_manifest(folder))}
        manifests |= {folder: each for folder, each in found.items() if os.path.realpath(folder) not in seen}
        seen |= set(map(os.path.realpath, found))
        captures += [path] if found else []
    files = find_files(paths, may_be_empty=captures)
    return Survey([path for path in files if not _is_leftover(path, manifests)], manifests, list(paths))


def _is_leftover(path: Path, manifests: dict[Path, Manifest]) -> bool:
    """A single group whose file was written just before the capture was killed."""
    is_part = path.parent.name == UNFINISHED and home(path) in manifests
    return is_part and (home(path) / f"{Path(path.stem).stem}.yaml").exists()


def _unstable(file: VectorFile) -> Iterator[Gap]:
    if inputs := sum(group.unstable_inputs for group in file.groups):
        reason = (
            f"unstable: the device gave different results on two runs within {counted(inputs, 'input')}, "
            "which no check counts"
        )
        yield Gap(str(file.path), reason, GapKind.UNSTABLE)


def _against_manifest(folder: Path, manifest: Manifest, files: list[VectorFile]) -> Iterator[Gap]:
    by_name = {file.path.name: file for file in files}
    for file in files:
        if capture_id(file) != manifest.id:
            yield Gap(str(file.path), "it belongs to another capture", GapKind.DAMAGED)
    for name, entry in manifest.files.items():
        if entry.checksum and name not in by_name:
            yield Gap(str(folder / name), "the manifest lists it, but it is missing", GapKind.DAMAGED)
        elif entry.checksum and entry.checksum != by_name[name].checksum:
            yield Gap(str(folder / name), "it is not the file that the manifest lists", GapKind.DAMAGED)
        elif entry.failures:
            more = f", and {len(entry.failures) - 1} more failed" if len(entry.failures) > 1 else ""
            yield Gap(str(folder / name), entry.failures[0] + more, GapKind.FAILED)
    if not manifest.is_whole:
        done = f"{manifest.total('finished'):,} of {manifest.recordable:,} groups are finished"
        reason = f"the capture is partial: {done}; the same capture command resumes it"
        yield Gap(str(folder), reason, GapKind.PARTIAL)
