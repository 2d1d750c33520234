"""The summary that `vcvt check --dut` prints."""

from collections import Counter, defaultdict

from vcvt_cli.commands.check_summary import MOST_FINDINGS, print_scope
from vcvt_cli.console import say, say_table
from vcvt_conformance.dut import DutResult, Outcome

_MOST_OF_A_GROUP = 3
_MOST_NAMES = 6


def print_dut_summary(dut: DutResult) -> None:
    _print_findings(dut)
    rows = [
        [label.text, label.arch, *(f"{count:,}" for count in counts.values())]
        for label, counts in dut.outcomes.items()
    ]
    if rows:
        say_table(["Origin", "Target", *(outcome.title() for outcome in Outcome)], rows, numbers_from=2)
        say()
    _print_open_rules(dut)
    _print_unsupported(dut)
    print_scope(dut.report)
    if dut.now_passing:
        say(f"Known failures that now pass ({len(dut.now_passing):,}):", "bold")
        for entry in dut.now_passing[:MOST_FINDINGS]:
            say(f"  {entry}")
        say("--json lists them all, and --update-known-failures removes them.")
    if dut.unused:
        say(f"Known failures that match no case of this check ({len(dut.unused):,}): {_some(dut.unused)}")
    if dut.fault:
        _print_lines(dut.fault.lines)
    say(f"Quick check: every case, the ends of each run, and {dut.samples:,} seeded inputs of each sweep.")
    _print_verdict(dut)


def _print_lines(lines: list[str]) -> None:
    for index, line in enumerate(lines):
        say(line, "" if index else "bold")
    say()


def _print_findings(dut: DutResult) -> None:
    shown = [each for group in dut.groups for each in group.findings[:_MOST_OF_A_GROUP]][:MOST_FINDINGS]
    for finding in shown:
        _print_lines(finding.lines)
    if sum(len(group.findings) for group in dut.groups) > len(shown):
        say(f"These are {len(shown)} of the failing cases; --json lists more.")
        say()


def _print_open_rules(dut: DutResult) -> None:
    rows = [
        [
            *(f"{rule}={assumed}", arch, f"{count.agreed:,}", f"{count.differed:,}"),
            ", ".join(f"{choice} ({inputs:,})" for choice, inputs in count.fits.items()),
        ]
        for (arch, rule, assumed), count in sorted(dut.open_rules.items())
    ]
    if rows:
        say_table(["Unsettled rule", "Target", "Agreed", "Differed", "Fits instead"], rows, numbers_from=2)
        say("No hardware result settles these. --rule NAME=CHOICE holds the program to a choice.", "dim")
        say()


def _print_unsupported(dut: DutResult) -> None:
    inputs, names = Counter[str](), defaultdict[str, dict[str, None]](dict)
    for (_, instruction, reason), count in dut.unsupported.items():
        inputs[reason] += count
        names[reason][instruction] = None
    for reason, count in inputs.most_common(_MOST_NAMES):
        say(f"Unsupported ({count:,}){f', {reason}' * bool(reason)}: {_some(list(names[reason]))}")
    if len(inputs) > _MOST_NAMES:
        say("--json lists the other unsupported forms.")
    if inputs:
        say()


def _some(names: list[str]) -> str:
    rest = len(names) - _MOST_NAMES
    return ", ".join(names[:_MOST_NAMES]) + f" and {rest:,} more" * (rest > 0)


def _print_verdict(dut: DutResult) -> None:
    counts = ", ".join(
        f"{dut.total(outcome):,} {outcome}" + " to fail" * (outcome is Outcome.KNOWN)
        for outcome in Outcome
        if dut.total(outcome) or outcome in (Outcome.PASSED, Outcome.FAILED)
    )
    if by_strict := dut.total(Outcome.FAILED) - dut.report.total().mismatches:
        say(f"--strict fails {by_strict:,} inputs that do not differ, but are unsupported or unsettled.")
    if unfit := dut.fitting_no_choice:
        say(
            f"Wrong although an unsettled rule decides them, as no choice gives the answer: {unfit:,} inputs."
        )
    if dut.fault:
        counts += ", before the check stopped"
    style = {"pass": "bold green", "fail": "bold red"}.get(dut.status, "bold yellow")
    word = "NOTHING CHECKED" if dut.status == "nothing" else dut.status.upper()
    say(f"{word}: {counts} ({dut.report.seconds:.1f} s)", style)
