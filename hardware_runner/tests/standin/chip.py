"""The stand-in's conversions, and the faults that can be planted in them."""

import re

import numpy as np

from standin.dpp import NO_LANE, route
from standin.scales import lane_scales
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
_OP_SEL_3 = 0x40  # in the second byte of a VOP3 instruction
_ROUTED = "v120"  # no program uses it
# A chip gives some result where the model gives none, and the stand-in's own routing follows these.
_CHOICES = {
    "clamp-omod": "ignored",
    "scale-sel-layout": "tables",
    "block-16-scales": "supported",
    "scale-sel-9-10": "tests",
    "inactive-scale-lane": "read",
}
_EARLY_CHOICES = {"clamp-format": "ignored", "block-16-scales": "ignored"}


class Chip:
    def __init__(self, arch, rules, fault, faulty_input, revision=1):
        self.full_arch = arch + ":sramecc+:xnack-" * arch.startswith("gfx9")
        self.arch, self.fault, self.faulty_input = arch, fault, faulty_input
        self.wave = 64 if arch.startswith("gfx9") else 32
        self.launches = 0
        self.revision, self.is_early = revision, (arch, revision) == ("gfx1250", 0)
        self._choices = _CHOICES | (_EARLY_CHOICES if self.is_early else {}) | rules
        self._random = np.random.default_rng(0)

    @property
    def _target(self):
        return find_target(self.arch)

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
        code = assemble(text, self._target.name)
        results = self.convert(code, lambda each: routed if each == _ROUTED else read(each), mode, threads)
        if written.all():
            return results
        return {each: np.where(np.resize(written, threads), new, read(each)) for each, new in results.items()}

    def convert_with_lane_scales(self, instruction, read, mode, threads, active):
        """The stand-in routes the scale itself, and the model finds it in the lane's own register."""
        head, scale = re.match(r"(.*), (\S+)", instruction.text).groups()
        selector, words = instruction.code[1] >> 3 & 15, np.broadcast_to(read(scale), threads)
        has_eight_bits = head.split()[0].endswith("8")
        routed = lane_scales(selector, has_eight_bits, words.reshape(-1, 32), active, self._choices).ravel()
        return self.convert(
            assemble(f"{head}, {_ROUTED}", self._target.name),
            lambda each: routed if each == _ROUTED else read(each),
            mode,
            threads,
        )

    def rewrite(self):
        """As ROCm does to the code for an early stepping, with software for the format that it lacks."""
        self._choices["clamp-format"] = "ue5m3"

    def convert(self, code, read, mode, threads):
        """Gives the registers that the machine code writes."""
        target = self._target
        if self.fault == "wrong-selector" and code[3] >> 2 == target.family.vop3_prefix:
            code = bytes([code[0], code[1] & ~_OP_SEL_3, *code[2:]])
        rules = rules_for(target, self._choices | {"scale-sel-layout": "own-lane"})
        program = load_program(code, target)
        flow = dataflow(program, rules)
        assert not flow.has_dpp, "DPP follows another conversion with no wait between"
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
