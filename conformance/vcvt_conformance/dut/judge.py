"""Gives each answered case its outcome. Other choices of the unsettled rules may excuse an answer."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from vcvt.errors import UndefinedResultError
from vcvt_conformance.dut.dialogue import Answered
from vcvt_conformance.dut.known import KnownFailures
from vcvt_conformance.dut.protocol import Unsupported
from vcvt_conformance.dut.results import (
    DutGroupResult,
    DutResult,
    FailedCase,
    OpenRule,
    Outcome,
    UnsupportedForm,
)
from vcvt_conformance.evidence import Variant, deciding_rules, variants
from vcvt_conformance.results import MAX_RANGES, Mismatch, Tally
from vcvt_conformance.selecting import (
    Failure,
    SingleCase,
    Trial,
    attempt,
    instruction_of,
    known_bits,
    reference_model,
)


@dataclass(frozen=True)
class Explanation:
    """Of one case, judged in one mode."""

    answered: Answered
    mode: int
    chosen: Mapping[str, str]  # by the user, so no other choice of these rules excuses anything

    @cached_property
    def differing(self) -> dict[int, Failure]:
        """By lane."""
        return {lane: each for lane, each in enumerate(self.answered.failures(self.mode)) if each}

    @cached_property
    def fitting(self) -> dict[int, list[Variant]]:
        """For each lane that differs and is excused, the variants that give its answer."""
        single = self.answered.single
        if not self.differing or single.origin.hardware_grade:
            return {}
        found = {lane: fits for lane in self.differing if (fits := self._fits(lane))}
        if len(found) < len(self.differing):
            return found
        # The lanes ran together, so one variant has to give them all.
        agreeing = [lane for lane in range(single.lanes) if lane not in found]
        whole = [
            variant
            for variant in self._variants
            if all(variant in fits for fits in found.values())
            and all(self._expects(variant, lane) for lane in agreeing)
        ]
        return dict.fromkeys(found, whole) if whole else {}

    @cached_property
    def _variants(self) -> list[Variant]:
        single = self.answered.single
        return variants(single.group.program, single.rules, single.group.modes, frozenset(self.chosen))

    def _fits(self, lane: int) -> list[Variant]:
        """If no variant gives the expected result, the rules are not why the answer differs from it."""
        fits = [variant for variant in self._variants if self._gives(variant, lane)]
        return fits if fits and any(self._expects(variant, lane) for variant in self._variants) else []

    def _expects(self, variant: Variant, lane: int) -> bool:
        single = self.answered.single
        trial = Trial(single.group, single.case, lane, self.mode)
        return attempt(trial, variant.rules, reference_model) is None

    def _gives(self, variant: Variant, lane: int) -> bool:
        """Whether it gives the program's answer to every request of the case: each mode, and each seed."""
        single = self.answered.single
        for request, _, answer in self.answered.exchanges:
            trial = Trial(single.group, single.case, lane, request.mode)
            try:
                result = reference_model(trial, variant.rules, {**trial.inputs, **request.seeds})
            except UndefinedResultError:
                return False
            if known_bits(trial, variant.rules, result) != known_bits(
                trial, variant.rules, trial.in_lane(answer)
            ):
                return False
        return True


@dataclass(frozen=True)
class Judge:
    """Of one group."""

    report: DutResult
    known: KnownFailures
    verdict: DutGroupResult

    def unsupported(self, single: SingleCase, answer: Unsupported) -> None:
        form = UnsupportedForm(single.rules.target.name, instruction_of(single.group), answer.reason)
        self.report.unsupported[form] += single.lanes
        self._count(single, Outcome.FAILED if self.report.strict else Outcome.UNSUPPORTED, single.lanes)

    def answered(self, batch: list[Answered]) -> None:
        """One mode has to explain the whole batch."""
        chosen, modes = self.report.rules, batch[0].single.group.modes
        by_mode = [[Explanation(each, mode, chosen) for each in batch] for mode in modes]
        for explanation in min(by_mode, key=_badness):
            self._case(explanation)

    def _case(self, explanation: Explanation) -> None:
        answered, mode = explanation.answered, explanation.mode
        single, verdict, wrong = answered.single, self.verdict, 0
        for lane in range(single.lanes):
            failure, fits = explanation.differing.get(lane), explanation.fitting.get(lane, [])
            rules = self._open_rules(single, lane, failure is not None, fits)
            is_wrong = failure is not None and not fits
            if is_wrong or (self.report.strict and (rules or failure)):
                outcome = Outcome.FAILED
            else:
                outcome = Outcome.UNSETTLED if rules or failure else Outcome.PASSED
            self.report.compared += is_wrong or outcome is Outcome.PASSED
            self.report.fitting_no_choice += is_wrong and bool(rules)
            if self._count(single, outcome, 1) is Outcome.FAILED and failure:
                wrong += 1
                if wrong == 1 and len(verdict.findings) < MAX_RANGES:
                    line = answered.exchange(mode, failure.inputs).line
                    mismatch = _mismatch(single, lane, mode, failure)
                    verdict.findings.append(
                        FailedCase(single, mismatch, line, rules, is_wrong and bool(rules))
                    )
        is_sweep = single.number is not None
        sweeps = is_sweep and not any(tally.sweeps for tally in verdict.tallies.values())
        tally = Tally(cases=int(not is_sweep), sweeps=int(sweeps), inputs=single.lanes, mismatches=wrong)
        verdict.count(single.label, tally)

    def _open_rules(self, single: SingleCase, lane: int, differs: bool, fits: list[Variant]) -> list[str]:
        """Counts the lane under each unsettled rule that decides it, unless the user has chosen that rule."""
        simplest = [each.changes for each in fits if len(each.changes) == len(fits[0].changes)]
        alone = [name for name in deciding_rules(single, lane) if name not in self.report.rules]
        names = list(dict.fromkeys([*alone, *(name for changes in simplest for name in changes)]))
        for name in names:
            count = self.report.open_rules[OpenRule(single.rules.target.name, name, single.rules[name])]
            count.agreed += not differs
            count.differed += differs
            count.fits.update({changes[name]: 1 for changes in simplest if name in changes})
        return names

    def _count(self, single: SingleCase, outcome: Outcome, inputs: int) -> Outcome:
        if outcome is Outcome.FAILED and self.known.covering(single):
            outcome = Outcome.KNOWN
        self.known.record(single, outcome)
        self.verdict.tallies.setdefault(single.label, Tally())
        self.verdict.outcomes[single.label, outcome] += inputs
        return outcome


def _badness(batch: list[Explanation]) -> tuple[int, int]:
    """How many inputs are wrong, and how many differ."""
    differing = sum(len(each.differing) for each in batch)
    return differing - sum(len(each.fitting) for each in batch), differing


def _mismatch(single: SingleCase, lane: int, mode: int, failure: Failure) -> Mismatch:
    group, case = single.group, single.case
    return Mismatch(
        group,
        single.rules,
        single.origin,
        case.line,
        mode,
        failure.inputs,
        Trial(group, case, lane, mode).expected,
        failure.got,
        case,
        lane=lane if single.lanes > 1 or group.partial_wave else None,
        first=single.number or 0,
        last=single.number or 0,
    )
