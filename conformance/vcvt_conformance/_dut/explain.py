"""Whether other choices of the unsettled rules account for an answer that is not the expected one."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from vcvt._errors import UndefinedResultError
from vcvt_conformance._dut.dialogue import Answered
from vcvt_conformance._matching import Failure, Trial, attempt, known_bits, reference_model
from vcvt_conformance._unsettled import Variant, variants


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
