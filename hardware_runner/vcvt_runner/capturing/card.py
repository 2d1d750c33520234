"""A capture from start to end, and its dry run."""

import time
from contextlib import closing
from dataclasses import replace

from vcvt.text import option
from vcvt_runner.capturing.folder import choose_folder, manifest_for
from vcvt_runner.capturing.groups import Recording
from vcvt_runner.capturing.guard import check_rewriting, require_no_rewriting
from vcvt_runner.capturing.observer import Observer, device_block, resuming_blocks
from vcvt_runner.capturing.preparing import CaptureRequest, NoCompilerError, compile_kernels, schedule_for
from vcvt_runner.capturing.provenance import make_origin
from vcvt_runner.capturing.results import CaptureResult, DryRunResult
from vcvt_runner.devices import Chip, Gpus, choose, find_chip
from vcvt_runner.errors import DeviceError, ModeError, NoDeviceError
from vcvt_runner.kernels import Build
from vcvt_runner.recording import Launcher, run_self_test, self_test_group
from vcvt_vectors.store import CaptureFolder, write_atomically


def rehearse(request: CaptureRequest, node: Gpus | None, observer: Observer) -> DryRunResult:
    """It touches a GPU only to learn its name, where neither the request nor `node` gives one."""
    try:
        gpus = node or Gpus(
            [] if request.arch is not None else [choose(request.device, None, request.like)], []
        )
    except NoDeviceError as error:
        advice = [*error.advice, f"to list and compile the tests without a GPU, add {option('arch')}"]
        raise NoDeviceError(str(error), advice) from None
    plans = []
    for chip in gpus.chips if request.arch is None else [find_chip(request.arch, request.like)]:
        schedule, build = schedule_for(request, chip), None
        try:
            build = compile_kernels(request, schedule, replace(observer, on_notice=None))
        except NoCompilerError as error:
            if request.save_code or request.compiler:
                raise
            observer.warn(f"nothing was compiled: {error}; {error.advice[-1]}")
        if build and request.save_code:
            write_atomically(request.save_code, build.module.data)
        plans.append((schedule, build))
    return DryRunResult([each.device for each in gpus.usable], plans)


def capture_card(request: CaptureRequest, observer: Observer) -> CaptureResult:
    began = time.monotonic()
    runtime, device, chip = choose(request.device, request.arch, request.like)
    schedule = schedule_for(request, chip)
    observer.announce([device_block(device)])
    folder = choose_folder(request.folder, schedule, device)
    with closing(CaptureFolder(folder, chip.target)) as writer:
        earlier = writer.earlier()
        manifest = manifest_for(folder, earlier, schedule, device, request.identify)
        is_new_plan = manifest.plan != schedule.hash
        writer.adopt(manifest, schedule.files, schedule.hash)
        result = CaptureResult(folder, manifest, chip.target is not None)
        if manifest.is_whole:
            writer.begin()  # it may have been killed between its last file and the manifest
            return result
        require_no_rewriting(chip)
        launcher = Launcher(runtime)
        try:
            build = compile_kernels(request, schedule, observer, runtime.load)
            run = {
                "capture": manifest.id,
                "self_test": _self_test(launcher, build, chip, request.despite_self_test),
                **({"rewriting": check_rewriting(launcher, build, chip)} if chip.target else {}),
            }
        except DeviceError as error:
            advice = ["run it again; if it fails again, " + _other_kernels(request, chip)]
            raise NoDeviceError(f"the GPU cannot run the kernels: {error}", advice) from None
        origin = make_origin(runtime, device, build, run, request.identify)
        if origin.kind != device.kind:
            raise NoDeviceError(
                f"the device turned out to be a simulator once the kernels ran: {origin.simulator}"
            )
        if earlier:
            observer.announce(resuming_blocks([manifest], is_new_plan))
        recording = Recording(schedule, writer, launcher, build, origin)
        recording.run(observer.progress)
    return replace(result, seconds=time.monotonic() - began, sweep_seconds=recording.sweep_seconds)


def _other_kernels(request: CaptureRequest, chip: Chip) -> str:
    if request.code_object:
        return f"leave out {option('code_object')}, so that this machine compiles the kernels"
    if chip.target is None:
        return "see whether nvidia-smi reports a fault"
    return f"try another compiler with {option('compiler', 'PATH')}"


def _self_test(launcher: Launcher, build: Build, chip: Chip, despite: bool) -> str:
    group = self_test_group(chip)
    if group.asm in build.absent:
        return "its instruction is absent"
    try:
        result = run_self_test(launcher, group)
    except ModeError as error:  # each group will say so for itself
        return str(error)
    if not (result.has_passed or chip.like or despite):
        is_swapped = chip.target is not None and result.is_of_other_format
        driver = ", or its driver may have set F8_MODE the other way" if is_swapped else ""
        raise NoDeviceError(
            result.failure_text(chip.name),
            [
                f"the chip may be faulty, or not what it says{driver}",
                f"to record it as it is, add {option('despite_self_test', True)}",
            ],
        )
    return result.text
