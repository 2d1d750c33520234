"""An instruction on each target, with each selector."""

from dataclasses import replace
from itertools import product

from vcvt.asm import WORD_0, WORD_1, Program, VectorStatement, compose, result_parts, source_parts
from vcvt.isa import DEFAULT_MODE, TARGETS, Instruction, Rules, Target, rules_for
from vcvt.machine import Arithmetic, Convert, arithmetic_for, bind


def targets_of(instruction: Instruction) -> list[Target]:
    return [target for target in TARGETS if instruction.exists_on(target)]


def selections(instruction: Instruction, target: Target) -> list[VectorStatement]:
    parts = product(range(result_parts(instruction, target)), range(source_parts(instruction, target)))
    statements = [compose(instruction, target, source, result) for result, source in parts]
    if statements[-1].sdwa_destination == WORD_1:  # the low half by SDWA differs from the plain form
        statements.insert(1, replace(statements[-1], sdwa_destination=WORD_0))
    return statements


def action_of(statement: VectorStatement, rules: Rules | None = None) -> Convert:
    (action,) = bind(Program(statement.target, (statement,)), rules or rules_for(statement.target))
    assert isinstance(action, Convert)
    return action


def arithmetic_on(instruction: Instruction, target: Target, mode: int = DEFAULT_MODE) -> Arithmetic:
    return arithmetic_for(instruction, rules_for(target), mode)


def seed_bits(instruction: Instruction) -> int:
    """How many of the seed's top bits can change a result."""
    how = arithmetic_on(instruction, targets_of(instruction)[0])
    return how.source.mantissa_bits - how.result.mantissa_bits
