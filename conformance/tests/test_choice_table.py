"""The table of observed results against choices of the rules."""

from dataclasses import replace
from functools import cache

import pytest

from vcvt.isa import RULES, find_target, rules_for
from vcvt_conformance.evidence import ChoiceTable, Observation
from vcvt_conformance.generating import _fill
from vcvt_vectors.planning import probe_groups

DEFAULT = rules_for(find_target("gfx950"))
PROBED = ("fp8-format", "sr-rounding", "sr-subnormal", "pk-infinity", "narrow-nan", "widen-nan")


@cache
def planned():
    return [group for group in probe_groups(DEFAULT.target) if group.probe in PROBED and group.cases]


def observed(choices):
    """The probes of a chip that follows these choices."""
    groups = [_fill(group, DEFAULT.with_choices(choices)) for group in planned()]
    return [Observation.of_case(group, case, DEFAULT) for group in groups for case in group.cases]


def ranked(observations):
    failing = [each for each in observations if not each.fits(DEFAULT)]
    return len(failing)(failing, [each for each in observations if each.fits(DEFAULT)])


@pytest.mark.parametrize(
    "choices",
    [
        {"sr-subnormal": "wide-seed"},
        {"fp8-format": "fnuz"},  # a settled rule
        {"pk-infinity": "keep", "widen-nan": "positive"},
    ],
    ids=" ".join,
)
def test_the_best_changes_are_those_that_the_chip_follows(choices):
    table = ChoiceTable(observed(choices))
    assert table.best_changes(table.single_changes()) == choices
    assert table.fitting({}) < table.fitting(choices) == table.rows


def test_a_choice_that_fits_by_chance_is_contradicted_by_other_results():
    table, rule = ChoiceTable(observed({"widen-nan": "keep-sign"})), RULES["widen-nan"]
    assert table.fitting({"widen-nan": "positive"}) - table.fitting({})
    assert table.weigh(rule, DEFAULT.by_choice(rule), {}).standing == ["keep-sign"]


def test_a_result_that_no_choice_gives_suggests_none_and_counts_against_none():
    group = _fill(next(each for each in planned() if each.probe == "widen-nan"), DEFAULT)
    table = ChoiceTable([Observation.of_case(group, replace(group.cases[0], outputs={"v0": 7}), DEFAULT)])
    assert table.best_changes(table.single_changes()) == {}
    weighing = table.weigh(RULES["widen-nan"], ["negative", "positive"], {})
    assert (weighing.standing, weighing.unexplained) == (["negative", "positive"], {0})


def test_an_observation_is_evaluated_once_for_each_effect():
    group, asked = next(each for each in planned() if each.asm.startswith("v_cvt_pk_fp8_f32")), []
    table = ChoiceTable([Observation(group.program, (0xF0,), DEFAULT, asked.append)])
    for changes in table.single_changes():
        table.fitting(changes)
    assert [rules.changed for rules in asked] == [{}, {"fp8-format": "fnuz"}, {"narrow-nan": "keep-sign"}]
