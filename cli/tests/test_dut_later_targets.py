"""A device under test gets a later target only when it is named, and can then pass all of it."""

import shlex
import shutil
import sys
from pathlib import Path

import pytest

from vcvt.asm import load_program
from vcvt.isa import TARGETS, find_target, rules_for
from vcvt.machine import make_wave
from vcvt.reference import Lane, WholeWave
from vcvt_conformance import check
from vcvt_vectors.store import DATA

RELEASED = {"gfx942", "gfx950", "gfx1200", "gfx1201"}  # all that release 68da55c ever sent
EXAMPLE = Path(__file__).parents[2] / "examples" / "dut.py"
MODEL = DATA / "model"


class Simulator:
    """The reference model, which notes what it is asked."""

    def __init__(self):
        self.archs, self.registers, self.lanes = set(), set(), set()

    def __call__(self, request):
        target, lanes, mode = find_target(request["arch"]), request["lanes"], request["mode"]
        self.archs.add(request["arch"])
        self.registers.update(request["registers"])
        self.lanes.add(lanes)
        program, rules = load_program(request["code"], target), rules_for(target)
        if lanes == 1:
            return Lane(request["exec"] == 1).run(program, rules, request["registers"], mode)
        given = {
            name: (*bits, *[0] * (request["wave"] - lanes)) if isinstance(bits, list) else bits
            for name, bits in request["registers"].items()
        }
        wave = WholeWave(make_wave(target, request["wave"], request["exec"]))
        return {name: list(words[:lanes]) for name, words in wave.run(program, rules, given, mode).items()}


@pytest.mark.parametrize(
    "options", [{"arch": "mi300x", "all_published": True}, {}, {"arch": "all"}], ids=lambda each: str([*each])
)
@pytest.mark.sampled(3)
def test_a_program_from_before_the_later_targets_is_never_sent_one(options):
    result = check(dut=(simulator := Simulator()), only="v_cvt_f32_fp8", samples=0, **options)
    assert result.status == "pass"
    assert {"gfx942", "gfx950"} <= simulator.archs <= RELEASED
    assert "Not checked: gfx1250: your program is tested on this GPU only if" in str(result)


def test_no_later_target_is_sent_unasked():
    assert {target.name for target in TARGETS if target.dut_default} == RELEASED


def test_a_path_names_a_target_unless_it_is_a_folder_with_earlier_ones(tmp_path):
    def sent(*paths, **options):
        check(paths, dut=(simulator := Simulator()), **options)
        return simulator.archs

    later = Path(shutil.copy(MODEL / "gfx1250-a0" / "banks.yaml", tmp_path))
    assert sent(tmp_path) == {"gfx1250-a0"}
    earlier = Path(shutil.copy(MODEL / "gfx942" / "exec.yaml", tmp_path))
    assert sent(tmp_path) == {"gfx942"}
    assert sent(earlier, later) == sent(tmp_path, arch=["gfx942", "gfx1250-a0"]) == {"gfx942", "gfx1250-a0"}
    assert sent(later, like="gfx1250") == {"gfx1250"}


def test_high_registers_and_whole_waves_reach_a_program():
    paths = [MODEL / "gfx1250" / f"{name}.yaml" for name in ("banks", "exec", "probes")]
    result = check(paths, dut=(simulator := Simulator()), samples=0)
    assert (result.status, result.outcomes["unsupported"]) == ("pass", 0)
    assert ({"v256", "v771"} <= simulator.registers, simulator.lanes) == (True, {1, 32})
    assert not any(each.differed for each in result.open_rules.counts)


@pytest.mark.exhaustive
def test_a_right_program_passes_all_of_gfx1250():
    result = check(arch="gfx1250", dut=Simulator(), samples=0)
    assert (result.status, result.outcomes["unsupported"]) == ("pass", 0)
    assert not any(each.differed for each in result.open_rules.counts)


def test_the_example_knows_which_forms_of_gfx1250_it_lacks():
    paths = [MODEL / "gfx1250" / f"{name}.yaml" for name in ("banks", "probes")]
    result = check(paths, dut=shlex.join([sys.executable, str(EXAMPLE)]), samples=0)
    assert (result.outcomes["failed"], result.outcomes["unsupported"] > 0) == (0, True)
    assert [each.differed for each in result.open_rules.counts if each.rule == "pk-infinity"] == [0]


@pytest.mark.parametrize("arch", [target.name for target in TARGETS if not target.dut_default])
def test_the_other_flavour_of_fp8_fails_though_no_result_settles_it(arch):
    def fnuz(request):
        target = find_target(request["arch"])
        program, rules = load_program(request["code"], target), rules_for(target, {"fp8-format": "fnuz"})
        return Lane().run(program, rules, request["registers"], request["mode"])

    path = MODEL / arch / "v_cvt_pk_f32_fp8.yaml"
    assert check(path, dut=fnuz, samples=0).status == "fail"
    assert check(path, dut=Simulator(), samples=0).status == "pass"
