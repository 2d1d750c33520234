"""The one table of observed results against choices of the rules. Everything else here reads it."""

from collections.abc import Callable, Collection, Hashable, Iterable, Mapping
from functools import cached_property, partial
from typing import NamedTuple

from vcvt.asm import Program
from vcvt.isa import RULES, Rule, Rules
from vcvt.machine import effect_of
from vcvt_conformance.selecting import fitting_modes
from vcvt_vectors.format import Case, Group

Changes = Mapping[str, str]  # other choices for some rules
Rows = frozenset[int]  # observations, by their place in the table


class Observation(NamedTuple):
    """What a chip, a file or a program gave."""

    program: Program
    modes: tuple[int, ...]
    rules: Rules  # those in force, which a column changes
    fits: Callable[[Rules], object]  # whether the model gives it under some rules
    inputs: int = 1  # how many it stands for
    acting: frozenset[str] | None = None  # where it is known, the only rules whose changes matter

    @classmethod
    def of_case(cls, group: Group, case: Case, rules: Rules) -> "Observation":
        """The case's outputs: every lane of them, in any one of the group's modes."""
        return cls(group.program, group.modes, rules, partial(fitting_modes, group, case))


class Weighing(NamedTuple):
    """What the observations say about one rule."""

    against: dict[str, Rows]  # for each choice, those that it does not give and another choice does
    unexplained: Rows  # those that no choice gives, which count against none

    @property
    def standing(self) -> list[str]:
        return [choice for choice, rows in self.against.items() if not rows]


def settled_choice(standing: Collection[str], in_doubt: bool) -> str | None:
    """The one meaning of "settled": results contradict every choice of a rule but one, and leave no doubt.

    Doubt comes from a probe of the rule that is unstable, or that fits no choice, or that a capture lacks.
    """
    return next(iter(standing)) if len(standing) == 1 and not in_doubt else None


class ChoiceTable:
    """A row for each observation, and a column for any changes to the rules, worked out when asked for.

    The rows of one program are evaluated once for each distinct effect that the changes have on it.
    """

    def __init__(self, observations: Iterable[Observation]) -> None:
        self.observations = list(observations)
        self._alike: dict[tuple[Program, tuple[int, ...], Rules, frozenset[str] | None], list[int]] = {}
        for row, each in enumerate(self.observations):
            self._alike.setdefault((each.program, each.modes, each.rules, each.acting), []).append(row)
        self._cells: dict[tuple[int, Hashable], list[int]] = {}

    @cached_property
    def rows(self) -> Rows:
        return frozenset(range(len(self.observations)))

    def fitting(self, changes: Changes) -> Rows:
        """One column: the observations that the model gives with these changes."""
        found: list[int] = []
        for (program, modes, in_force, acting), rows in self._alike.items():
            rules = in_force.with_choices({n: c for n, c in changes.items() if acting is None or n in acting})
            if (key := (rows[0], effect_of(program, rules, modes))) not in self._cells:
                self._cells[key] = [row for row in rows if self.observations[row].fits(rules)]
            found += self._cells[key]
        return frozenset(found)

    def inputs(self, rows: Iterable[int]) -> int:
        return sum(self.observations[row].inputs for row in rows)

    def weigh(self, rule: Rule, choices: Iterable[str], changes: Changes) -> Weighing:
        """The other rules are held at these changes."""
        columns = {choice: self.fitting({**changes, rule.name: choice}) for choice in choices}
        explained = frozenset[int]().union(*columns.values())
        return Weighing({choice: explained - rows for choice, rows in columns.items()}, self.rows - explained)

    def single_changes(self) -> list[Changes]:
        """Each choice of each rule, settled or not, that means something on the observations' targets."""
        targets = {rules.target.name for _, _, rules, _ in self._alike}
        return [
            {rule.name: choice.name}
            for rule in RULES.values()
            for choice in rule.choices
            if targets & set(rule.targets) & set(choice.targets)
        ]

    def best_changes(self, steps: Collection[Changes]) -> dict[str, str]:
        """Takes the step after which the most inputs fit, until none helps. Then drops what is not needed."""

        def score(changes: Changes) -> int:
            return self.inputs(self.fitting(changes))

        best, everything = dict[str, str](), self.inputs(self.rows)
        while (reached := score(best)) < everything:
            following = max(({**best, **step} for step in steps), key=score, default=best)
            if score(following) <= reached:
                break
            best = following
        for name in list(best):
            if score(without := {each: best[each] for each in best if each != name}) >= reached:
                best = without
        return best
