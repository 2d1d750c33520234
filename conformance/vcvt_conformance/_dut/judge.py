"""Gives each answered case its outcome."""

from dataclasses import dataclass

from vcvt_conformance._dut.dialogue import Answered
from vcvt_conformance._dut.known import KnownFailures
from vcvt_conformance._dut.protocol import Unsupported
from vcvt_conformance._dut.results import DutReport, Finding, Form, GroupVerdict, OpenRule, Outcome
from vcvt_conformance._matching import Failure, Trial
from vcvt_conformance._results import MAX_RANGES, Mismatch, Tally
from vcvt_conformance._singles import Single, instruction_of
from vcvt_conformance._unsettled import deciding_rules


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
        by_mode = {mode: [each.failures(mode) for each in batch] for mode in batch[0].single.group.modes}
        mode = min(by_mode, key=lambda mode: sum(bool(each) for lanes in by_mode[mode] for each in lanes))
        for answered, failures in zip(batch, by_mode[mode], strict=True):
            self._case(answered, mode, failures)

    def _case(self, answered: Answered, mode: int, failures: list[Failure | None]) -> None:
        single, verdict, wrong = answered.single, self.verdict, 0
        for lane, failure in enumerate(failures):
            rules = self._open_rules(single, lane, failure)
            if rules and not self.report.strict:
                outcome = Outcome.UNSETTLED
            else:
                outcome = Outcome.FAILED if failure or rules else Outcome.PASSED
            self.report.compared += not rules
            if self._count(single, outcome, 1) is Outcome.FAILED and failure:
                wrong += 1
                if wrong == 1 and len(verdict.findings) < MAX_RANGES:
                    line = answered.exchange(mode, failure.inputs).line
                    verdict.findings.append(
                        Finding(single, _mismatch(single, lane, mode, failure), line, rules)
                    )
        is_sweep = single.number is not None
        sweeps = is_sweep and not any(tally.sweeps for tally in verdict.tallies.values())
        tally = Tally(cases=int(not is_sweep), sweeps=int(sweeps), inputs=single.lanes, mismatches=wrong)
        verdict.count(single.label, tally)

    def _open_rules(self, single: Single, lane: int, failure: Failure | None) -> list[str]:
        """Counts the lane under each unsettled rule that decides it, unless the user has chosen that rule."""
        chosen = self.report.report.rules
        deciding = {name: each for name, each in deciding_rules(single, lane).items() if name not in chosen}
        is_explained = not failure
        for name, others in deciding.items():
            count = self.report.open_rules[OpenRule(single.rules.target.name, name, single.rules[name])]
            count.agreed += not failure
            if failure and failure.got:
                got = {register: failure.got[register] & mask for register, mask in single.masks.items()}
                count.differed += 1
                fitting = [choice for choice, result in others.items() if result == got]
                count.fits.update(fitting)
                is_explained |= bool(fitting) or bool in map(type, others.values())
        self.report.fitting_no_choice += bool(deciding and not is_explained and not self.report.strict)
        return list(deciding)

    def _count(self, single: Single, outcome: Outcome, inputs: int) -> Outcome:
        if outcome is Outcome.FAILED and self.known.covering(single):
            outcome = Outcome.KNOWN
        self.known.record(single, outcome)
        self.verdict.tallies.setdefault(single.label, Tally())
        self.verdict.outcomes[single.label, outcome] += inputs
        return outcome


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
