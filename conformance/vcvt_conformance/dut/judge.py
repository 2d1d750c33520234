"""Gives each answered case its outcome. Other choices of the unsettled rules may excuse an answer."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property, partial

from vcvt.errors import UndefinedResultError
from vcvt.isa import Rules
from vcvt_conformance.dut.device import Answered
from vcvt_conformance.dut.known import KnownFailures
from vcvt_conformance.dut.open_rules import Answers
from vcvt_conformance.dut.protocol import Request, Unsupported
from vcvt_conformance.dut.results import DutGroupResult, DutResult, FailedCase, Outcome, UnsupportedForm
from vcvt_conformance.evidence import Changes, ChoiceTable, Observation, Variants, deciding_rules, variants
from vcvt_conformance.results import MAX_RANGES, Tally
from vcvt_conformance.selecting import (
    Failure,
    JudgedLane,
    SingleCase,
    Trial,
    attempt,
    instruction_of,
    known_bits,
    reference_model,
    trials,
)


@dataclass(frozen=True)
class Explanation:
    """Of one case, judged in one mode."""

    single: SingleCase
    answered: Answered
    mode: int
    chosen: Mapping[str, str]  # by the user, so no other choice of these rules excuses anything
    _results: dict[Hashable, Mapping[str, int]] = field(default_factory=dict)

    def request(self, inputs: Mapping[str, int]) -> Request:
        """The one with this mode, and with the seeds among these inputs."""
        return next(
            each for each in self.answered if each.mode == self.mode and each.seeds.items() <= inputs.items()
        )

    @cached_property
    def trials(self) -> list[Trial]:
        return trials(self.single.group, self.single.case, self.mode)

    @cached_property
    def differing(self) -> dict[int, Failure]:
        """By lane."""

        def device(trial: Trial, _: Rules, inputs: Mapping[str, int]) -> Mapping[str, int]:
            return trial.in_lane(self.answered[self.request(inputs)])

        rules = self.single.rules
        return {trial.lane: failure for trial in self.trials if (failure := attempt(trial, rules, device))}

    @cached_property
    def fitting(self) -> dict[int, list[Changes]]:
        """For each lane that differs and is excused, the variants that give its answer."""
        if not self.differing or self.single.origin.hardware_grade:
            return {}
        gives, expects = self._answers, self._lanes(self._expects)
        # If no variant gives the expected result, the rules are not why the answer differs from it.
        found = {
            lane: [self._variants.by_effect[effect] for effect in gives if lane in gives[effect]]
            for lane in self.differing
            if any(lane in lanes for lanes in gives.values())
            and any(lane in lanes for lanes in expects.values())
        }
        if len(found) < len(self.differing):
            return found
        # The lanes ran together, so one variant has to give them all.
        agreeing = set(self.single.known_lanes) - found.keys()
        whole = [
            changes
            for effect, changes in self._variants.by_effect.items()
            if found.keys() <= gives[effect] and agreeing <= expects[effect]
        ]
        return dict.fromkeys(found, whole) if whole else {}

    def answer(self, lane: int) -> Answers:
        group, acting = self.single.group, self._variants.acting
        effects = frozenset(each for each, lanes in self._answers.items() if lane in lanes)
        return Answers(group.program, group.modes, self.single.rules, acting, effects, lane in self.differing)

    def model(self, trial: Trial, rules: Rules, inputs: Mapping[str, int]) -> Mapping[str, int]:
        """The reference model, which each question about the case would otherwise run again."""
        if (key := (trial.lane, trial.mode, rules, *inputs.items())) not in self._results:
            self._results[key] = reference_model(trial, rules, inputs)
        return self._results[key]

    @cached_property
    def _variants(self) -> Variants:
        single = self.single
        return variants(single.group.program, single.rules, single.group.modes, frozenset(self.chosen))

    @cached_property
    def _answers(self) -> dict[Hashable, frozenset[int]]:
        return self._lanes(self._gives)

    def _lanes(self, fits: Callable[[int, Rules], bool]) -> dict[Hashable, frozenset[int]]:
        """Those that fit, under each variant."""
        single = self.single
        table = ChoiceTable(
            Observation(single.group.program, single.group.modes, single.rules, partial(fits, lane))
            for lane in single.known_lanes
        )
        return {
            effect: frozenset(single.known_lanes[row] for row in table.fitting(changes))
            for effect, changes in self._variants.by_effect.items()
        }

    def _expects(self, lane: int, rules: Rules) -> bool:
        return attempt(Trial(self.single.group, self.single.case, lane, self.mode), rules, self.model) is None

    def _gives(self, lane: int, rules: Rules) -> bool:
        """Whether the model gives the answer to every request of the case: each mode, and each seed."""
        for request, answer in self.answered.items():
            trial = Trial(self.single.group, self.single.case, lane, request.mode)
            try:
                result = self.model(trial, rules, {**trial.inputs, **request.seeds})
            except UndefinedResultError:
                return False
            if known_bits(trial, rules, result) != known_bits(trial, rules, trial.in_lane(answer)):
                return False
        return True


@dataclass(frozen=True)
class Judge:
    """Of one group."""

    result: DutResult
    known: KnownFailures
    group_result: DutGroupResult

    def take(self, answers: Iterable[tuple[SingleCase, Answered | Unsupported]]) -> None:
        held = []  # of a sweep in an unknown mode, where one mode has to explain every input
        try:
            for single, answer in answers:
                if isinstance(answer, Unsupported):
                    self._unsupported(single, answer)
                elif single.group.sweep and single.group.mode is None:
                    held.append((single, answer))
                else:
                    self._answered([(single, answer)])
        finally:
            if held:
                self._answered(held)

    def _unsupported(self, single: SingleCase, answer: Unsupported) -> None:
        form = UnsupportedForm(single.rules.target.name, instruction_of(single.group), answer.reason)
        self.result.unsupported[form] += (lanes := len(single.known_lanes))
        self._count(single, Outcome.FAILED if self.result.strict else Outcome.UNSUPPORTED, lanes)

    def _answered(self, batch: list[tuple[SingleCase, Answered]]) -> None:
        """One mode has to explain the whole batch."""
        chosen, modes = self.result.rules, batch[0][0].group.modes
        by_mode = [[Explanation(*each, mode, chosen) for each in batch] for mode in modes]
        for explanation in min(by_mode, key=_badness):
            self._case(explanation)

    def _case(self, explanation: Explanation) -> None:
        single, group_result, wrong = explanation.single, self.group_result, 0
        for lane, trial in zip(single.known_lanes, explanation.trials, strict=True):
            failure, fits = explanation.differing.get(lane), explanation.fitting.get(lane, [])
            rules = self._open_rules(explanation, lane, fits)
            is_wrong = failure is not None and not fits
            if is_wrong or (self.result.strict and (rules or failure)):
                outcome = Outcome.FAILED
            else:
                outcome = Outcome.UNSETTLED if rules or failure else Outcome.PASSED
            self.result.compared += is_wrong or outcome is Outcome.PASSED
            self.result.fitting_no_choice += is_wrong and bool(rules)
            is_mismatch = self._count(single, outcome, 1) is Outcome.FAILED and failure is not None
            judged = JudgedLane(trial, single.rules, failure, is_mismatch, single.number)
            group_result.keep(judged)
            if is_mismatch and failure:
                wrong += 1
                if wrong == 1 and len(group_result.failed_cases) < MAX_RANGES:
                    mismatch, line = judged.mismatch(single.origin), explanation.request(failure.inputs).line
                    group_result.failed_cases.append(
                        FailedCase(single, mismatch, line, rules, is_wrong and bool(rules))
                    )
        is_sweep = single.number is not None
        sweeps = is_sweep and not any(tally.sweeps for tally in group_result.tallies.values())
        tally = Tally(
            cases=int(not is_sweep), sweeps=int(sweeps), inputs=len(single.known_lanes), mismatches=wrong
        )
        group_result.count(single.label, tally)

    def _open_rules(self, explanation: Explanation, lane: int, fits: list[Changes]) -> list[str]:
        """Counts the lane under each unsettled rule that decides it, unless the user has chosen that rule."""
        single = explanation.single
        simplest = [changes for changes in fits if len(changes) == len(fits[0])]
        alone = [
            name for name in deciding_rules(single, lane, explanation.model) if name not in explanation.chosen
        ]
        names = list(dict.fromkeys([*alone, *(name for changes in simplest for name in changes)]))
        # No rule decides a hardware result, but a right answer to one may still contradict a choice.
        if names or (single.origin.hardware_grade and lane not in explanation.differing):
            self.result.open_rules.add(explanation.answer(lane), names, simplest)
        return names

    def _count(self, single: SingleCase, outcome: Outcome, inputs: int) -> Outcome:
        if outcome is Outcome.FAILED and self.known.covering(single):
            outcome = Outcome.KNOWN
        self.known.record(single, outcome)
        self.group_result.tallies.setdefault(single.label, Tally()).outcomes[outcome] += inputs
        return outcome


def _badness(batch: list[Explanation]) -> tuple[int, int]:
    """How many inputs are wrong, and how many differ."""
    differing = sum(len(each.differing) for each in batch)
    return differing - sum(len(each.fitting) for each in batch), differing
