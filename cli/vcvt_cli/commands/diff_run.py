"""Runs `vcvt diff`."""

import math
import os
from collections.abc import Callable, Mapping, Sequence
from contextlib import closing
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import NamedTuple

from vcvt.api import read_scale
from vcvt.errors import VcvtError
from vcvt.isa import FLAVOURS, Format, format_named, ones
from vcvt.machine import SCALE_BIAS, code_text, parse_number, value_bits
from vcvt_cli.commands.diff import DEFAULT_TIMEOUT
from vcvt_cli.console import (
    complain,
    progress_bar,
    read_choices,
    read_paths,
    require_journal,
    say,
    say_json,
    say_table,
    show,
)
from vcvt_cli.guards import INCOMPLETE, MISMATCH
from vcvt_conformance.casts import (
    LIBRARIES,
    Cast,
    CastFailedError,
    CastSettings,
    HangError,
    Inputs,
    make_casts,
    read_seed,
)
from vcvt_conformance.comparing import (
    MOST_RANGES,
    CaptureComparison,
    Comparison,
    captures_json,
    casts_json,
    compare_captures,
    compare_casts,
    read_side,
)
from vcvt_conformance.execution import (
    Code,
    Execution,
    Journal,
    Runner,
    UnfinishedError,
    code_files,
    code_job,
    code_of,
    fingerprints,
)
from vcvt_conformance.findings import Finding, findings_blocks
from vcvt_vectors.format import Span, seal
from vcvt_vectors.store import require_output


def diff_job(
    casts: tuple[Cast, Cast], settings: CastSettings, span: Span, most_ranges: int
) -> dict[str, str]:
    options = settings.random_bits, settings.scale, sorted(settings.rules.items()), sorted(settings.flags)
    return {
        "its kind": "diff",
        "its casts": str([(cast.spelling, cast.source.name, cast.result.name) for cast in casts]),
        "its options": str(options),
        "--first or --last": str(tuple(span)),
        "--ranges or --json": str(most_ranges),
        "a recorded sweep": seal([[column.tolist() for column in cast.table or ()] for cast in casts]),
    }


def with_usable_journal(
    execution: Execution, job: Callable[[], Mapping[str, str]], codes: Sequence[Code], span: Span
) -> Execution:
    """Not all that code outside vcvt depends on can be known, so a finished journal never answers for it."""
    if not (execution.journal and codes):
        return execution
    require_output("--journal", execution.journal, code_files(codes), "run.journal")
    with closing(Journal(execution.journal, {**job(), **code_job(fingerprints(codes))})) as journal:
        if journal.inputs < span.size:
            return execution
    names = " or ".join(dict.fromkeys(name for _, name in codes))
    complain(
        "note",
        f"{execution.journal} is finished, but {names} may depend on something that has changed since, so "
        "every input runs again. The journal is left as it is; to keep the progress of a new run, remove it",
    )
    return replace(execution, journal=None)


SHOWN_RANGES = 12


def print_casts(a: Cast, b: Cast, comparison: Comparison, shown: int) -> None:
    formats = comparison.formats
    for name, cast in (("A", a), ("B", b)):
        say(f"{name}: {cast.spelling}, {cast.title}")
    _print_findings(comparison.findings)
    rows = [
        [formats.input_text(first, last), *map(code_text, results, formats.results), f"{last - first + 1:,}"]
        for first, last, *results in comparison.ranges[:shown]
    ]
    _print_ranges(["Inputs", "A", "B", "Count"], rows, comparison.differences.range_count)
    whole = comparison.inputs == 1 << a.source.width
    kind = a.source.name if formats.sources[0] is formats.sources[1] is a.source else f"{a.source.width}-bit"
    _print_verdict(comparison.different, f"{'all ' * whole}{comparison.inputs:,} {kind} inputs")


def print_captures(comparison: CaptureComparison, shown: int) -> None:
    sides = list(zip("AB", (comparison.a, comparison.b), comparison.unmatched, strict=True))
    for name, side, _ in sides:
        say(f"{name}: {side.path}, {side.title}")
    _print_findings(comparison.findings)
    rows = (
        [each.asm, f"{first:#010x} to {last:#010x}", f"{a:#010x}", f"{b:#010x}", f"{last - first + 1:,}"]
        for each in comparison.groups
        for first, last, a, b in each.ranges
    )
    listed = sum(len(each.ranges) for each in comparison.groups)
    _print_ranges(["Sweep", "Inputs", "A", "B", "Count"], list(islice(rows, shown)), listed)
    for name, side, unmatched in sides:
        if unmatched:
            say(f"Not compared: {unmatched:,} of {name}'s cases and sweeps, which the other lacks")
        for gap in side.gaps:
            say(f"Incomplete: {gap}", "yellow")
    inputs = f"the {comparison.inputs:,} inputs that both record"
    if not comparison.different and (comparison.a.gaps or comparison.b.gaps):
        say(f"INCOMPLETE: no difference in {inputs}, but a capture is partial or unstable", "bold yellow")
    else:
        _print_verdict(comparison.different, inputs)


def _print_findings(findings: list[Finding]) -> None:
    say()
    if findings:
        show(findings_blocks(findings))
        say()


def _print_ranges(header: list[str], rows: list[list[str]], count: int) -> None:
    if rows:
        say_table(header, rows, numbers_from=len(header) - 1)
        if count > len(rows):
            say(f"These are the first {len(rows):,} of {count:,} ranges; --ranges N or --json lists more.")
        say()


def _print_verdict(different: int, inputs: str) -> None:
    if different:
        say(f"DIFFERENT on {different:,} of {inputs}", "bold red")
    else:
        say(f"SAME on {inputs}", "bold green")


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
    require_journal(execution)
    if timeout is not None and math.isnan(timeout):
        raise VcvtError("--timeout takes a number of seconds, not nan")
    settings = CastSettings(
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
