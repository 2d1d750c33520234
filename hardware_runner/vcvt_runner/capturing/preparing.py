"""From a request to a schedule and its compiled kernels."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

from vcvt.errors import VcvtError
from vcvt.isa import Target
from vcvt.text import counted, option
from vcvt_runner.capturing.observer import Observer, Warn, build_blocks, plan_blocks
from vcvt_runner.capturing.refine import MAX_BLOCKS, Refinement, read_refinement, refined_schedule
from vcvt_runner.capturing.schedule import Schedule, make_schedule
from vcvt_runner.devices import INSTALL_ADVICE, Chip, chip_name
from vcvt_runner.errors import CompileError, DeviceError, NoDeviceError
from vcvt_runner.kernels import (
    Build,
    UnavailableError,
    build,
    find_compilers,
    kernels_for,
    read_build,
    save_command,
    shared,
)
from vcvt_runner.recording import rewriting_test_group, self_test_group

_Load = Callable[[bytes], None]


@dataclass(frozen=True)
class CaptureRequest:
    """The arguments of `capture`, once they are checked."""

    folder: Path | None = None
    device: int | None = None
    arch: str | None = None
    like: Target | None = None
    quick: bool = False
    only: tuple[str, ...] = ()
    refine: Path | None = None
    compiler: str | None = None
    save_code: Path | None = None
    code_object: Path | None = None
    identify: bool = False
    despite_self_test: bool = False
    compiled: Path | None = None  # a private folder in which the cards of a node share their kernels
    refinement: Refinement | None = None  # what `resolve` read from `refine`


class NoCompilerError(NoDeviceError):
    """None is installed, as opposed to none working."""


def resolve(request: CaptureRequest, warn: Warn) -> CaptureRequest:
    """Refuses options that clash, and takes those that a check's JSON implies."""
    if request.compiler is not None and request.code_object:
        raise VcvtError(f"{option('code_object')} needs no {option('compiler')}; give one of them")
    if request.refine is None:
        return request
    if request.quick or request.only:
        raise VcvtError(
            f"{option('refine')} takes its blocks from the check, "
            f"so it goes with neither {option('quick')} nor {option('only')}"
        )
    refinement = read_refinement(request.refine)
    if request.arch is not None and chip_name(request.arch) != refinement.chip:
        raise VcvtError(
            f"{request.refine} is a check of {refinement.chip}, which {option('arch')} contradicts"
        )
    if request.like not in (None, refinement.like):
        reason = f"{request.refine} is a check against the model of {refinement.like.name}"
        warn(f"{option('like')} has no effect: {reason}")
    if refinement.left_out:
        blocks = counted(refinement.left_out, "block")
        warn(f"this leaves {blocks} over the limit of {MAX_BLOCKS} for another check")
    folder = request.folder or refinement.folder
    request = replace(request, arch=refinement.chip, like=refinement.like, folder=folder)
    # The capture itself has passed the self-test, or was told to go on.
    return replace(request, despite_self_test=True, refinement=refinement)


def schedule_for(request: CaptureRequest, chip: Chip) -> Schedule:
    if request.refinement:
        return refined_schedule(request.refinement, chip)
    return make_schedule(chip, request.quick, request.only)


def compile_kernels(
    request: CaptureRequest, schedule: Schedule, observer: Observer, load: _Load = lambda code: None
) -> Build:
    if (own := schedule.chip.own) and schedule.chip.like and not request.refinement:
        observer.warn(f"vcvt now has tests for {own.name} itself; to run them, leave out {option('like')}")
    observer.announce(plan_blocks(schedule))
    built = _build(request, schedule, load, observer.warn)
    observer.announce(build_blocks(built))
    return built


def _build(request: CaptureRequest, schedule: Schedule, load: _Load, warn: Warn) -> Build:
    """The first compiler whose output is right and loads is the one used."""
    chip = schedule.chip
    kernels = kernels_for(filter(None, [self_test_group(chip), rewriting_test_group(chip), *schedule.groups]))
    if request.code_object:
        built = read_build(request.code_object, kernels, chip)
        load(built.module.data)
        return built
    failures, unavailable = [], []
    for turn, compiler in enumerate(find_compilers(chip, request.compiler)):
        try:
            used = shared(compiler, request.compiled / str(turn)) if request.compiled else compiler
            built = build(kernels, chip, used)
            load(built.module.data)
        except UnavailableError as error:
            unavailable.append(f"{compiler.name}: {error}")
        except (CompileError, DeviceError) as error:
            failures.append(f"{compiler.name}: {error}")
        else:
            for failure in failures:
                warn(f"{failure}; {compiler.name} was used instead")
            return built
    advice = [*unavailable, *failures, _compiler_advice(chip, request.compiler)]
    if failures:
        raise NoDeviceError(f"no compiler gave kernels that {chip.name} can run", advice)
    raise NoCompilerError(f"no compiler for {chip.name} is installed", advice)


def _compiler_advice(chip: Chip, choice: str | None) -> str:
    if chip.target is None:
        return INSTALL_ADVICE
    first = "install ROCm's hipRTC, or clang and lld 22"
    if choice:
        first = f"leave out {option('compiler')}, to try them all"
    return f"{first}; or on another machine run `{save_command(chip)}`, for {option('code_object', 'FILE')}"
