"""`diff`: reads its arguments, and compares two casts or two captures."""

import os
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing
from functools import partial
from numbers import Integral, Real
from pathlib import Path
from typing import Any

from vcvt.api import find_format, read_scale
from vcvt.arguments import PathName, as_count, as_path, as_seconds, as_switch, is_number
from vcvt.errors import LOG, VcvtError, quoted, warn_caller
from vcvt.isa import FLAVOURS, Format, check_choices, ones
from vcvt.machine import SCALE_BIAS, parse_number, value_bits
from vcvt.ranges import Span
from vcvt.text import option
from vcvt_conformance.casts import (
    LIBRARIES,
    Cast,
    CastFailedError,
    CastKind,
    CastSettings,
    Function,
    HangError,
    Inputs,
    make_casts,
    read_seed,
)
from vcvt_conformance.comparing.captures import compare_captures, read_side
from vcvt_conformance.comparing.casts import compare_casts
from vcvt_conformance.comparing.result import DiffOptions, DiffResult
from vcvt_conformance.execution import (
    Code,
    Execution,
    Journal,
    Progress,
    Runner,
    UnfinishedError,
    code_files,
    code_job,
    fingerprints,
)
from vcvt_vectors.format import seal
from vcvt_vectors.store import require_output

_RANGES_LIMIT = 1 << 20
_DEFAULT_TIMEOUT, _TIMEOUT_LIMIT = 120, 1e6
_MOST_PROCESSES = 16  # by default; each takes a second to start, and 200 MB

_Argument = PathName | Function


def diff(
    a: _Argument,
    b: _Argument,
    *,
    source: object = None,
    result: object = None,
    equal_nan: bool = False,
    fp16_ovfl: bool = False,
    random_bits: int | str | None = None,
    scale: float | None = None,
    rules: Mapping[str, str] | None = None,
    first: int | float | str | None = None,
    last: int | float | str | None = None,
    ranges: int | None = None,
    timeout: float | None = None,
    threads: int | None = None,
    cluster: PathName | None = None,
    journal: PathName | None = None,
    progress: Progress | None = None,
) -> DiffResult:
    """Finds every input on which two casts, or two captures, differ, and says why.

    A cast is a spelling, such as "mi300x:v_cvt_pk_fp8_f32", or a callable. That is given a NumPy array, and
    returns as many codes, as a NumPy, ml_dtypes or torch array. It runs on this thread, one call at a time,
    so it cannot have a timeout, a journal or a cluster. Two paths are captures, or any vector files.

    `source` and `result` name the formats, where no instruction fixes them. `equal_nan` takes any NaN for any
    other. `first` and `last` bound the inputs: an int is bits, and a float a value. `ranges` is how many to
    list. `progress` is called with the inputs done and their total. The rest are as in `vcvt diff`.
    """
    equal_nan, fp16_ovfl = as_switch(equal_nan, "equal_nan"), as_switch(fp16_ovfl, "fp16_ovfl")
    ranges = None if ranges is None else as_count(ranges, "ranges", _RANGES_LIMIT)
    timeout = None if timeout is None else as_seconds(timeout, "timeout", _TIMEOUT_LIMIT)
    options = DiffOptions(equal_nan, ranges)
    execution = Execution(threads, cluster, journal, offers_journal=not (callable(a) or callable(b)))
    sides = _read_argument(a, "a"), _read_argument(b, "b")

    if paths := _paths(*sides):
        for_casts = source, result, random_bits, scale, first, last, cluster, journal
        if fp16_ovfl or rules or any(value is not None for value in for_casts):
            wanted = f"{option('ranges')} and {option('equal_nan')}"
            raise VcvtError(f"captures are compared as they were recorded; only {wanted} apply to them")
        _warn_of_idle("comparing captures runs no cast", timeout=timeout, threads=threads)
        return compare_captures(read_side(paths[0]), read_side(paths[1]), options)

    settings = CastSettings(
        None if random_bits is None else read_seed(random_bits),
        _read_scale(scale),
        {} if rules is None else check_choices(rules),
        frozenset(["fp16-ovfl"] if fp16_ovfl else []),
    )
    one, other = make_casts(sides, settings, _read_format(source), _read_format(result))
    casts, inputs = (one, other), Inputs(one.source, settings.scale)
    span = _read_span(first, last, one.source)
    processes = _processes(casts, execution, timeout)
    job = partial(_job, casts, settings, span, options)
    codes = [cast.code for cast in casts if cast.code]
    if execution.journal:
        read = [*code_files(codes), *([Path(execution.cluster)] if execution.cluster else [])]
        require_output(option("journal"), execution.journal, read, "run.journal")
        if codes and not _is_journal_usable(execution.journal, job, codes, span):
            execution = Execution(threads, cluster)
    try:
        with execution.runner(job, codes, processes) as runner:
            limit = (timeout or _DEFAULT_TIMEOUT) if processes else None
            found = compare_casts(one, other, inputs, span, options, runner, limit, progress)
            warn_caller(_unused_seeds(casts, runner))
    except CastFailedError as error:
        if isinstance(error, HangError) and cluster:
            LOG.info("a worker cannot stop your function, so restart the workers if it has hung")
        raise UnfinishedError(str(error)) from error.__cause__
    return found


def _read_argument(side: object, name: str) -> Any:
    """A Path, a spelling or a callable."""
    if isinstance(side, os.PathLike) or (isinstance(side, str) and not side):
        return as_path(side, name)
    if not (isinstance(side, str) or callable(side)):
        raise VcvtError(
            "each side is a cast's name such as 'gfx942:v_cvt_pk_fp8_f32', a callable or a path, not "
            f"{quoted(side)}"
        )
    if isinstance(side, str) and side not in LIBRARIES:
        return Path(side) if os.path.exists(side) or (":" not in side and os.sep in side) else side
    return side


def _paths(a: _Argument, b: _Argument) -> tuple[Path, Path] | None:
    """None for two casts. Beside a path, a bare name is a path too."""
    if not (isinstance(a, Path) or isinstance(b, Path)):
        return None
    for path, cast in ((a, b), (b, a)):
        if callable(cast) or (isinstance(cast, str) and ":" in cast):
            raise VcvtError(
                f"{path} is a path and {cast if isinstance(cast, str) else 'the other side'} a cast; spell a "
                "recorded cast capture:PATH:INSTRUCTION and a C function lib:FILE:SYMBOL, or compare a whole "
                "capture with the model by `vcvt check`"
            )
    return Path(str(a)), Path(str(b))


def _read_format(name: object) -> Format | None:
    """fp8 and bf8 will do here, since the diagnosis finds the flavour of a user's function."""
    return None if name is None else FLAVOURS["ocp"].get(str(name).lower()) or find_format(name, None)


def _read_scale(scale: Any) -> int:
    if scale is not None and not (is_number(scale, Real) and abs(scale) < 2.0**1000):
        raise VcvtError(f"{option('scale')} takes one power of two, not {quoted(scale)}")
    return SCALE_BIAS if scale is None else int(read_scale(float(scale)))


def _read_span(first: object, last: object, source: Format) -> Span:
    span = Span(
        0 if first is None else _read_bound("first", first, source),
        ones(source.width) if last is None else _read_bound("last", last, source),
    )
    if span.size < 1:
        raise VcvtError(
            f"{option('first')} ({span.first:#x}) lies past {option('last')} ({span.last:#x}); inputs go in "
            "the order of their bits, so the negative ones follow the positive"
        )
    return span


def _read_bound(name: str, bound: Any, source: Format) -> int:
    """In text, any decimal is a value."""
    if isinstance(bound, str):
        number = parse_number(bound)
        bound = number if bound.strip().lower().startswith(("0x", "0b", "0o")) else float(number)
    if not is_number(bound, Real):
        raise VcvtError(f"{option(name)} takes bits as an int, or a value as a float, not {quoted(bound)}")
    if not isinstance(bound, Integral):
        return value_bits(float(bound), source) & ones(source.width)
    if (bits := int(bound)) < 0:
        raise VcvtError(f"{option(name)} is negative, but an int is bits; give a value as a float")
    if bits > ones(source.width):
        raise VcvtError(f"{option(name)} ({bits:#x}) is wider than the {source.width} bits of {source.name}")
    return bits


def _warn_of_idle(reason: str, **given: object) -> None:
    warn_caller(f"{option(name)} has no effect, since {reason}" for name, value in given.items() if value)


def _processes(casts: tuple[Cast, Cast], execution: Execution, timeout: float | None) -> int:
    """The most that the casts get by default; none where threads will do."""
    is_isolated = any(cast.is_isolated for cast in casts)
    for name in [cast.spelling for cast in casts if cast.kind is CastKind.CALLABLE][:1]:
        impossible = {
            "cluster": execution.cluster is not None and "no worker has it",
            "journal": execution.journal is not None and "a later run could not tell whether it has changed",
            "timeout": timeout is not None and not is_isolated and "nothing can stop it",
        }
        for keyword, reason in impossible.items():
            if reason:
                raise VcvtError(
                    f"{name} runs in this process, so {reason}; to use {option(keyword)}, put it in a module "
                    "and spell it py:MODULE:FUNCTION"
                )
        _warn_of_idle(f"{name} is given one call at a time", threads=(execution.threads or 1) > 1)
        return int(is_isolated)
    if not is_isolated:
        _warn_of_idle("neither cast is a function of yours", timeout=timeout)
    return _MOST_PROCESSES if is_isolated else 0


def _job(
    casts: tuple[Cast, Cast], settings: CastSettings, span: Span, options: DiffOptions
) -> dict[str, str]:
    chosen = settings.random_bits, settings.scale, sorted(settings.rules.items()), sorted(settings.flags)
    return {
        "its kind": "diff",
        "its casts": str([(cast.spelling, cast.source.name, cast.result.name) for cast in casts]),
        "its options": str(chosen),
        "whether all NaNs are equal": str(options.equal_nan),
        "its first or last input": str(tuple(span)),
        "its limit on ranges": str(options.most_ranges),
        "a recorded sweep": seal([[column.tolist() for column in cast.table or ()] for cast in casts]),
    }


def _is_journal_usable(
    path: Path, job: Callable[[], Mapping[str, str]], codes: list[Code], span: Span
) -> bool:
    """Not all that code outside vcvt depends on can be known, so a finished journal never answers for it."""
    with closing(Journal(path, {**job(), **code_job(fingerprints(codes))})) as journal:
        if journal.inputs < span.size:
            return True
    LOG.info(
        "%s is finished, but %s may depend on something that has changed since, so every input runs again. "
        "The journal is left as it is; to keep the progress of a new run, remove it",
        path,
        " or ".join(dict.fromkeys(name for _, name in codes)),
    )
    return False


def _unused_seeds(casts: tuple[Cast, Cast], runner: Runner) -> Iterator[str]:
    for cast in casts:
        if cast.seed is None or cast.takes_seed is None:
            continue
        if not (runner.call(cast.takes_seed) if cast.is_isolated else cast.takes_seed()):
            way = "it the option nearest" if cast.is_isolated else "only the other cast a random-bits=N"
            yield (
                f"{cast.spelling} did not get the seed, since it has no parameter named random_bits; add "
                f"one, or if it needs no seed, give {way}"
            )
