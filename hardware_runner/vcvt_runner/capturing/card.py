"""A capture from start to end, and its rehearsal."""

import time
from contextlib import closing
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Protocol

from vcvt.isa import CDNA
from vcvt_runner.capturing.folder import choose_folder, manifest_for
from vcvt_runner.capturing.groups import Recording
from vcvt_runner.capturing.preparing import NoCompilerError, compile_kernels, schedule_for, settle
from vcvt_runner.capturing.provenance import make_origin, simulation_sign
from vcvt_runner.capturing.request import CaptureRequest
from vcvt_runner.capturing.schedule import Schedule
from vcvt_runner.devices import Chip, Device, choose, find_chip
from vcvt_runner.errors import DeviceError, ModeError, NoDeviceError
from vcvt_runner.kernels import Build, Kernels
from vcvt_runner.recording import Launcher, run_self_test, self_test_group
from vcvt_vectors.store import CaptureFolder, Manifest, write_atomically


class Observer(Protocol):
    def warn(self, message: str) -> None: ...

    def chose(self, device: Device, simulation: str | None) -> None: ...

    def planned(self, schedule: Schedule) -> None: ...

    def built(self, build: Build) -> None: ...

    def resumed(self, manifest: Manifest, is_new_plan: bool) -> None: ...

    def advanced(self, done: int, total: int) -> None: ...


@dataclass(frozen=True)
class CaptureResult:
    folder: Path
    manifest: Manifest
    has_model: bool
    seconds: float | None = None  # None where there was nothing left to do
    sweep_seconds: list[float] = field(default_factory=list)  # of each sweep of 2^32 inputs


def rehearse(request: CaptureRequest, save_code: Path | None, observer: Observer) -> None:
    """It touches a GPU only to learn its name, where the request gives none."""
    request = settle(request, observer.warn)
    if request.arch is not None:
        chip = find_chip(request.arch, request.like)
    else:
        try:
            runtime, device, chip = choose(request.device, None, request.like)
        except NoDeviceError as error:
            raise NoDeviceError(str(error), [*error.advice, "to plan without a GPU, add --arch"]) from None
        observer.chose(device, simulation_sign(runtime, device))
    schedule = schedule_for(request, chip)
    observer.planned(schedule)
    try:
        _, build = compile_kernels(request, schedule, lambda code: None, observer.warn)
    except NoCompilerError as error:
        if save_code or request.compiler:
            raise
        observer.warn(f"nothing was compiled: {error}")
        return
    observer.built(build)
    if save_code:
        write_atomically(save_code, build.module.data)


def capture_card(request: CaptureRequest, observer: Observer) -> CaptureResult:
    began = time.monotonic()
    request = settle(request, observer.warn)
    runtime, device, chip = choose(request.device, request.arch, request.like)
    schedule, simulation = schedule_for(request, chip), simulation_sign(runtime, device)
    kind = "simulator" if simulation else "silicon"
    observer.chose(device, simulation)
    folder = choose_folder(request.folder, schedule, device, kind)
    with closing(CaptureFolder(folder, chip.target)) as journal:
        earlier = journal.earlier()
        manifest = manifest_for(folder, earlier, schedule, device, kind, request.identify)
        is_new_plan = manifest.plan != schedule.hash
        journal.adopt(manifest, schedule.files, schedule.hash)
        outcome = CaptureResult(folder, journal.manifest, chip.target is not None)
        if journal.manifest.is_whole:
            journal.begin()  # it may have been killed between its last file and the manifest
            return outcome
        observer.planned(schedule)
        launcher = Launcher(runtime)
        try:
            kernels, build = compile_kernels(request, schedule, runtime.load, observer.warn)
            observer.built(build)
            self_test = _self_test(launcher, kernels, build, chip, request.despite_self_test)
        except DeviceError as error:
            advice = ["run it again; if it fails again, " + _other_kernels(request, chip)]
            raise NoDeviceError(f"the GPU cannot run the kernels: {error}", advice) from None
        run = {"capture": journal.manifest.id, "self_test": self_test}
        origin = make_origin(runtime, device, build, run, request.identify)
        if origin.kind != kind:
            raise NoDeviceError(f"a simulator came to light once the kernels ran: {origin.simulator}")
        if earlier:
            observer.resumed(journal.manifest, is_new_plan)
        recording = Recording(schedule, journal, launcher, kernels, build, origin)
        recording.run(observer.advanced)
    return replace(outcome, seconds=time.monotonic() - began, sweep_seconds=recording.sweep_seconds)


def _other_kernels(request: CaptureRequest, chip: Chip) -> str:
    if request.code_object:
        return "leave out --code-object, so that this machine compiles the kernels"
    if chip.target is None:
        return "see whether nvidia-smi reports a fault"
    return "try another compiler with --compiler PATH"


def _self_test(launcher: Launcher, kernels: Kernels, build: Build, chip: Chip, despite: bool) -> str:
    group = self_test_group(chip)
    if group.asm in build.absent:
        return "its instruction is absent"
    try:
        result = run_self_test(launcher, kernels[group.asm], group)
    except ModeError as error:  # each group will say so for itself
        return str(error)
    if result.got != result.expected and not chip.like and not despite:
        is_cdna = chip.target is not None and chip.target.family is CDNA
        driver = ", or its driver may have set F8_MODE the other way" if is_cdna else ""
        raise NoDeviceError(
            f"the self-test failed on {chip.name}: {result.text}",
            [
                f"the chip may be faulty, or not what it says{driver}",
                "to record it as it is, add --despite-self-test",
            ],
        )
    return result.text
