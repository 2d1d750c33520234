"""Writes a capture folder so that it can be stopped at any instant and resumed.

Each finished group is a small vector file under `unfinished/`. When a file has all its groups they are
joined, the manifest is told, and only then are the parts removed. A joined file that the plan has outgrown
becomes such a part again.
"""

import os
import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import chain, count
from pathlib import Path

from filelock import lock_descriptor

from vcvt.errors import VcvtError
from vcvt.isa import Target
from vcvt.text import on_one_line, option
from vcvt_vectors.format import Group, Origin, VectorFile, checksum, read_file, render
from vcvt_vectors.store.ledger import Ledger
from vcvt_vectors.store.manifest import (
    CARD_PREFIX,
    MANIFEST,
    UNFINISHED,
    FileEntry,
    Manifest,
    capture_id,
    read_manifest,
)
from vcvt_vectors.store.outputs import TEMPORARY_PREFIX, require_writable, write_atomically

_EARLIER = "earlier"  # in place of an index, in the name of a part that was a joined file
_HEADERS = {
    "silicon": "# Recorded on a GPU by `vcvt capture`.\n",
    "simulator": "# Recorded by `vcvt capture`. This is a simulator's output, not hardware output.\n",
}


class CaptureFolder:
    """It holds a lock on the folder, and writes nothing before `begin` or `announce`."""

    manifest: Manifest

    def __init__(self, folder: Path, model: Target | None) -> None:
        self.folder, self._model = folder, model
        self._lock: int | None = None
        self._is_ours = False
        self._saved = ""
        self._ledgers: dict[str, Ledger] = {}
        self._outgrown: list[str] = []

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

    def adopt(self, manifest: Manifest, planned: Mapping[str, Sequence[Group]], plan_hash: str) -> None:
        """Takes stock of what is finished. The files count, since a manifest can be a step behind."""
        is_new_plan = manifest.plan != plan_hash
        self.manifest, manifest.plan = manifest, plan_hash
        manifest.files = {
            name: manifest.files.get(name, FileEntry(0)) for name in [*planned, *manifest.files]
        }
        for name in manifest.files:
            self._ledgers[name] = Ledger(planned.get(name, ()), manifest.refines is not None)
            self._take_stock(name, is_new_plan)
        manifest.files = {name: entry for name, entry in manifest.files.items() if entry.planned}
        self._find_started(is_new_plan)

    def _take_stock(self, name: str, is_new_plan: bool) -> None:
        entry, ledger, path = self.manifest.files[name], self._ledgers[name], self.folder / name
        if path.exists():
            file = self._read(path, entry.checksum)
            if is_new_plan:
                ledger.take(file)
                entry.planned = ledger.size
            lacks = any(ledger.planned[index].asm not in self.manifest.absent for index in ledger.pending)
            if not (is_new_plan and (lacks or ledger.is_relabelled)):
                self._account(name, file)
                return
            self._outgrown.append(name)
        else:
            for part in self._parts(name):
                ledger.take(self._read(part))
        entry.planned, entry.checksum = ledger.size, None
        if is_new_plan:
            entry.absent, entry.failures = 0, []
        self._count(name)

    def _find_started(self, is_new_plan: bool) -> None:
        """Another plan numbers its groups otherwise. A run stops at its first pending group of that text."""
        pending = {_stem(*place): self._ledgers[place[0]].planned[place[1]] for place in self.pending()}
        started = self.manifest.started
        if is_new_plan:
            firsts = {
                (Path(stem).stem, on_one_line(group.asm)): stem for stem, group in reversed(pending.items())
            }
            started = {firsts.get((Path(stem).stem, asm), ""): asm for stem, asm in started.items()}
        self.manifest.started = {stem: asm for stem, asm in started.items() if stem in pending}

    def begin(self) -> None:
        self._claim()
        # Before the manifest is told of the new plan, so that a file that is there is always whole.
        for name in self._outgrown:
            self._reopen(name)
        self.save()
        for name, entry in self.manifest.files.items():
            if entry.checksum:
                self._remove_parts(name)

    def announce(self, manifest: Manifest) -> None:
        """Writes that manifest and nothing else, for a capture that another process records."""
        self.manifest = manifest
        self._claim()
        self.save()

    def pending(self) -> list[tuple[str, int]]:
        """The groups still to record. Those that ended a run come last, so that none can block the rest."""
        places = [
            (name, index)
            for name, entry in self.manifest.files.items()
            if not entry.is_whole
            for index in self._ledgers[name].pending
        ]
        order = {stem: turn for turn, stem in enumerate(self.manifest.started, 1)}
        return sorted(places, key=lambda place: order.get(_stem(*place), 0))

    def start(self, name: str, index: int) -> None:
        self.manifest.started.pop(_stem(name, index), None)
        self.manifest.started[_stem(name, index)] = on_one_line(self._ledgers[name].planned[index].asm)
        self.save()

    def add(self, name: str, index: int, groups: Sequence[Group], origin: Origin) -> None:
        self._write(self._free_part(_stem(name, index)), groups, origin)
        self._ledgers[name].recorded[index] = [replace(group, origin=origin) for group in groups]
        del self.manifest.started[_stem(name, index)]
        self._count(name)

    def finish(self, name: str, failures: list[str]) -> None:
        """After all of its groups were tried. Those that neither finished nor failed are absent."""
        entry, ledger = self.manifest.files[name], self._ledgers[name]
        entry.absent, entry.failures = len(ledger.pending) - len(failures), failures
        if ledger.recorded and not failures:
            self._account(name, self._write(self.folder / name, *_joined(ledger.groups)))
        self.save()
        if entry.checksum:
            self._remove_parts(name)

    def save(self) -> None:
        if self._is_ours and (text := self.manifest.render()) != self._saved:
            write_atomically(self.folder / MANIFEST, text)
            self._saved = text

    def _claim(self) -> None:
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

    def _reopen(self, name: str) -> None:
        """In one rename, so that the file's groups are on the disk exactly once at every instant."""
        self._remove_parts(name)
        part = self._free_part(f"{Path(name).stem}.{_EARLIER}")
        try:
            part.parent.mkdir(exist_ok=True)
            (self.folder / name).rename(part)
        except OSError as error:
            raise VcvtError(f"cannot write {part}: {error.strerror}") from None

    def _take_lock(self) -> None:
        """On the folder itself, so that there is no lock file, and the lock ends with the process."""
        try:
            self._lock = os.open(self.folder, os.O_RDONLY)
        except OSError as error:
            raise VcvtError(f"cannot read {self.folder}: {error.strerror}") from None
        with suppress(OSError):  # some network file systems have no locks
            if not lock_descriptor(self._lock, blocking=False):
                raise VcvtError(f"another capture is writing to {self.folder}")

    def _require_empty(self) -> None:
        if any(self.folder.glob(f"{CARD_PREFIX}*/{MANIFEST}")):
            advice = f"add {option('device', 'all')}, or name a new folder"
            raise VcvtError(f"{self.folder} holds the captures of a node; {advice}")
        if contents(self.folder):
            raise VcvtError(
                f"{self.folder} is not empty, and has no usable {MANIFEST}; name a new or empty folder"
            )

    def _parts(self, name: str) -> list[Path]:
        pattern = re.compile(rf"{re.escape(Path(name).stem)}\.(\d+|{_EARLIER})(-\d+)?\.yaml")
        return sorted(path for path in (self.folder / UNFINISHED).glob("*") if pattern.fullmatch(path.name))

    def _free_part(self, stem: str) -> Path:
        """Under another plan, another group may have had this index."""
        names = chain([stem], (f"{stem}-{turn}" for turn in count(2)))
        paths = (self.folder / UNFINISHED / f"{name}.yaml" for name in names)
        return next(path for path in paths if not os.path.lexists(path))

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
        entry, ledger = self.manifest.files[name], self._ledgers[name]
        entry.finished = len(ledger.recorded)
        entry.unstable = sum(bool(group.unstable_inputs) for group in ledger.groups)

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
        _remove(self._parts(name))
        with suppress(OSError):
            (self.folder / UNFINISHED).rmdir()


def contents(folder: Path) -> list[str]:
    """Without what an empty folder may hold too."""
    return [name for name in os.listdir(folder) if name[0] != "." and name != "lost+found"]


def _stem(name: str, index: int) -> str:
    return f"{Path(name).stem}.{index:04}"


def _remove(paths: Iterable[Path]) -> None:
    for path in paths:
        with suppress(OSError):  # a leftover does no harm
            path.unlink()


def _with_agreement(origin: Origin, groups: Sequence[Group]) -> Origin:
    provenance = origin.provenance or {}
    agreed = "no" if any(group.unstable_inputs for group in groups) else "yes"
    return replace(origin, provenance={**provenance, "run": {**provenance["run"], "runs_agreed": agreed}})


def _joined(groups: list[Group]) -> tuple[list[Group], Origin]:
    """A group that was recorded on another day, or with other software, keeps its own origin."""
    origins = [_with_agreement(group.origin, []) for group in groups if group.origin]
    common = origins[Counter(map(origins.index, origins)).most_common(1)[0][0]]
    pairs = zip(groups, origins, strict=True)
    return [replace(group, origin=None if origin == common else origin) for group, origin in pairs], common
