"""`capture`: it checks its arguments, and then runs one card, a node or a dry run."""

import os
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from numbers import Integral
from pathlib import Path

from vcvt.arguments import (
    PathName,
    as_path,
    as_seconds,
    check_callbacks,
    check_switches,
    one_or_several,
    optional_path,
)
from vcvt.errors import VcvtError, quoted, warn_caller
from vcvt.isa import find_target
from vcvt.result import Summarised
from vcvt.text import option
from vcvt_runner.capturing import (
    CaptureRequest,
    CaptureResult,
    DryRunResult,
    Observer,
    capture_card,
    rehearse,
    resolve,
)
from vcvt_runner.errors import NoDeviceError
from vcvt_runner.node import NodeResult, capture_node, find_gpus, on_checked_card
from vcvt_vectors.store import require_output

__all__ = ["capture"]

_ALL = "all"
_DEFAULT_TIMEOUT = 300.0
_MOST_FAILURES = 10  # that get a warning each


def capture(
    output: PathName | None = None,
    *,
    device: int | str | None = None,
    arch: str | None = None,
    like: str | None = None,
    quick: bool = False,
    only: str | Iterable[str] | None = None,
    refine: PathName | None = None,
    dry_run: bool = False,
    compiler: PathName | None = None,
    save_code: PathName | None = None,
    code_object: PathName | None = None,
    identify: bool = False,
    despite_self_test: bool = False,
    timeout: float | None = None,
    announce: Callable[[Summarised], object] | None = None,
    progress: Callable[[int, int], object] | None = None,
) -> CaptureResult | NodeResult | DryRunResult:
    """Records vectors on a GPU into the folder `output`, or resumes the capture that is there.

    The arguments are the options of `vcvt capture`. `device` is a GPU's number, or "all" for a NodeResult.
    `announce`, such as `print`, is told the device, the plan and the compiler before anything is recorded.

    It raises NoDeviceError if no GPU is usable, and StoppedError if one card's capture ends early.
    """
    if sys.platform == "win32":
        raise NoDeviceError("no usable GPU: the runner needs Linux, as hip-python does")
    check_switches(quick=quick, dry_run=dry_run, identify=identify, despite_self_test=despite_self_test)
    check_callbacks(announce=announce, progress=progress)
    every_gpu = isinstance(device, str) and device == _ALL
    if save_code is not None and not dry_run:
        raise VcvtError(f"{option('save_code')} goes with {option('dry_run', True)}")
    if timeout is not None and not every_gpu:
        raise VcvtError(f"{option('timeout')} goes with {option('device', _ALL)}")
    seconds = _DEFAULT_TIMEOUT if timeout is None else as_seconds(timeout, "timeout")
    request = CaptureRequest(
        folder=optional_path(output, "output"),
        device=None if device is None or every_gpu else _index(device),
        arch=None if arch is None else _name(arch, "arch"),
        like=None if like is None else find_target(_name(like, "like")),
        quick=quick,
        only=tuple(_name(each, "only") for each in one_or_several(only)),
        refine=optional_path(refine, "refine"),
        compiler=None if compiler is None else _program(compiler),
        save_code=optional_path(save_code, "save_code"),
        code_object=optional_path(code_object, "code_object"),
        identify=identify,
        despite_self_test=despite_self_test,
    )
    if request.save_code:
        _require_new_file(request.save_code, request)
    warn_caller(_idle_options(request, device, dry_run, timeout))
    observer = Observer(announce, progress, lambda message: warn_caller([message]))
    request = resolve(request, observer.warn)
    if dry_run:
        node = find_gpus(request, observer.warn) if every_gpu and not request.arch else None
        return rehearse(request, node, observer)
    if every_gpu and not request.refine:
        return capture_node(request, seconds, observer)
    result = capture_card(on_checked_card(request) if every_gpu else request, observer)
    warn_caller([*result.failures[:_MOST_FAILURES], *result.problems()])
    return result


def _program(compiler: PathName) -> str:
    as_path(compiler, "compiler")
    return os.fspath(compiler)  # a Path would drop the ./ that keeps it from being looked for on PATH


def _name(value: object, name: str) -> str:
    if not isinstance(value, str):
        raise VcvtError(f"{option(name)} takes a name, not {quoted(value)}")
    return value


def _index(device: object) -> int:
    with suppress(ValueError):
        if isinstance(device, str | Integral) and not isinstance(device, bool) and int(device) >= 0:
            return int(device)
    raise VcvtError(f"{option('device')} takes a GPU's number, from 0, or {_ALL}; not {quoted(device)}")


def _require_new_file(path: Path, request: CaptureRequest) -> None:
    """So that whatever is there afterwards is this run's."""
    name = option("save_code")
    require_output(name, path, filter(None, [request.refine, request.code_object]), "kernels.co")
    if os.path.isfile(path) and os.path.getsize(path):
        raise VcvtError(f"{path} exists, and {name} overwrites nothing; remove it, or name another file")


def _idle_options(
    request: CaptureRequest, device: object, dry_run: bool, timeout: float | None
) -> Iterator[str]:
    """A warning for each option that has no effect beside the others."""
    if dry_run:
        idle = f"has no effect with {option('dry_run', True)}"
        recording = {
            "output": request.folder,
            "identify": request.identify,
            "despite_self_test": request.despite_self_test,
            "timeout": timeout,
        }
        for name in filter(recording.get, recording):
            yield f"{option(name)} {idle}, which records nothing"
        if device is not None and (request.arch or request.refine):
            source = option("arch" if request.arch else "refine")
            yield f"{option('device')} {idle} and {source}, which plan without a GPU"
    elif request.refine and timeout is not None:
        source = option("refine")
        yield f"{option('timeout')} has no effect with {source}, which runs on one card in this process"
