"""The summary that `vcvt diff` prints."""

from itertools import islice

from vcvt_cli._output import say, say_table
from vcvt_conformance._diff.captures import CaptureComparison
from vcvt_conformance._diff.casts.cast import Cast
from vcvt_conformance._diff.results import Comparison, Finding, code_text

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
        for where, reason in side.gaps:
            say(f"Incomplete: {where}: {reason}", "yellow")
    inputs = f"the {comparison.inputs:,} inputs that both record"
    if not comparison.different and (comparison.a.gaps or comparison.b.gaps):
        say(f"INCOMPLETE: no difference in {inputs}, but a capture is partial or unstable", "bold yellow")
    else:
        _print_verdict(comparison.different, inputs)


def _print_findings(findings: list[Finding]) -> None:
    say()
    for kind, text, count, example in findings:
        say(f"{kind}: {count:,} input{'s' * (count != 1)}", "bold")
        say(f"  {text[0].upper()}{text[1:]}.")
        say(f"  {example.text}")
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
