"""Whether one lane's result is what a case expects."""

from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from vcvt.asm import Program
from vcvt.errors import UndefinedResultError
from vcvt.isa import Rules, ones
from vcvt.machine import Wave, dataflow
from vcvt.reference import Lane, Lanes, WholeWave
from vcvt_conformance.results import Mismatch
from vcvt_vectors.format import SEEDS, Case, Group, Origin, Registers


class Trial(NamedTuple):
    """One lane of a case, under one mode."""

    group: Group
    case: Case
    lane: int
    mode: int

    @property
    def active(self) -> bool:
        wave = self.group.partial_wave
        return wave is None or wave.is_active(self.lane)

    @property
    def inputs(self) -> dict[str, int]:
        return self.in_lane(self.group.inputs_of(self.case))

    @property
    def expected(self) -> dict[str, int]:
        return self.in_lane(self.case.outputs)

    def in_lane(self, registers: Registers) -> dict[str, int]:
        return {
            name: value if isinstance(value, int) else value[self.lane] for name, value in registers.items()
        }


Model = Callable[[Trial, Rules, Mapping[str, int]], Mapping[str, int]]


class Failure(NamedTuple):
    inputs: Mapping[str, int]
    got: Mapping[str, int] | None


class JudgedLane(NamedTuple):
    """A trial, with what a model or a device gave if that is not what it expects."""

    trial: Trial
    rules: Rules
    failure: Failure | None = None
    is_mismatch: bool = False  # a failure may be excused
    number: int | None = None  # of a sweep's input

    def mismatch(self, origin: Origin, only_model: str | None = None) -> Mismatch:
        assert self.failure is not None
        (group, case, lane, mode), (inputs, got) = self.trial, self.failure
        return Mismatch(
            group,
            self.rules,
            origin,
            case.line,
            mode,
            inputs,
            self.trial.expected,
            got,
            case,
            lane=lane if group.lanes(case) > 1 or group.partial_wave else None,
            first=self.number or 0,
            last=self.number or 0,
            only_model=only_model,
        )


def reference_model(trial: Trial, rules: Rules, inputs: Mapping[str, int]) -> Mapping[str, int]:
    if not trial.group.flow.crosses_lanes:
        return Lane(trial.active).run(trial.group.program, rules, inputs, trial.mode)
    registers = tuple(trial.group.inputs_of(trial.case).items())
    results = _whole_wave(trial.group.program, rules, registers, trial.mode, trial.group.whole_wave)
    return {name: lanes[trial.lane] for name, lanes in results.items()}


@lru_cache(maxsize=64)
def _whole_wave(
    program: Program, rules: Rules, registers: tuple[tuple[str, Lanes | int], ...], mode: int, wave: Wave
) -> dict[str, Lanes]:
    return WholeWave(wave).run(program, rules, dict(registers), mode)


def attempt(trial: Trial, rules: Rules, model: Model) -> Failure | None:
    """None where the model gives what the case expects."""
    failure = None
    for seeds in seed_choices(trial.group, trial.case, rules):
        inputs = trial.inputs | seeds
        try:
            got = model(trial, rules, inputs)
        except UndefinedResultError:
            return Failure(inputs, None)
        if _matches(trial, rules, got):
            return None
        failure = failure or Failure(inputs, {name: got[name] for name in trial.case.outputs})
    return failure


def trials(group: Group, case: Case, mode: int) -> list[Trial]:
    return [Trial(group, case, lane, mode) for lane in group.known_lanes(case)]


def has_one_scale(group: Group, case: Case) -> bool:
    """Whether scale_sel finds the same scale in every byte of every lane."""
    given = group.inputs_of(case)
    words = (given.get(each) if isinstance(each, str) else each for each in group.flow.lane_scales)
    is_same = all(isinstance(word, int) and len(set(word.to_bytes(4))) == 1 for word in words)
    return is_same and group.exec_mask is None


def fitting_modes(group: Group, case: Case, rules: Rules) -> list[int]:
    """The group's modes in which the reference model gives every lane of the case."""
    return [
        mode
        for mode in group.modes
        if not any(attempt(trial, rules, reference_model) for trial in trials(group, case, mode))
    ]


def run_ends(group: Group) -> Iterator[Case]:
    """A sweep's evidence is taken at the ends of its runs, where a different rule would move a boundary."""
    if sweep := group.sweep:
        registers = group.flow.result
        for (first, *expected), last in zip(sweep.runs, sweep.run_ends, strict=True):
            for value in sorted({first, last}):
                yield Case(group.sweep_inputs(sweep, value), dict(zip(registers, expected, strict=True)))


def seed_choices(group: Group, case: Case, rules: Rules) -> Iterator[dict[str, int]]:
    """The seeds to try. A case that states its seeds has one choice, which is empty."""
    seeds = dataflow(group.program, rules).free_seeds if group.match_of(case) == "some-seed" else []
    for values in product(SEEDS, repeat=len(seeds)):
        yield dict(zip(seeds, values, strict=True))


def known_bits(trial: Trial, rules: Rules, result: Mapping[str, int]) -> dict[str, int]:
    """What the case tells apart: the bits under its masks, with every NaN alike under `match: nan`."""
    group, case = trial.group, trial.case
    known = {name: result[name] & group.mask_of(name, case) for name in case.outputs}
    if group.match_of(case) == "nan":
        for name, bits in known.items():
            fmt = dataflow(group.program, rules).output_formats[name]
            for offset in range(0, 32, fmt.width):
                if fmt.is_nan(code := (bits >> offset) & ones(fmt.width)):
                    known[name] ^= (code ^ fmt.default_nan) << offset
    return known


def _matches(trial: Trial, rules: Rules, got: Mapping[str, int]) -> bool:
    group, case = trial.group, trial.case
    for name, expected in trial.expected.items():
        mask = group.mask_of(name, case)
        if group.match_of(case) == "nan":
            fmt = dataflow(group.program, rules).output_formats[name]
            offsets = [offset for offset in range(0, 32, fmt.width) if (mask >> offset) & 1]
            if not all(fmt.is_nan((got[name] >> offset) & ones(fmt.width)) for offset in offsets):
                return False
        elif (got[name] ^ expected) & mask:
            return False
    return True
