"""The reference model gives on arrays, where it writes the model's digests, what it gives in one lane."""

import numpy as np
import pytest

from vcvt.asm import Program, compose
from vcvt.isa import CONVERSIONS, TARGETS, rules_for
from vcvt.reference import Lane, run_on_arrays
from vcvt_vectors.planning import background, source_name
from vcvt_vectors.planning.inputs import scale_word


@pytest.mark.parametrize("instruction", CONVERSIONS[8:], ids=lambda instruction: instruction.name)
@pytest.mark.sampled(6)
def test_arrays_give_what_one_lane_gives(instruction):
    target = next(filter(instruction.exists_on, TARGETS))
    generator, statement = np.random.default_rng(4), compose(instruction, target)
    program, swept = Program(target, (statement,)), source_name(statement, 0)
    for turn in range(24):
        registers, mode = background(statement, turn), int(generator.integers(0, 256)) | turn % 2 << 23
        if instruction.scale_source is not None:
            exponent = (0, 255, 254)[turn] if turn < 3 else int(generator.integers(105, 150))
            registers[source_name(statement, instruction.scale_source)] = scale_word(statement, exponent)
        # Random bits, then the same with exponents at both ends of f32, bf16 and f16.
        bits = generator.integers(0, 1 << 32, 6 if instruction.result.elements > 2 else 40)
        inputs = np.concatenate([bits, bits & 0x807F807F, bits | 0x7F807C00, bits & 0x87F0FFFF | 0x38000000])
        results = run_on_arrays(program, registers | {swept: inputs}, mode)
        for lane, value in enumerate(inputs.tolist()):
            expected = Lane().run(program, rules_for(target), registers | {swept: value}, mode)
            assert {
                name: np.broadcast_to(each, inputs.shape)[lane] for name, each in results.items()
            } == expected
