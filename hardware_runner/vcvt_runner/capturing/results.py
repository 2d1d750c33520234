"""What one card's capture gives back, and what a dry run does."""

import os
import shlex
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from vcvt.document import Block, Lines, Strong, Text
from vcvt.result import Result, Status
from vcvt.text import counted
from vcvt_runner.capturing.observer import build_blocks, device_block, plan_blocks
from vcvt_runner.capturing.schedule import Schedule
from vcvt_runner.devices import Device
from vcvt_runner.kernels import Build
from vcvt_vectors.store import Manifest


@dataclass(frozen=True, repr=False)
class RecordedFolder:
    """A capture's folder after a run. Its counts are of groups."""

    folder: Path
    manifest: Manifest

    @property
    def arch(self) -> str:
        return self.manifest.arch

    @property
    def kind(self) -> str:
        """Its label: silicon or simulator."""
        return self.manifest.kind

    @property
    def planned(self) -> int:
        """Without the forms that the chip lacks."""
        return self.manifest.recordable

    @property
    def finished(self) -> int:
        return self.manifest.total("finished")

    @property
    def unstable(self) -> int:
        return self.manifest.total("unstable")

    @property
    def failures(self) -> list[str]:
        """Why each group that was tried could not be recorded."""
        return [f"{name}: {why}" for name, entry in self.manifest.files.items() for why in entry.failures]

    def to_json(self) -> dict[str, Any]:
        keys = ("arch", "kind", "planned", "finished", "unstable", "failures")
        return {"folder": str(self.folder), **{key: getattr(self, key) for key in keys}}


@dataclass(frozen=True, repr=False)
class CaptureResult(RecordedFolder, Result):
    """It passes if every group is recorded and stable. Only a check compares them with the model."""

    has_model: bool
    seconds: float | None = None  # None where there was nothing left to do
    sweep_seconds: list[float] = field(default_factory=list)  # of each sweep of 2^32 inputs

    @property
    def status(self) -> Status:
        return Status.INCOMPLETE if self.failures or self.unstable else Status.PASS

    def problems(self) -> Iterator[str]:
        if self.failures:
            groups = counted(len(self.failures), "group")
            yield f"{groups} could not be recorded; the same command tries again"
        if self.unstable:
            yield (
                "the device gave two different results for the same input in "
                f"{counted(self.unstable, 'group')}; those inputs are marked unstable, and no check counts "
                "them"
            )

    def to_json(self) -> dict[str, Any]:
        return {"status": self.status.value, **super().to_json(), "seconds": self.seconds}

    def summary(self) -> Iterator[Block]:
        lines: list[Text] = [Strong(f"Incomplete: {each}", self.status.tone) for each in self.problems()]
        if self.seconds is None:
            lines.append(f"{self.folder} already holds this capture, and was left as it is.")
        else:
            groups = counted(self.finished, "group")
            lines.append(f"{self.folder}: {groups}, labelled {self.kind} ({self.seconds:.1f} s)")
        if times := sorted(self.sweep_seconds):
            took = f"{times[0]:.3f} to {times[-1]:.3f} s"
            lines.append(f"A sweep of 2^32 inputs, run twice and read out, took {took}")
        whole = shell_path(self.folder.parent if self.manifest.refines else self.folder)
        yield Lines([*lines, f"Next: vcvt {'check' if self.has_model else 'vectors validate'} {whole}"])


@dataclass(frozen=True, repr=False)
class DryRunResult(Result):
    """A dry run that returns has passed, even where there is no compiler to try."""

    devices: list[Device]
    plans: list[tuple[Schedule, Build | None]]  # one for each kind of chip

    @property
    def status(self) -> Status:
        return Status.PASS

    def to_json(self) -> dict[str, Any]:
        plans = [
            {
                "arch": schedule.chip.name,
                "like": schedule.chip.like,
                "scope": schedule.scope,
                **schedule.extent(*schedule.files)._asdict(),
                "compiler": build.compiler if build else None,
            }
            for schedule, build in self.plans
        ]
        return {"status": self.status.value, "plans": plans}

    def summary(self) -> Iterator[Block]:
        yield from map(device_block, self.devices)
        for schedule, build in self.plans:
            yield from plan_blocks(schedule)
            yield from build_blocks(build) if build else ()


def shell_path(path: Path) -> str:
    """So that no command takes it for an option."""
    return shlex.quote(os.path.join(os.curdir, path) if str(path).startswith("-") else str(path))
