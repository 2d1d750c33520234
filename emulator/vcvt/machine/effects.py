"""What a set of rules does to a program. Most rules do nothing to most programs, and need no evaluation."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import lru_cache

from vcvt.asm import Program
from vcvt.isa import MODELLED_BITS, Rule, Rules
from vcvt.machine.actions import Convert, SetMode
from vcvt.machine.arithmetic import resolve
from vcvt.machine.binding import bind


@lru_cache(maxsize=4096)
def effect_of(program: Program, rules: Rules, modes: tuple[int, ...]) -> Hashable:
    """Equal for two sets of rules only if the program then gives the same results in these modes."""
    actions = bind(program, rules)
    sets_mode = any(isinstance(action, SetMode) and action.mask & MODELLED_BITS for action in actions)

    def parts(action: Convert) -> Iterator[Hashable]:
        yield from (value for value in vars(action).values() if value is not rules)
        if sets_mode:  # it may then run in any mode
            yield from (resolve(each, rules) for each in vars(action.instruction.numerics).values())
        else:
            yield from map(action.arithmetic, modes)

    steps = tuple(tuple(parts(each)) if isinstance(each, Convert) else each for each in actions)
    return frozenset([steps])  # it is used as a key, and unlike a tuple this keeps its hash


def acting_rules(effect: Callable[[Rules], Hashable], rules: Rules, among: Iterable[Rule]) -> list[Rule]:
    """Those with another choice that has another effect."""
    assumed = effect(rules)
    return [rule for rule in among if any(effect(other) != assumed for other in rules.alternatives(rule))]


def has_result(program: Program, rules: Rules) -> bool:
    return not any(isinstance(action, Convert) and action.refusal for action in bind(program, rules))
