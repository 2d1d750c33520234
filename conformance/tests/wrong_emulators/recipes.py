"""Runs wrong emulators through the published hashes and counts."""

from dataclasses import replace
from functools import cache
from unittest import mock

import numpy as np

import vcvt
from vcvt.asm import Program, load_program
from vcvt.isa import DEFAULT_MODE, F32, FIRST_VGPR, find_target, rules_for
from vcvt.machine import SCALE_BIAS, make_wave
from vcvt_conformance.hashes.goc import routed_narrowing_hash, routed_widening_hash, widening_hashes
from vcvt_conformance.hashes.pair_sums import pair_sum_counts, scaled_pair_sum_counts
from vcvt_vectors.format import Case, Group
from wrong_emulators.catching import any_differs
from wrong_emulators.fault import Input

RX_9070 = find_target("gfx1201")
_COUNTS = {"gfx942": pair_sum_counts, "gfx950": scaled_pair_sum_counts}


def hashes_catch(emulator):
    """Words that give a published hash are the hardware's, so one that differs is a catch."""
    if emulator.rules.target is not RX_9070:
        return False
    if emulator.fault.route or "fi-out-of-bounds" in emulator.rules.changed:
        return any_differs(emulator, routed_waves())
    return any_differs(emulator, [*_widened(), *_selected_bytes(), *_routed_lanes()])


def _runs_of(recipe):
    """What the recipe runs, and the words that it hashes."""
    runs, execute = [], vcvt.execute

    def record(text, arch, registers, mode=None, exec_mask=None, rules=None):
        mode = mode.bits if mode else DEFAULT_MODE
        results = execute(text, arch, registers, mode=mode, exec_mask=exec_mask, rules=rules)
        given, got = (
            {name: tuple(words.tolist()) for name, words in each.items()} for each in (registers, results)
        )
        runs.append((load_program(text, RX_9070), mode, exec_mask, given, got))
        return results

    with mock.patch("vcvt.execute", record):
        assert all(figure.published == figure.computed for figure in recipe(rules_for(RX_9070), None))
    return runs


@cache
def _widened():
    ((program, mode, _, given, got),) = _runs_of(widening_hashes)
    lanes = [
        [{name: words[lane] for name, words in each.items()} for each in (given, got)] for lane in range(256)
    ]
    return [Group("", program, mode=mode, cases=tuple(Case(*lane) for lane in lanes))]


@cache
def _alone(statement):
    return Program(RX_9070, (statement,))


@cache
def _selected_bytes():
    """Each word that the hash of widening under DPP reads, once and without DPP. It hides a NaN's bits."""
    converted = {}
    for program, _, exec_mask, given, got in _runs_of(routed_widening_hash):
        wave = make_wave(RX_9070, None, exec_mask)
        for statement, results in zip(program.statements, got.values(), strict=True):
            words = converted.setdefault(replace(statement, dpp=None, destination=FIRST_VGPR), {})
            for source, written, result in zip(*wave.route(statement.dpp), results, strict=True):
                if written and source is not None and not F32.is_nan(result):
                    words[given["v1"][source]] = result
    return [
        Group("", _alone(statement), cases=tuple(Case({"v1": word}, {"v0": words[word]}) for word in words))
        for statement, words in converted.items()
    ]


@cache
def routed_waves():
    """A group for each of the 10,752 runs."""
    groups = []
    for program, mode, exec_mask, given, got in _runs_of(routed_narrowing_hash):
        for statement, (name, words) in zip(program.statements, got.items(), strict=True):
            case = Case({each: given[each] for each in ("v1", "v2", name)}, {name: words})
            groups.append(Group("", _alone(statement), mode=mode, exec_mask=exec_mask, cases=(case,)))
    return groups


@cache
def _routed_lanes():
    """For a fault within a lane: each pair of operands that those runs convert, once and without DPP."""
    converted = {}
    for group in routed_waves():
        (statement,), (case,) = group.program.statements, group.cases
        (first, second, olds), (news,) = case.inputs.values(), case.outputs.values()
        pairs = converted.setdefault((replace(statement, dpp=None, destination=FIRST_VGPR), group.mode), {})
        for lane, (source, written) in enumerate(zip(*group.whole_wave.route(statement.dpp), strict=True)):
            if written:
                pairs[0 if source is None else first[source], second[lane]] = olds[lane], news[lane]
    return [
        Group(
            "",
            _alone(statement),
            mode=mode,
            cases=tuple(
                Case({"v0": old, "v1": first, "v2": second}, {"v0": new})
                for (first, second), (old, new) in pairs.items()
            ),
        )
        for (statement, mode), pairs in converted.items()
    ]


def counts_catch(emulator):
    """RCCL's report does not say which selectors or which widening it used, so only narrowing's arithmetic is tried."""
    fault = emulator.fault
    if emulator.rules.target.name not in _COUNTS or fault.rebind or fault.route:
        return False
    return any(figure.published != figure.computed for figure in counts(emulator))


def counts(emulator):
    def quantize(values, fmt, arch, scale, rules):
        asm = f"v_cvt_scalef32_pk_{fmt}_f16 v0, v2, 1.0" if scale else f"v_cvt_pk_{fmt}_f32 v0, v2, v3"
        return _elements(emulator, asm, values.view(f"u{values.itemsize}"))

    with mock.patch("vcvt.quantize", quantize):
        return _COUNTS[emulator.rules.target.name](emulator.rules, None)


def _elements(emulator, asm, inputs):
    fault, (action,) = emulator.fault, emulator.actions(load_program(asm, emulator.rules.target))
    convert = fault.convert if fault.convert and fault.reaches(action) else Input.right
    distinct, places = np.unique(inputs, return_inverse=True)
    return _codes(convert, action.arithmetic(DEFAULT_MODE), tuple(distinct.tolist()))[places].reshape(
        inputs.shape
    )


@cache
def _codes(convert, how, inputs):
    return np.array([convert(Input(bits, how, 0, SCALE_BIAS, DEFAULT_MODE)) for bits in inputs], np.uint8)
