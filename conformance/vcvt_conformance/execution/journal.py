"""The journal of a check or a diff, from which a killed run resumes.

Its first line names the job. Each later line is a CRC, then a series' number, how many of its shards and
inputs are done, and their total. A line holds all of its series so far, so any line may be lost, at the
cost of doing some shards again, and only the latest of each series needs keeping.
"""

import json
import os
import time
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from vcvt.errors import VcvtError, quoted
from vcvt_conformance.execution.runner import Place, Series
from vcvt_vectors.store import write_atomically

_NAME, _VERSION = "vcvt-journal", 1
_INTERVAL = 0.25  # seconds between saves, unless saving would then take over a fiftieth of the time
_SLACK = 1 << 16  # bytes of outdated lines that are always tolerated
_LONGEST_HEADER = 1 << 20
MAX_JOURNAL_BYTES = 512 << 20


class Journal:
    """It holds a lock on its file, which stays empty until a shard is done."""

    def __init__(self, path: Path, job: Mapping[str, str]) -> None:
        """Each key of `job` names something, for a message, that must not change between runs."""
        self.path, self._job = path, dict(job)
        self._header = json.dumps({"schema": f"{_NAME}/{_VERSION}", "job": self._job}).encode() + b"\n"
        self._lines: dict[int, bytes] = {}
        self._places: list[Place] = []
        self._due = 0.0
        self._whole: int | None = None  # where a torn line starts, until something is saved over it
        with self._reporting():
            path.parent.mkdir(parents=True, exist_ok=True)
            self._file = self._locked()
            try:
                self._read()
            except BaseException:
                self._file.close()
                raise

    @property
    def shards(self) -> int:
        return sum(_record(line)[1] for line in self._lines.values())

    @property
    def inputs(self) -> int:
        return sum(_record(line)[2] for line in self._lines.values())

    def resume(self, series: Series) -> Place:
        """A job's series come in the same order on every run."""
        place = Place(series)
        if line := self._lines.get(len(self._places)):
            _, place.shards, place.inputs, saved = _record(line)
            series.restore(saved)
        self._places.append(place)
        return place

    def save_if_due(self) -> None:
        if (began := time.monotonic()) >= self._due:
            self._save()
            self._due = began + max(_INTERVAL, 50 * (time.monotonic() - began))

    def close(self) -> None:
        with self._reporting(), self._file:
            self._save()

    def _save(self) -> None:
        added = []
        for number, place in enumerate(self._places):
            if place.unsaved:
                record = [number, place.shards, place.inputs, place.series.saved()]
                self._lines[number] = self._line(json.dumps(record, separators=(",", ":")).encode())
                added.append(self._lines[number])
                place.unsaved = False
        if not added:
            return
        with self._reporting():
            if self._whole is not None:
                self._file.truncate(self._whole)
                self._whole = None
            size = self._file.seek(0, os.SEEK_END)
            if size > _SLACK + 2 * sum(map(len, self._lines.values())):
                write_atomically(self.path, self._header + b"".join(self._lines.values()))
                with self._file:
                    self._file = self._locked()
            else:
                self._file.write(b"".join(added if size else [self._header, *added]))
                self._file.flush()

    def _line(self, record: bytes) -> bytes:
        return b"%08x %b\n" % (zlib.crc32(self._header + record), record)

    def _locked(self) -> BinaryIO:
        from filelock import lock_descriptor  # slow to import, and most runs keep no journal

        if self.path.exists() and not self.path.is_file():
            raise VcvtError(f"{self.path} is not a plain file, so it cannot be a journal")
        file = self.path.open("a+b")
        try:
            is_ours = lock_descriptor(file.fileno(), blocking=False)
            is_ours &= os.path.samestat(os.fstat(file.fileno()), self.path.stat())  # else just rewritten
        except OSError:
            is_ours = True  # some network file systems have no locks
        if not is_ours:
            file.close()
            raise VcvtError(f"another run is writing to {self.path}; wait for it, or name another journal")
        return file

    def _read(self) -> None:
        self._file.seek(0)
        header = self._file.readline(_LONGEST_HEADER)
        if not self._header.startswith(header) or 0 < len(header) < len(f'{{"schema": "{_NAME}'):
            raise unusable_journal(self.path, self._unlike(header))
        if os.fstat(self._file.fileno()).st_size > MAX_JOURNAL_BYTES:
            raise unusable_journal(self.path, f"is over a journal's limit of {MAX_JOURNAL_BYTES >> 20} MiB")
        whole = len(header) if header == self._header else 0
        for line in self._file:
            if line == self._line(line[9:-1]):
                self._lines[_record(line)[0]] = line
            whole += len(line) if line.endswith(b"\n") else 0
        self._whole = whole

    def _unlike(self, header: bytes) -> str:
        with suppress(ValueError, LookupError, TypeError, AttributeError, RecursionError):
            document = json.loads(header)
            name, version = document["schema"].split("/")
            if name == _NAME and version != str(_VERSION):
                return f"is a journal of version {quoted(version)}, and this vcvt reads version {_VERSION}"
            changed = [key for key, value in self._job.items() if document["job"].get(key) != value]
            changed.sort(key=lambda key: key not in document["job"])  # another vcvt has other keys too
            if name == _NAME and changed:
                return f"is the journal of another job, which differs in {changed[0]}"
        return "is not a journal of vcvt's"

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise VcvtError(f"cannot keep the journal {self.path}: {error.strerror}") from None


def unusable_journal(path: Path, why: str) -> VcvtError:
    return VcvtError(f"{path} {why}. It was left as it is; name another file, or remove it")


def _record(line: bytes) -> tuple[int, int, int, object]:
    number, shards, inputs, saved = json.loads(line[9:])
    return number, shards, inputs, saved
