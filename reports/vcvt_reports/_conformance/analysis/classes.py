"""Sorts a check's mismatches into classes, whose counts add up to the check's."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from vcvt._asm.statements import VectorStatement
from vcvt._reference.lane import Lane
from vcvt._tables.formats import ones
from vcvt_conformance._diff.diagnosis.traits import Cause
from vcvt_conformance._diff.groups import BLOCKS, KEPT_BITS, OTHER_BITS
from vcvt_conformance._matching import Trial, attempt, reference_model
from vcvt_conformance._results import MAX_RANGES, Block, Mismatch, Report, Verdict
from vcvt_reports._conformance.analysis.causes import Share, rule_trials, suspected_rules
from vcvt_reports._conformance.analysis.sweep_causes import sweep_shares
from vcvt_vectors._model import Case

_NO_RESULT = Cause("no-result", "the chosen rules give this form no result")
_UNLISTED = Cause("cases", f"single cases past the first {MAX_RANGES:,} of their group")


@dataclass
class MismatchClass:
    kind: str
    example: Mismatch | Block
    file: str  # of the example
    diagnoses: Counter[str] = field(default_factory=Counter)
    instructions: Counter[str] = field(default_factory=Counter)

    @property
    def count(self) -> int:
        return self.diagnoses.total()


def classify(report: Report) -> list[MismatchClass]:
    """The largest first."""
    classes: dict[str, MismatchClass] = {}
    suspects = suspected_rules(report)
    for verdict in filter(lambda each: each.wrong, report.verdicts):
        for (kind, text), count, example in _shares(verdict, report.quick, suspects):
            found = classes.setdefault(kind, MismatchClass(kind, example, verdict.suite))
            if _rank(example) < _rank(found.example):
                found.example, found.file = example, verdict.suite
            found.diagnoses[text] += count
            for statement in example.group.program.statements:
                if isinstance(statement, VectorStatement):
                    found.instructions[statement.instruction.name] += count
    return sorted(classes.values(), key=lambda each: -each.count)


def can_replay(example: Mismatch) -> bool:
    """With `vcvt run`, which has one lane."""
    return example.got is not None and not example.group.flow.crosses_lanes


def _rank(example: Mismatch | Block) -> tuple[bool, bool]:
    """Probes have odd forms, so they make poor examples."""
    return not (isinstance(example, Mismatch) and can_replay(example)), example.group.probe is not None


def _shares(verdict: Verdict, quick: bool, suspects: Mapping[str, str]) -> Iterator[Share]:
    if verdict.blocks:
        yield Share(BLOCKS, verdict.wrong, verdict.blocks[0])
    elif (first := verdict.mismatches[0]).got is None:
        yield Share(_NO_RESULT, verdict.wrong, first)
    elif sweep := first.group.sweep:
        yield from sweep_shares(verdict, sweep, quick, suspects)
    else:
        yield from (Share(_case_cause(each, suspects), 1, each) for each in verdict.mismatches)
        if rest := verdict.wrong - len(verdict.mismatches):
            yield Share(_UNLISTED, rest, first)


def _case_cause(mismatch: Mismatch, suspects: Mapping[str, str]) -> Cause:
    """One case cannot show a fault's nature, but it can show a rule, or the step that it contradicts."""
    group, case = mismatch.group, mismatch.case or Case(mismatch.inputs, mismatch.expected)
    trial = Trial(group, case, mismatch.lane or 0, mismatch.mode)
    if mismatch.only_model:
        return Cause("vcvt", f"only the {mismatch.only_model} differs, which is a fault in vcvt")
    for cause, rules in rule_trials(mismatch.rules, suspects):
        if not attempt(trial, rules, reference_model):
            return cause
    if group.flow.crosses_lanes:
        return Cause("cases", "single cases with DPP")
    lane = Lane()
    lane.run(group.program, mismatch.rules, mismatch.inputs, mismatch.mode)
    if not (lane.trace and trial.active and mismatch.got):
        return Cause("cases", "single cases in which the model converts nothing")
    action = lane.trace[-1].action
    flipped = sum(
        ((mismatch.expected[name] ^ mismatch.got[name]) & group.mask_of(name, case)) << 32 * index
        for index, name in enumerate(action.destination)
        if name in mismatch.expected
    )
    if flipped & action.kept_mask:
        return KEPT_BITS
    for each in lane.trace[-1].elements:
        if flipped >> each.element.result_offset & ones(action.result_format.width):
            return Cause("cases", f"single cases at this step of the model: {each.outcome.reason.value}")
    return OTHER_BITS
