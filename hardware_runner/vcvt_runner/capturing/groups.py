"""Records a schedule's unfinished groups into the capture's folder."""

import time
from collections import Counter, defaultdict
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace

from vcvt.errors import VcvtError
from vcvt.text import on_one_line
from vcvt_runner.capturing.schedule import Schedule, group_seconds
from vcvt_runner.errors import DeviceError, ModeError, StoppedError
from vcvt_runner.kernels import Build
from vcvt_runner.recording import Launcher, record_block, record_cases, record_sweep
from vcvt_vectors.format import Group, Origin
from vcvt_vectors.store import CaptureFolder


@dataclass(frozen=True)
class Recording:
    schedule: Schedule
    writer: CaptureFolder
    launcher: Launcher
    build: Build
    origin: Origin
    sweep_seconds: list[float] = field(default_factory=list)  # of each sweep of 2^32 inputs

    def run(self, progress: Callable[[int, int], None]) -> None:
        self.writer.begin()
        try:
            self._record_pending(progress)
        except (KeyboardInterrupt, VcvtError) as error:
            with suppress(VcvtError):  # the finished groups count even if the manifest lags
                self.writer.save()
            manifest = self.writer.manifest
            done = f"{manifest.total('finished'):,} of {manifest.total('planned'):,} groups"
            advice = f"{done} are safe in {self.writer.folder}, and the same command resumes"
            raise StoppedError(str(error) or "interrupted", advice) from None

    def _record_pending(self, progress: Callable[[int, int], None]) -> None:
        writer = self.writer
        pending = [(name, index, self.schedule.files[name][index]) for name, index in writer.pending()]
        left, failures = Counter(name for name, _, _ in pending), defaultdict[str, list[str]](list)
        for name, entry in writer.manifest.files.items():
            if not (left[name] or entry.is_whole):  # only its joining is left
                writer.finish(name, [])
        total, done = sum(group_seconds(group) for _, _, group in pending), 0.0
        for name, index, group in pending:
            if reason := self.build.absent.get(group.asm):
                writer.manifest.absent[group.asm] = reason
            else:
                writer.start(name, index)
                try:
                    writer.add(name, index, self._record(group), self.origin)
                except ModeError as error:
                    failures[name].append(f"{on_one_line(group.asm)}: {error}")
                except DeviceError as error:
                    raise DeviceError(f"{error}, at {on_one_line(group.asm)!r}") from None
            left[name] -= 1
            if not left[name]:
                writer.finish(name, failures[name])
            done += group_seconds(group)
            progress(round(1000 * done / total), 1000)

    def _record(self, group: Group) -> list[Group]:
        began = time.perf_counter()
        if group.sweep is None:
            groups = [record_cases(self.launcher, group)]
        elif self.schedule.scope == "refine":
            groups = record_block(self.launcher, group, group.sweep)
        else:
            groups = [record_sweep(self.launcher, group, group.sweep)]
        if group.sweep and group.sweep.size == 1 << 32:
            self.sweep_seconds.append(time.perf_counter() - began)
        code = self.build.forms[group.asm]  # PTX has none, and no MODE
        return [replace(each, code=code, mode_seen=each.mode_seen if code else None) for each in groups]
