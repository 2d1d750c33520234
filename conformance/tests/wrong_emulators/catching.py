"""Whether vectors catch an emulator."""

from bisect import bisect
from dataclasses import replace
from functools import cache

import numpy as np

from vcvt.isa import WORD, rules_for
from vcvt_conformance.selecting import QUICK_SAMPLE, attempt, fitting_modes, run_ends, trials
from vcvt_conformance.selecting.samples import _QUICK_SEED
from vcvt_vectors.format import Case, read_file
from vcvt_vectors.store import modelled_shipped_files
from wrong_emulators.fault import FAULT_FREE, Emulator

_SAMPLED = 1024  # of the quick check's sample, the first


@cache
def shipped(target):
    """Its files, probes first. Each is read once."""
    paths = [path for path in modelled_shipped_files() if path.parent.name == target.name]
    return [read_file(path) for path in sorted(paths, key=lambda path: path.stem != "probes")]


def differs(emulator, group, case):
    """As in a check, no mode that the group allows explains every lane. A crash is no catch: it is raised."""
    return all(
        any(attempt(trial, emulator.rules, emulator.model) for trial in trials(group, case, mode))
        for mode in group.modes
    )


def any_differs(emulator, groups, cases_of=lambda group: group.cases):
    for group in filter(emulator.may_differ, groups):
        for case in cases_of(group):
            if differs(emulator, group, case):
                control = Emulator(FAULT_FREE, emulator.rules.target)
                assert not differs(control, group, case), f"{group.asm} also fails without a fault"
                return True
    return False


def vectors_catch(emulator):
    """On a part of what `vcvt check --quick` evaluates: without digest blocks, and most of the sample."""
    groups = _groups(emulator.rules.target, frozenset(emulator.fault.instructions))
    sweeps = [group for group in groups if group.sweep and group.sweep.runs]
    return (
        any_differs(emulator, groups)
        or any_differs(emulator, sweeps, sample)
        or any_differs(emulator, sweeps, run_ends)
    )


@cache
def _groups(target, instructions):
    return [
        group
        for file in shipped(target)
        for group in file.groups
        if any(statement.instruction in instructions for statement in group.program.statements)
    ]


def sample(group):
    sweep = group.sweep
    drawn = np.random.default_rng(_QUICK_SEED).integers(
        sweep.first, sweep.last, QUICK_SAMPLE, np.uint32, True
    )
    for value in drawn[:_SAMPLED].tolist():
        _, *expected = sweep.runs[bisect(sweep.runs, value, key=lambda run: run[0]) - 1]
        yield Case(group.sweep_inputs(sweep, value), dict(zip(group.flow.result, expected, strict=True)))


def published_catch(emulator, grade):
    """The catch must not rest on an operand that the source left out."""
    return any(
        differs(emulator, group, case)
        and all(differs(emulator, group, each) for each in _readings(group, case))
        for group, cases in _published(emulator.rules.target, grade)
        if emulator.may_differ(group)
        for case in cases
    )


@cache
def _published(target, grade):
    """Cases first, and then the ends of each sweep's runs."""
    found = []
    for file in shipped(target):
        for group in file.groups if file.origin.kind == "published" else ():
            origins = ((case, file.origin_of(group, case)) for case in group.cases or run_ends(group))
            if cases := [
                case for case, origin in origins if (origin.kind, origin.grade) == ("published", grade)
            ]:
                found.append((group, cases))
    return sorted(found, key=lambda each: each[0].sweep is not None)


def _readings(group, case):
    """A file has 0 for such an operand. But HIP, for one, passes its one value as both sources of a PK form."""
    given, rules = group.inputs_of(case), rules_for(group.program.target)
    sources = [name for name in group.flow.sources if name not in group.flow.free_seeds]

    def fits(name, value):
        return fitting_modes(group, replace(case, inputs={**given, name: value}), rules)

    unknown = [name for name in sources if given[name] == 0 and fits(name, WORD) and fits(name, 0x3F800000)]
    values = {0, *(given[name] for name in sources)} if unknown else {0}
    return [replace(case, inputs={**given, **dict.fromkeys(unknown, value)}) for value in sorted(values)]
