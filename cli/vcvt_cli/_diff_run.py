"""Runs `vcvt diff`, on a cluster, on threads or, for a user's function, on processes."""

import math
import os
from functools import partial
from typing import NamedTuple

from vcvt._api.scales import read_scale
from vcvt._errors import VcvtError
from vcvt._machine.arithmetic import SCALE_BIAS
from vcvt._machine.values import parse_number, value_bits
from vcvt._tables.format_names import format_named
from vcvt._tables.formats import FLAVOURS, Format, ones
from vcvt_cli._diff import DEFAULT_TIMEOUT
from vcvt_cli._diff_journal import diff_job, with_usable_journal
from vcvt_cli._diff_summary import SHOWN_RANGES, print_captures, print_casts
from vcvt_cli._execution import Execution
from vcvt_cli._options import read_choices, read_paths
from vcvt_cli._output import INCOMPLETE, MISMATCH, complain, progress_bar, say_json
from vcvt_conformance._diff.captures import compare_captures, read_side
from vcvt_conformance._diff.casts.cast import Cast, CastFailedError, Settings
from vcvt_conformance._diff.casts.library import LIBRARIES
from vcvt_conformance._diff.casts.pair import make_casts
from vcvt_conformance._diff.casts.spelling import read_seed
from vcvt_conformance._diff.compare import MOST_RANGES, compare_casts
from vcvt_conformance._diff.diagnosis.behaviour import Inputs
from vcvt_conformance._diff.failures import HangError
from vcvt_conformance._diff.to_json import captures_json, casts_json
from vcvt_conformance._identity import code_of
from vcvt_vectors._model import Span
from vcvt_vectors._runner import Runner, UnfinishedError

_MOST_PROCESSES = 16  # by default; each takes a second to start, and 200 MB


class CastOptions(NamedTuple):
    fp16_ovfl: bool
    random_bits: str | None
    scale: float | None
    source: str | None
    result: str | None
    rule: list[str] | None
    first: str | None
    last: str | None


def names_captures(a: str, b: str) -> bool:
    def is_path(text: str) -> bool:
        return text not in LIBRARIES and (os.path.exists(text) or (":" not in text and os.sep in text))

    paths = [text for text in (a, b) if is_path(text)]
    if len(paths) == 1 and ":" in (cast := b if paths[0] == a else a):
        raise VcvtError(
            f"{paths[0]} is a path and {cast} a cast; spell a recorded cast capture:PATH:INSTRUCTION and a "
            "C function lib:FILE:SYMBOL, or compare a whole capture with the model by `vcvt check`"
        )
    return bool(paths)


def diff_captures(
    a: str, b: str, options: CastOptions, ranges: int | None, as_json: bool, execution: Execution
) -> int:
    given = (*options, execution.cluster, execution.journal)
    if any(value is not None and value is not False for value in given):
        raise VcvtError("captures are compared as they were recorded; only --ranges and --json apply to them")
    with progress_bar("Comparing"):
        one, other = map(read_side, read_paths([a, b]))
        comparison = compare_captures(one, other, ranges or MOST_RANGES)
    if as_json:
        say_json(captures_json(comparison))
    else:
        print_captures(comparison, SHOWN_RANGES if ranges is None else ranges)
    return MISMATCH if comparison.different else INCOMPLETE * bool(one.gaps or other.gaps)


def diff_casts(
    a: str,
    b: str,
    options: CastOptions,
    ranges: int | None,
    as_json: bool,
    timeout: float | None,
    execution: Execution,
) -> int:
    execution.require_valid()
    if timeout is not None and math.isnan(timeout):
        raise VcvtError("--timeout takes a number of seconds, not nan")
    settings = Settings(
        None if options.random_bits is None else read_seed(options.random_bits),
        SCALE_BIAS if options.scale is None else int(read_scale(options.scale)),
        read_choices(options.rule),
        frozenset(["fp16-ovfl"] * options.fp16_ovfl),
    )
    source, result = _read_format(options.source), _read_format(options.result)
    one, other = make_casts((a, b), settings, source, result, partial(complain, "warning"))
    inputs, span = Inputs(one.source, settings.scale), _read_span(options.first, options.last, one.source)
    isolated = "user" in (one.origin, other.origin)
    if timeout is not None and not isolated:
        complain("warning", "--timeout has no effect, since neither cast is a function of yours")
    most = ranges or (MOST_RANGES if as_json else SHOWN_RANGES)
    job = partial(diff_job, (one, other), settings, span, most)
    codes = [code for cast in (one, other) for code in code_of(cast.spelling, cast.origin)]
    execution = with_usable_journal(execution, job, codes, span)
    try:
        # A user's function may crash, hang, keep state or hold the GIL, so it gets processes.
        with (
            execution.runner(job, codes, _MOST_PROCESSES * isolated) as runner,
            progress_bar("Comparing") as progress,
        ):
            limit = (timeout or DEFAULT_TIMEOUT) if isolated else None
            comparison = compare_casts(one, other, inputs, span, runner, most, limit, progress)
            _warn_of_unused_seeds((one, other), runner)
    except (CastFailedError, UnfinishedError) as error:
        complain("error", str(error))
        if isinstance(error, HangError) and execution.cluster:
            complain("note", "a worker cannot stop your function, so restart the workers if it has hung")
        return INCOMPLETE
    if as_json:
        say_json(casts_json(one, other, comparison))
    else:
        print_casts(one, other, comparison, SHOWN_RANGES if ranges is None else ranges)
    return MISMATCH if comparison.different else 0


def _warn_of_unused_seeds(casts: tuple[Cast, Cast], runner: Runner) -> None:
    for cast in casts:
        if cast.seed is not None and cast.takes_seed and not runner.call(cast.takes_seed):
            complain(
                "warning",
                f"{cast.spelling} did not get the seed, since it has no parameter named random_bits; add "
                "one, or if it needs no seed, give it the option nearest",
            )


def _read_format(name: str | None) -> Format | None:
    """fp8 and bf8 will do here, since the diagnosis finds the flavour of a user's function."""
    return None if name is None else FLAVOURS["ocp"].get(name.lower()) or format_named(name)


def _read_span(first: str | None, last: str | None, source: Format) -> Span:
    def bits(option: str, text: str) -> int:
        number = parse_number(text)
        if not text.strip().lower().startswith(("0x", "0b", "0o")):
            return value_bits(float(number), source) & ones(source.width)
        if number > ones(source.width):
            raise VcvtError(f"{option} {text} is wider than the {source.width} bits of {source.name}")
        return int(number)

    span = Span(
        0 if first is None else bits("--first", first),
        ones(source.width) if last is None else bits("--last", last),
    )
    if span.size < 1:
        raise VcvtError(
            f"--first ({span.first:#x}) lies past --last ({span.last:#x}); inputs go in the order of their "
            "bits, so the negative ones follow the positive"
        )
    return span
