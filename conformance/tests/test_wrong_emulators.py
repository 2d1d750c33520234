"""The vectors bite: they catch emulators that have one fault each."""

import pytest

import vcvt
from vcvt.asm import load_program
from vcvt.isa import CONVERSIONS, TARGETS, find_target, float_bits, join_words, ones, rules_for
from vcvt_conformance.selecting import run_ends, trials
from vcvt_vectors.format import read_file
from vcvt_vectors.planning import probe_groups
from vcvt_vectors.store import DATA
from wrong_emulators import FAULTS, KINDS
from wrong_emulators.catching import any_differs, published_catch, sample, shipped, vectors_catch
from wrong_emulators.fault import ALL, FAULT_FREE, Emulator, Fault
from wrong_emulators.naming import WRONG, naming, namings
from wrong_emulators.page import PAGE, page_text
from wrong_emulators.recipes import RX_9070, counts_catch, hashes_catch, routed_waves
from wrong_emulators.reports import EXAMPLES
from wrong_emulators.verdicts import CAPTURED, RECORD, VENDOR_TEST, only_the_tables_catch, verdicts

STALE = "stale: run `make faults`"
# The model gives these forms no result, so no vector can hold one.
REFUSED = [
    (fault, target)
    for fault in KINDS["Rules' alternatives"]
    for target in fault.targets
    if rules_for(target)[fault.rule[0]] == "refuse"
]


def answered(faults):
    """Each with the last of its targets on which the model has a result, if there is one."""
    return {fault: target for fault in faults for target in fault.targets if (fault, target) not in REFUSED}


@pytest.mark.exhaustive
def test_the_vectors_catch_every_fault_on_every_target_but_for_the_refused_forms():
    assert len(FAULTS) == sum(map(len, KINDS.values())) >= 40
    assert all(fault.targets for fault in FAULTS.values())
    gaps = {(fault.name, target.name) for fault, target in REFUSED}
    assert {key for key, verdict in verdicts().items() if not verdict.by_vectors} == gaps


@pytest.mark.parametrize(("arch", "fewest"), [("gfx942", 38), ("gfx950", 96)])
@pytest.mark.exhaustive
def test_published_results_catch_enough_faults(arch, fewest):
    found = [verdict.evidence for (_, target), verdict in verdicts().items() if target == arch]
    assert found.count(CAPTURED) + found.count(VENDOR_TEST) >= fewest


@pytest.mark.exhaustive
def test_the_page_is_fresh():
    assert PAGE.read_text() == page_text(), STALE


def test_the_record_of_the_whole_tables_is_fresh(shared):
    assert RECORD.read_text() == only_the_tables_catch(shared), STALE


@pytest.mark.exhaustive
def test_nothing_catches_the_fault_free_emulator():
    """Sweeps and waves are thinned to save time. Whatever catches a fault is tried on this emulator too."""
    for target in map(find_target, ALL):
        emulator, groups = (
            Emulator(FAULT_FREE, target),
            [group for file in shipped(target) for group in file.groups],
        )
        sweeps = [group for group in groups if group.sweep and group.sweep.runs]
        assert not any_differs(emulator, groups)
        assert not any_differs(emulator, sweeps[::5], run_ends)
        assert not any_differs(emulator, sweeps[::25], sample)
        assert not any(published_catch(emulator, grade) for grade in ("captured", "vendor-test", "claim"))
        assert not hashes_catch(emulator)
        assert not counts_catch(emulator)
    assert not any_differs(Emulator(FAULT_FREE, RX_9070), routed_waves()[::37])


@pytest.mark.parametrize("kind", KINDS)
def test_the_vectors_catch_the_first_fault_of_each_kind(kind):
    fault = next(iter(answered(KINDS[kind])))
    assert vectors_catch(Emulator(fault, fault.targets[0]))


@pytest.mark.parametrize("target", TARGETS, ids=lambda target: target.name)
def test_the_cases_tell_every_element_of_a_form_from_every_other(target):
    """So that no swap of two elements, in any one instruction, can pass."""
    files = {file.path.stem: file for file in shipped(target) if file.origin.kind == "model"}
    for instruction in CONVERSIONS:
        if instruction.exists_on(target) and (count := instruction.result.elements) > 1:
            groups = [
                each
                for each in files[instruction.name].groups
                if each.exec_mask is None and not each.flow.has_dpp
            ]
            results = [
                join_words(trial.expected[name] for name in group.flow.result)
                for group in groups
                if not group.program.statements[0].result_part
                for case in group.cases
                for trial in trials(group, case, group.mode)[:1]
            ]
            width = instruction.result.element_width
            elements = {tuple(each >> width * at & ones(width) for each in results) for at in range(count)}
            assert len(elements) == count, instruction.name


def test_the_diagnosis_gives_no_fault_a_wrong_name():
    assert namings().keys() == FAULTS.keys(), STALE
    assert [name for name, each in namings().items() if each.grade == WRONG] == []


@pytest.mark.parametrize("name", list(FAULTS)[3::16])
def test_the_record_of_the_diagnosis_is_fresh(name):
    """A sample, since the whole takes minutes."""
    assert naming(FAULTS[name]) == namings()[name], STALE


def test_a_crash_is_no_catch():
    emulator = Emulator(Fault("Everything", "crashes", convert=lambda x: x.bits // 0), RX_9070)
    with pytest.raises(ZeroDivisionError):
        published_catch(emulator, "captured")


@pytest.mark.parametrize("fault", EXAMPLES, ids=lambda fault: fault.name)
def test_a_reported_fault_commits_the_reported_error(fault):
    for arch, asm, sources, right, wrong, old, mode in EXAMPLES[fault]:
        target = find_target(arch)
        words = (float_bits(each) if isinstance(each, float) else each for each in sources)
        registers = {"v0": old} | {f"v{number}": word for number, word in enumerate(words, 2)}
        assert target in fault.targets
        assert vcvt.execute(asm, arch, registers, mode=mode)["v0"] == right
        assert Emulator(fault, target).run(load_program(asm, target), registers, mode)["v0"] == wrong != right


@pytest.mark.parametrize(
    "slip", ["ties go away from zero", "ties go toward zero", "anything above the largest overflows"]
)
@pytest.mark.parametrize(("subject", "arch"), [("PK", "gfx942"), ("Scaled PK", "gfx950")])
def test_the_published_counts_refute_each_wrong_rounding(subject, arch, slip):
    assert counts_catch(Emulator(FAULTS[f"{subject}: {slip}"], find_target(arch)))


def test_the_rx_9070_table_refutes_each_fault_of_narrowing(shared):
    groups = read_file(shared / "evidence" / "gfx1201-narrow.yaml").groups
    for name in (
        "Narrowed NaN: keeps its sign",
        "Narrowed NaN: is positive",
        "FP16_OVFL: clamps Inf",
        "FP16_OVFL: is ignored",
        "PK: ties go away from zero",
        "Narrowed zero: is always +0",
        "SR: uses the seed's low bits",
        "SR: uses only 19 seed bits",
        "SR: rounds toward +Inf",
        "SR: adds before the subnormal shift",
        "SR: keeps the bits shifted out",
    ):
        assert any_differs(Emulator(FAULTS[name], RX_9070), groups), name


@pytest.mark.parametrize(
    ("rule", "arch"), dict.fromkeys((fault.rule[0], target.name) for fault, target in REFUSED)
)
def test_a_captures_probes_would_tell_the_alternatives_of_a_refused_form_apart(rule, arch):
    groups = [group for group in probe_groups(find_target(arch)) if group.probe == rule]
    lanes = [trial for group in groups for case in group.cases for trial in trials(group, case, group.mode)]
    emulators = [Emulator(fault, on) for fault, on in REFUSED if (fault.rule[0], on.name) == (rule, arch)]
    predictions = {repr([each.model(lane, each.rules, lane.inputs) for lane in lanes]) for each in emulators}
    assert len(predictions) == len(emulators) > 1


@pytest.mark.parametrize(
    "fault",
    answered(KINDS["Rules' alternatives"]),
    ids=lambda fault: "=".join(fault.rule),
)
@pytest.mark.sampled(7)
def test_the_command_catches_each_alternative_of_a_rule(cli, fault):
    probes = DATA / "model" / answered([fault])[fault].name / "probes.yaml"
    assert cli("check", "--quick", "--rule", "=".join(fault.rule), probes).status == 1
