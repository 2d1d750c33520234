"""`execute` on arrays: gfx1250's instructions beside those of gfx950 that convert the same formats."""

from collections import defaultdict
from functools import partial

import numpy as np

import vcvt
from timing import Work, best_on_one_thread, print_table, spread
from vcvt.asm import Program, compose
from vcvt.isa import CONVERSIONS, Instruction, Target, find_target, rules_for
from vcvt.machine import dataflow

VALUES = 1 << 20
NEW, OLD = find_target("gfx1250"), find_target("gfx950")


def _work(instruction: Instruction, target: Target) -> Work:
    program, lanes = Program(target, (compose(instruction, target),)), VALUES // instruction.result.elements
    words = partial(np.random.default_rng(0).integers, 0x30303030, 0x48484848, lanes, np.uint32)
    registers = {name: words() for name in dataflow(program, rules_for(target)).sources}
    work = partial(vcvt.execute, program.code, target.name, registers, threads=1)
    work()  # the first call compiles
    return work


def _kin(instruction: Instruction) -> Instruction:
    """Of gfx950's with the same formats and rounding, the nearest in its scale and its number of elements."""

    def kind(each: Instruction) -> tuple[object, ...]:
        return each.sources[0].format, each.result.format, each.seed_source is None

    def distance(each: Instruction) -> tuple[bool, int]:
        other_scaling = (each.scale_source is None) != (instruction.scale_source is None)
        return other_scaling, abs(each.result.elements - instruction.result.elements)

    return min(
        (each for each in CONVERSIONS if each.exists_on(OLD) and kind(each) == kind(instruction)),
        key=distance,
    )


def main() -> None:
    ratios = defaultdict(list)
    for instruction in (each for each in CONVERSIONS if each.exists_on(NEW)):
        took = best_on_one_thread(
            {"new": _work(instruction, NEW), "old": _work(_kin(instruction), OLD)}, rounds=5
        )
        scaled = f"Scaled {instruction.operation.name.lower()}ing"
        shared = "Also on gfx950" if instruction.exists_on(OLD) else "New, with no scale"
        ratios[scaled if instruction.scale_source else shared].append(took["old"] / took["new"])
    rows = [(kind, str(len(each)), spread(each)) for kind, each in ratios.items()]
    print_table(
        "Values a second, as a multiple of gfx950's", ["gfx1250's instructions", "Count", "Speed"], rows
    )


if __name__ == "__main__":
    main()
