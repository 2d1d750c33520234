"""A capture from start to end, and its dry run."""

import time
from contextlib import closing
from dataclasses import replace

from vcvt.isa import CDNA
from vcvt.text import option
from vcvt_runner.capturing.folder import choose_folder, manifest_for
from vcvt_runner.capturing.groups import Recording
from vcvt_runner.capturing.observer import Observer, build_blocks, device_blocks, plan_blocks, resuming_blocks
from vcvt_runner.capturing.preparing import (
    CaptureRequest,
    NoCompilerError,
    Warn,
    compile_kernels,
    resolve,
    schedule_for,
)
from vcvt_runner.capturing.provenance import make_origin, simulation_sign
from vcvt_runner.capturing.results import CaptureResult, DryRunResult
from vcvt_runner.devices import Chip, choose, find_chip
from vcvt_runner.errors import DeviceError, ModeError, NoDeviceError
from vcvt_runner.kernels import Build, Kernels
from vcvt_runner.recording import Launcher, run_self_test, self_test_group
from vcvt_vectors.store import CaptureFolder, write_atomically


def rehearse(request: CaptureRequest, warn: Warn) -> DryRunResult:
    """It touches a GPU only to learn its name, where the request gives none."""
    request, devices = resolve(request, warn), []
    if request.arch is not None:
        chip = find_chip(request.arch, request.like)
    else:
        try:
            runtime, device, chip = choose(request.device, None, request.like)
        except NoDeviceError as error:
            advice = [*error.advice, f"to plan without a GPU, add {option('arch')}"]
            raise NoDeviceError(str(error), advice) from None
        devices.append((device, simulation_sign(runtime, device)))
    schedule, build = schedule_for(request, chip), None
    try:
        _, build = compile_kernels(request, schedule, lambda code: None, warn)
    except NoCompilerError as error:
        if request.save_code or request.compiler:
            raise
        warn(f"nothing was compiled: {error}")
    if build and request.save_code:
        write_atomically(request.save_code, build.module.data)
    return DryRunResult(devices, [(schedule, build)])


def capture_card(request: CaptureRequest, observer: Observer) -> CaptureResult:
    began = time.monotonic()
    request = resolve(request, observer.warn)
    runtime, device, chip = choose(request.device, request.arch, request.like)
    schedule, simulation = schedule_for(request, chip), simulation_sign(runtime, device)
    kind = "simulator" if simulation else "silicon"
    observer.announce(device_blocks(device, simulation))
    folder = choose_folder(request.folder, schedule, device, kind)
    with closing(CaptureFolder(folder, chip.target)) as journal:
        earlier = journal.earlier()
        manifest = manifest_for(folder, earlier, schedule, device, kind, request.identify)
        is_new_plan = manifest.plan != schedule.hash
        journal.adopt(manifest, schedule.files, schedule.hash)
        result = CaptureResult(folder, journal.manifest, chip.target is not None)
        if journal.manifest.is_whole:
            journal.begin()  # it may have been killed between its last file and the manifest
            return result
        observer.announce(plan_blocks(schedule))
        launcher = Launcher(runtime)
        try:
            kernels, build = compile_kernels(request, schedule, runtime.load, observer.warn)
            observer.announce(build_blocks(build))
            self_test = _self_test(launcher, kernels, build, chip, request.despite_self_test)
        except DeviceError as error:
            advice = ["run it again; if it fails again, " + _other_kernels(request, chip)]
            raise NoDeviceError(f"the GPU cannot run the kernels: {error}", advice) from None
        run = {"capture": journal.manifest.id, "self_test": self_test}
        origin = make_origin(runtime, device, build, run, request.identify)
        if origin.kind != kind:
            raise NoDeviceError(f"a simulator came to light once the kernels ran: {origin.simulator}")
        if earlier:
            observer.announce(resuming_blocks([journal.manifest], is_new_plan))
        recording = Recording(schedule, journal, launcher, kernels, build, origin)
        recording.run(observer.progress)
    return replace(result, seconds=time.monotonic() - began, sweep_seconds=recording.sweep_seconds)


def _other_kernels(request: CaptureRequest, chip: Chip) -> str:
    if request.code_object:
        return f"leave out {option('code_object')}, so that this machine compiles the kernels"
    if chip.target is None:
        return "see whether nvidia-smi reports a fault"
    return f"try another compiler with {option('compiler', 'PATH')}"


def _self_test(launcher: Launcher, kernels: Kernels, build: Build, chip: Chip, despite: bool) -> str:
    group = self_test_group(chip)
    if group.asm in build.absent:
        return "its instruction is absent"
    try:
        result = run_self_test(launcher, kernels[group.asm], group)
    except ModeError as error:  # each group will say so for itself
        return str(error)
    if not (result.has_passed or chip.like or despite):
        is_cdna = chip.target is not None and chip.target.family is CDNA
        driver = ", or its driver may have set F8_MODE the other way" if is_cdna else ""
        raise NoDeviceError(
            result.failure_text(chip.name),
            [
                f"the chip may be faulty, or not what it says{driver}",
                f"to record it as it is, add {option('despite_self_test', True)}",
            ],
        )
    return result.text
