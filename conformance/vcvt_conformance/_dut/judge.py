"""Gives each answered case its outcome."""

from dataclasses import dataclass

from vcvt_conformance._dut.dialogue import Answered
from vcvt_conformance._dut.explain import Explanation
from vcvt_conformance._dut.known import KnownFailures
from vcvt_conformance._dut.protocol import Unsupported
from vcvt_conformance._dut.results import DutReport, Finding, Form, GroupVerdict, OpenRule, Outcome
from vcvt_conformance._matching import Failure, Trial
from vcvt_conformance._results import MAX_RANGES, Mismatch, Tally
from vcvt_conformance._singles import Single, instruction_of
from vcvt_conformance._unsettled import Variant, deciding_rules


@dataclass(frozen=True)
class Judge:
    """Of one group."""

    report: DutReport
    known: KnownFailures
    verdict: GroupVerdict

    def unsupported(self, single: Single, answer: Unsupported) -> None:
        form = Form(single.rules.target.name, instruction_of(single.group), answer.reason)
        self.report.unsupported[form] += single.lanes
        self._count(single, Outcome.FAILED if self.report.strict else Outcome.UNSUPPORTED, single.lanes)

    def answered(self, batch: list[Answered]) -> None:
        """One mode has to explain the whole batch."""
        chosen, modes = self.report.report.rules, batch[0].single.group.modes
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
                    verdict.findings.append(Finding(single, mismatch, line, rules, is_wrong and bool(rules)))
        is_sweep = single.number is not None
        sweeps = is_sweep and not any(tally.sweeps for tally in verdict.tallies.values())
        tally = Tally(cases=int(not is_sweep), sweeps=int(sweeps), inputs=single.lanes, mismatches=wrong)
        verdict.count(single.label, tally)

    def _open_rules(self, single: Single, lane: int, differs: bool, fits: list[Variant]) -> list[str]:
        """Counts the lane under each unsettled rule that decides it, unless the user has chosen that rule."""
        simplest = [each.changes for each in fits if len(each.changes) == len(fits[0].changes)]
        alone = [name for name in deciding_rules(single, lane) if name not in self.report.report.rules]
        names = list(dict.fromkeys([*alone, *(name for changes in simplest for name in changes)]))
        for name in names:
            count = self.report.open_rules[OpenRule(single.rules.target.name, name, single.rules[name])]
            count.agreed += not differs
            count.differed += differs
            count.fits.update({changes[name]: 1 for changes in simplest if name in changes})
        return names

    def _count(self, single: Single, outcome: Outcome, inputs: int) -> Outcome:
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


def _mismatch(single: Single, lane: int, mode: int, failure: Failure) -> Mismatch:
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
