"""The summary that `vcvt check` prints."""

from collections.abc import Collection, Iterator
from itertools import islice

from vcvt_cli.console import say, say_table
from vcvt_conformance.results import (
    Answer,
    CheckResult,
    Label,
    ProbeAnswers,
    finding_lines,
    finding_text,
    probe_texts,
    puzzling_probes,
    status_text,
)
from vcvt_vectors.format import GRADES, KINDS
from vcvt_vectors.store import Manifest


def print_questionnaire(questionnaire: ProbeAnswers) -> None:
    folder, arch, kind, target, answers = questionnaire
    for answer in filter(puzzling_probes, answers):
        _print_probes(answer)
    say()
    subject = arch if arch == target else f"{arch}, from the rules of {target}"
    say(f"Open questions on {subject}: {folder}", "bold")
    if kind != "silicon":
        say("These are a simulator's answers. They say nothing about hardware.")
    rows = [[each.rule.name, each.default, status_text(each), finding_text(each)] for each in answers]
    say_table(["Rule", "Default", "Until now", "This capture supports"], rows)


def _print_probes(answer: Answer) -> None:
    say()
    say(f"No choice of {answer.rule.name} fits all of its probes:", "bold")
    for asm, inputs, result in map(probe_texts, puzzling_probes(answer)):
        say(f"  {asm}")
        say(f"    from {inputs}")
        say(f"    gave {result}")


MOST_FINDINGS = 20
PARTIAL_CAPTURE = "the capture is partial or unstable"
_MEANINGS = {
    "silicon": "recorded on a GPU by vcvt's runner, by the files' own account",
    "published": "what other people have published about a chip, by grade",
    "simulator": "a simulator's output, which says nothing about hardware",
    "model": "a model's output, which says nothing about hardware",
}
_GRADE_MEANINGS = {
    "captured": "output that someone recorded on that chip",
    "vendor-test": "what a test expects on that chip, not captured output",
    "claim": "a statement about that chip, without the output behind it",
}


def print_summary(report: CheckResult, lack: str = PARTIAL_CAPTURE) -> None:
    """`lack` is what its gaps mean."""
    _print_findings(report)
    rows = [
        [label.text, label.arch, *(f"{count:,}" for count in vars(tally).values())]
        for label, tally in report.tallies.items()
    ]
    if rows:
        say_table(
            ["Origin", "Target", "Cases", "Sweeps", "Figures", "Inputs", "Differ"], rows, numbers_from=2
        )
        say()
    print_scope(report)
    _print_advice(report)
    _print_verdict(report, lack)
    for questionnaire in report.questionnaires:
        print_questionnaire(questionnaire)


def print_scope(report: CheckResult) -> None:
    """What each kind of origin is worth, and what the check left out."""
    if all(label.kind != "silicon" for label in report.tallies):
        say("silicon: none was checked", "dim")
    print_origins(report.tallies)
    if report.total().figures:
        say("figures: published hashes and counts, each counted as one input", "dim")
    for arch, target in report.compared_with.items():
        say(f"{arch} was compared with the model of {target}")
    for name, choice in report.rules.items():
        say(f"With the rule {name}={choice}")
    for name, reason in report.skipped:
        say(f"Not checked: {name}: {reason}")
    for folder, manifest in report.captures.items():
        for limit in _limits(manifest):
            say(f"{folder}: {limit}")
    for gap in report.gaps:
        say(f"Incomplete: {gap}", "yellow")
    say()


def print_origins(labels: Collection[Label]) -> None:
    for kind in KINDS:
        if grades := {label.grade for label in labels if label.kind == kind}:
            say(f"{kind}: {_MEANINGS[kind]}", "dim")
            for grade in filter(grades.__contains__, GRADES):
                say(f"  {grade}: {_GRADE_MEANINGS[grade]}", "dim")


def _limits(manifest: Manifest) -> Iterator[str]:
    if manifest.scope == "quick":
        yield "a quick capture, which holds only a window of each large sweep"
    if manifest.only:
        yield f"it holds only {' and '.join(manifest.files)}"
    if manifest.absent:
        yield f"{len(manifest.absent):,} forms are absent on {manifest.arch}; its manifest lists them"


def _print_advice(report: CheckResult) -> None:
    if any(verdict.blocks for verdict in report.verdicts):
        say("Each block whose digest differs counts as one mismatch.")
        if report.captures:
            say("To find its inputs, save this check's --json and run: vcvt capture --refine CHECK.json")
    if report.remedy:
        options = " ".join(f"--rule {name}={choice}" for name, choice in report.remedy.rules.items())
        if left := report.remedy.left:
            say(f"Other rules remove some mismatches: a quick check leaves {left:,} with {options}", "bold")
        else:
            say(f"Other rules remove the mismatches: a quick check passes with {options}", "bold")


def _print_findings(report: CheckResult) -> None:
    findings = (lines for verdict in report.verdicts for lines in finding_lines(verdict, MOST_FINDINGS))
    for title, *details in islice(findings, MOST_FINDINGS):
        say(title, "bold")
        for line in details:
            say(line)
        say()
    if (
        sum(len(each.mismatches) + len(each.wrong_figures) + len(each.blocks) for each in report.verdicts)
        > MOST_FINDINGS
    ):
        say(f"These are the first {MOST_FINDINGS} ranges; --json lists more.")
        say()


def _print_verdict(report: CheckResult, lack: str) -> None:
    total = report.total()
    if report.quick:
        say("Quick check: each large sweep was tried only at the ends of its runs and on a seeded sample.")
    inputs = f"{total.inputs:,} input{'s' * (total.inputs != 1)} ({report.seconds:.1f} s)"
    if total.mismatches:
        say(f"FAIL: {total.mismatches:,} mismatch{'es' * (total.mismatches != 1)} in {inputs}", "bold red")
    elif report.gaps:
        say(f"INCOMPLETE: no mismatch in {inputs}, but {lack}", "bold yellow")
    else:
        say(f"PASS: no mismatch in {inputs}", "bold green")
