"""Writes a capture folder so that it can be stopped at any instant and resumed.

Each finished group is a small vector file under `unfinished/`. When a file has all its groups they are
joined, the manifest is told, and only then are the parts removed.
"""

import fcntl
import os
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from vcvt._errors import VcvtError
from vcvt._tables.targets import Target
from vcvt_vectors._atomic import TEMPORARY_PREFIX, require_writable, write_atomically
from vcvt_vectors._capture.manifest import MANIFEST, UNFINISHED, Manifest, capture_id, read_manifest
from vcvt_vectors._document import checksum
from vcvt_vectors._model import Group, Origin, VectorFile
from vcvt_vectors._reader import read_file
from vcvt_vectors._writer import render

_HEADERS = {
    "silicon": "# Recorded on a GPU by `vcvt capture`.\n",
    "simulator": "# Recorded by `vcvt capture`. This is a simulator's output, not hardware output.\n",
}


class Journal:
    """It holds a lock on the folder, and writes nothing before `begin`."""

    manifest: Manifest

    def __init__(self, folder: Path, model: Target | None) -> None:
        self.folder, self._model = folder, model
        self._lock: int | None = None
        self._is_ours = False
        self._saved = ""
        self._parts: dict[str, dict[int, VectorFile]] = {}

    def close(self) -> None:
        if self._lock is not None:
            os.close(self._lock)

    def earlier(self) -> Manifest | None:
        """The manifest of the capture that is already there."""
        require_writable(self.folder / MANIFEST)
        if not self.folder.exists():
            return None
        self._take_lock()
        if (manifest := read_manifest(self.folder)) is None:
            self._require_empty()
        self._saved = manifest.render() if manifest else ""
        return manifest

    def adopt(self, manifest: Manifest) -> None:
        """Takes stock of what is finished. The files count, since a manifest can be a step behind."""
        self.manifest = manifest
        for name, entry in manifest.files.items():
            path, self._parts[name] = self.folder / name, {}
            if path.exists():
                self._account(name, self._read(path, entry.checksum))
                continue
            entry.checksum = None
            for index in range(entry.planned):
                if self._part_path(name, index).exists():
                    self._parts[name][index] = self._read(self._part_path(name, index))
                    manifest.started.pop(self._part_path(name, index).stem, None)
            self._count(name)

    def begin(self) -> None:
        if self._lock is None:
            try:
                self.folder.mkdir(parents=True, exist_ok=True)
            except OSError as error:
                raise VcvtError(f"cannot write {self.folder}: {error.strerror}") from None
            self._take_lock()
            self._require_empty()
        for folder in (self.folder, self.folder / UNFINISHED):
            _remove(folder.glob(f"{TEMPORARY_PREFIX}*"))
        self._is_ours = True
        self.save()
        for name, entry in self.manifest.files.items():
            if entry.checksum:
                self._remove_parts(name)

    def pending(self) -> list[tuple[str, int]]:
        """The groups still to record. Those that ended a run come last, so that none can block the rest."""
        places = [
            (name, index)
            for name, entry in self.manifest.files.items()
            for index in range(entry.planned)
            if not entry.is_whole and index not in self._parts[name]
        ]
        order = {stem: turn for turn, stem in enumerate(self.manifest.started, 1)}
        return sorted(places, key=lambda place: order.get(self._part_path(*place).stem, 0))

    def start(self, name: str, index: int, asm: str) -> None:
        stem = self._part_path(name, index).stem
        self.manifest.started.pop(stem, None)
        self.manifest.started[stem] = asm
        self.save()

    def add(self, name: str, index: int, groups: Sequence[Group], origin: Origin) -> None:
        self._parts[name][index] = self._write(self._part_path(name, index), groups, origin)
        del self.manifest.started[self._part_path(name, index).stem]
        self._count(name)

    def finish(self, name: str, failures: list[str]) -> None:
        """After all of its groups were tried. Those that neither finished nor failed are absent."""
        entry, parts = self.manifest.files[name], [part for _, part in sorted(self._parts[name].items())]
        entry.absent, entry.failures = entry.planned - len(parts) - len(failures), failures
        if parts and not failures:
            self._account(name, self._write(self.folder / name, *_joined(parts)))
        self.save()
        if entry.checksum:
            self._remove_parts(name)

    def save(self) -> None:
        if self._is_ours and (text := self.manifest.render()) != self._saved:
            write_atomically(self.folder / MANIFEST, text)
            self._saved = text

    def _take_lock(self) -> None:
        try:
            self._lock = os.open(self.folder, os.O_RDONLY)
        except OSError as error:
            raise VcvtError(f"cannot read {self.folder}: {error.strerror}") from None
        try:
            fcntl.flock(self._lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise VcvtError(f"another capture is writing to {self.folder}") from None
        except OSError:  # some network file systems have no locks
            pass

    def _require_empty(self) -> None:
        if any(name[0] != "." and name != "lost+found" for name in os.listdir(self.folder)):
            raise VcvtError(
                f"{self.folder} is not empty, and has no usable {MANIFEST}; name a new or empty folder"
            )

    def _part_path(self, name: str, index: int) -> Path:
        return self.folder / UNFINISHED / f"{Path(name).stem}.{index:04}.yaml"

    def _read(self, path: Path, listed: str | None = None) -> VectorFile:
        advice = "a capture overwrites nothing, so move it away to have it recorded again"
        try:
            file = read_file(path)
        except VcvtError as error:
            raise VcvtError(f"{error}; {advice}") from None
        if (
            capture_id(file) != self.manifest.id
            or file.checksum is None
            or listed not in (None, file.checksum)
        ):
            raise VcvtError(f"{path} is not the file that this capture wrote; {advice}")
        return file

    def _write(self, path: Path, groups: Sequence[Group], origin: Origin) -> VectorFile:
        manifest = self.manifest
        groups = [
            replace(group, origin=_with_agreement(group.origin, [group])) if group.origin else group
            for group in groups
        ]
        file = VectorFile(
            path, manifest.arch, self._model, _with_agreement(origin, groups), tuple(groups), manifest.like
        )
        write_atomically(path, _HEADERS[manifest.kind] + render(file))
        return replace(file, checksum=checksum(file))

    def _count(self, name: str) -> None:
        entry, parts = self.manifest.files[name], self._parts[name].values()
        entry.finished = len(parts)
        entry.unstable = sum(bool(group.unstable_inputs) for part in parts for group in part.groups)

    def _account(self, name: str, file: VectorFile) -> None:
        entry = self.manifest.files[name]
        # A refined block may have become two groups.
        entry.finished = min(len(file.groups), entry.planned)
        entry.absent, entry.failures, entry.checksum = entry.planned - entry.finished, [], file.checksum
        started = self.manifest.started
        self.manifest.started = {
            stem: started[stem] for stem in started if Path(stem).stem != Path(name).stem
        }
        entry.unstable = sum(bool(group.unstable_inputs) for group in file.groups)

    def _remove_parts(self, name: str) -> None:
        self._parts[name] = {}
        _remove(self._part_path(name, index) for index in range(self.manifest.files[name].planned))
        with suppress(OSError):
            (self.folder / UNFINISHED).rmdir()


def _remove(paths: Iterable[Path]) -> None:
    for path in paths:
        with suppress(OSError):  # a leftover does no harm
            path.unlink()


def _with_agreement(origin: Origin, groups: Sequence[Group]) -> Origin:
    provenance = origin.provenance or {}
    agreed = "no" if any(group.unstable_inputs for group in groups) else "yes"
    return replace(origin, provenance={**provenance, "run": {**provenance["run"], "runs_agreed": agreed}})


def _joined(parts: list[VectorFile]) -> tuple[list[Group], Origin]:
    """A group that was recorded on another day, or with other software, keeps its own origin."""
    origins = [_with_agreement(part.origin, []) for part in parts]
    common = origins[Counter(map(origins.index, origins)).most_common(1)[0][0]]
    groups = [
        replace(group, origin=None if origin == common else origin)
        for part, origin in zip(parts, origins, strict=True)
        for group in part.groups
    ]
    return groups, common
