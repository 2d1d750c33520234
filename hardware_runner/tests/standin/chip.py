"""The stand-in's conversions, and the faults that can be planted in them."""

import re

import numpy as np

from standin.dpp import NO_LANE, route
from vcvt import assemble, fast
from vcvt.asm import load_program
from vcvt.isa import DEFAULT_MODE, find_target, rules_for
from vcvt.machine import dataflow

FAULTS = {
    "wrong-input": "one value of v1 gives a wrong result",
    "unstable": "that value gives a wrong result in every other launch",
    "wrong-lane": "one lane of each wave gives wrong results",
    "wrong-selector": "OP_SEL[3] is ignored",
    "mode-ignored": "MODE reads back as it was written, but has no effect",
    "mode-stuck": "MODE cannot be written",
    "noise": "results are a hash of the input; the capture then needs --despite-self-test",
    "random": "results are random",
}
_OP_SEL_3, _CLAMP = 0x40, 0x80  # in the second byte of a VOP3 instruction
_ROUTED = "v120"  # no program uses it


class Chip:
    def __init__(self, arch, rules, fault, faulty_input):
        self.full_arch = arch + ":sramecc+:xnack-" * arch.startswith("gfx9")
        self.arch, self.fault, self.faulty_input = arch, fault, faulty_input
        self.wave = 64 if arch.startswith("gfx9") else 32
        self.launches = 0
        self._choices = {"clamp-omod": "ignored"} | rules
        self._random = np.random.default_rng(0)

    def convert_across_lanes(self, instruction, read, mode, threads):
        """The stand-in routes the first source and masks the result itself. The model never sees the DPP."""
        name, operands = re.match(r"(\w+)_dpp (.*?) (?:quad_perm|row_|wave_|dpp8)", instruction.text).groups()
        destination, _, sources = operands.partition(", ")
        source = re.search(r"v\d+", sources)[0]
        text = f"{name} {destination}, {sources.replace(source, _ROUTED, 1)}"
        word = int.from_bytes(instruction.code[-4:], "little")
        lanes, written = route(word, "dpp8" in instruction.text, self.wave, self._choices)
        waves = np.broadcast_to(read(source), threads).reshape(-1, self.wave)
        routed = np.where(lanes == NO_LANE, np.uint32(0), waves[:, lanes]).ravel()
        code = assemble(text, self._model_of(text))
        results = self.convert(
            code, text, lambda each: routed if each == _ROUTED else read(each), mode, threads
        )
        if written.all():
            return results
        return {each: np.where(np.resize(written, threads), new, read(each)) for each, new in results.items()}

    def _model_of(self, text):
        """gfx1250 encodes gfx1201's instructions alike. For its others, gfx950's of the same text stand in."""
        if self.arch != "gfx1250":
            return self.arch
        return "gfx950" if re.match(r"v_(prng|cvt_pk_b?f16|cvt_f32_bf16)", text) else "gfx1201"

    def convert(self, code, text, read, mode, threads):
        """Gives the registers that the machine code writes."""
        if self.arch == "gfx1250" and self._model_of(text) == "gfx950":
            return Chip("gfx950", self._choices, None, 0).convert(
                assemble(text, "gfx950"), text, read, mode, threads
            )
        target = find_target(self._model_of(text))
        if self.fault == "wrong-selector" and code[3] >> 2 == target.family.vop3_prefix:
            code = bytes([code[0], code[1] & ~_OP_SEL_3, *code[2:]])
        if self.arch == "gfx1250" and "8" in text.split()[0] and code[3] >> 2 == target.family.vop3_prefix:
            code = bytes([code[0], code[1] & ~_CLAMP, *code[2:]])  # there it selects a format that we lack
        program, rules = load_program(code, target), rules_for(target, self._choices)
        flow = dataflow(program, rules)
        assert not flow.crosses_lanes, "DPP follows another conversion with no wait between"
        given = {name: np.broadcast_to(read(name), threads).copy() for name in {*flow.sources, *flow.kept}}
        mode = DEFAULT_MODE if self.fault == "mode-ignored" else mode
        results = fast.execute(program, rules, given, mode, threads, None)
        results[flow.result[0]] ^= self._error(given.get("v1", np.zeros(threads, np.uint32)))
        return results

    def _error(self, inputs):
        if self.fault == "wrong-input" or (self.fault == "unstable" and self.launches % 2):
            return (inputs == self.faulty_input).astype(np.uint32)
        if self.fault == "wrong-lane":
            return (np.arange(inputs.size) % self.wave == 7).astype(np.uint32)
        if self.fault == "noise":
            return inputs * np.uint32(0x2545F491) >> np.uint32(24)
        if self.fault == "random":
            return self._random.integers(0, 1 << 32, inputs.size, np.uint32)
        return np.uint32(0)
