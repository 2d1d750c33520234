"""Executes a kernel from its disassembly. A register is an array over all threads of the grid.

It fails on anything that it does not know, on a register that was never written, and on a divergent branch.
Only a conversion may run with some lanes inactive.
"""

import operator
import re
from functools import cache

import numpy as np

from standin.hazards import check_hazards
from standin.module import branch_target, register_names

U32, U64 = np.uint32, np.uint64

_WAITS = re.compile(r"s_(nop|wait\w*|delay_alu|clause|sendmsg)")
_ARITHMETIC = {
    "mov_b32": lambda a: a,
    "add_i32": operator.add,
    "add_co_i32": operator.add,
    "add_u32": operator.add,
    "add_nc_u32": operator.add,
    "subrev_u32": lambda a, b: b - a,
    "subrev_nc_u32": lambda a, b: b - a,
    "mul_i32": operator.mul,
    "mul_lo_u32": operator.mul,
    "mad_u32": lambda a, b, c: a * b + c,
    "and_b32": operator.and_,
    "or_b32": operator.or_,
    "xor_b32": operator.xor,
    "or3_b32": lambda a, b, c: a | b | c,
    "xor3_b32": lambda a, b, c: a ^ b ^ c,
    "xad_u32": lambda a, b, c: (a ^ b) + c,
    # A shift's count is taken modulo the width, where NumPy would give 0.
    "lshl_b32": lambda a, b: a << b % 32,
    "lshr_b32": lambda a, b: a >> b % 32,
    "lshrrev_b32": lambda a, b: b >> a % 32,
    "lshlrev_b64": lambda a, b: b << a % 64,
    "lshl_or_b32": lambda a, b, c: a << b % 32 | c,
    "lshl_add_u32": lambda a, b, c: (a << b % 32) + c,
    "lshl_add_u64": lambda a, b, c: (a << b) + c,
    "bfe_u32": lambda a, b: a >> b % 32 & (U32(1) << (b >> U32(16)) % 128) - U32(1),
}
_WIDE_SOURCES = {"lshlrev_b64": (1,), "lshl_add_u64": (0, 2), "mad_u64_u32": (2,), "mad_co_u64_u32": (2,)}
_BANKS = 0xFF << 12
_KEEPS_SCC = ("v_", "s_mov_", "s_mul_")
_SDWA = {"DWORD": lambda a: a, "WORD_1": lambda a: a >> U32(16)}


@cache
def _parse(text):
    """The mnemonic without its encoding, the operands, and the modifiers."""
    name, _, rest = text.partition(" ")
    words = re.findall(r"\w+\([^)]*\)|[^\s,]+", rest)
    modifiers = dict(word.partition(":")[::2] for word in words if re.match(r"\w+:|scale_offset", word))
    return re.sub(r"_(e32|e64|sdwa)$", "", name), words[: len(words) - len(modifiers)], modifiers


@cache
def _stem(name):
    return re.sub(r"^(s|v|v_dual)_", "", name, count=1).removeprefix("dual_")


@cache
def _constant(operand, is_wide):
    """Only an inline constant is printed with a sign, and only that is sign-extended."""
    if "." in operand:
        value = np.array([operand], np.float32).view(U32)
    else:
        value = np.array([0 if operand == "null" else int(operand, 0)]).astype(U64 if is_wide else U32)
    value.flags.writeable = False
    return value


class Grid:
    def __init__(self, chip, memory, kernel, workgroups, arguments):
        self.chip, self.memory, self.kernel = chip, memory, kernel
        self.threads, self.mode, self.scc = workgroups * kernel.workgroup, kernel.mode, None
        group, item = np.divmod(np.arange(self.threads, dtype=U32), U32(kernel.workgroup))
        self.registers = {"v0": item, f"s{kernel.user_sgprs}" if chip.wave == 64 else "ttmp9": group}
        self.active = np.ones(chip.wave, bool)
        if chip.arch.startswith("gfx125"):
            self.registers["ttmp6"] = np.zeros(1, U32)  # no clusters
        self.write("s[0:1]", np.array([arguments], U64))

    def read(self, operand, is_wide=False):
        if operand[0] in "-0123456789" or operand == "null":
            return _constant(operand, is_wide)
        names = register_names(operand)
        if len(names) == 2 and self.chip.wave == 64:
            assert int(names[0][1:]) % 2 == 0, f"{operand} is an odd pair"
        for name in names:
            assert name in self.registers, f"{name} is read before it is written"
        low, *high = (self.registers[name] for name in names)
        return low.astype(U64) | high[0].astype(U64) << U64(32) if high else low

    def write(self, operand, value):
        if operand in ("exec_lo", "exec_hi"):
            first = 32 * (operand == "exec_hi")
            self.active[first : first + 32] = _uniform(value) >> np.arange(32) & 1
            return
        for index, name in enumerate(register_names(operand)):
            self.registers[name] = (value >> U64(32) if index else value).astype(U32, copy=False)

    def keep(self, results):
        """A conversion's results, in the active lanes."""
        if not self.active.all():
            active = np.resize(self.active, self.threads)
            results = {name: np.where(active, new, self.read(name)) for name, new in results.items()}
        self.registers |= results

    def run(self):
        instructions, at = self.kernel.instructions, 0
        check_hazards(instructions, self.chip.arch)
        while (instruction := instructions[at]).text != "s_endpgm":
            name, _, _ = _parse(instruction.text)
            at += 1
            if name == "s_cbranch_scc1":
                at = branch_target(instructions, at - 1) if _uniform(self.scc) else at
            elif name.startswith(("v_cvt", "v_prng")) and name.endswith("_dpp"):
                assert self.active.all(), "the stand-in has DPP only on whole waves"
                self.keep(self.chip.convert_across_lanes(instruction, self.read, self.mode, self.threads))
            elif name.startswith("v_cvt_scale_"):
                self.keep(
                    self.chip.convert_with_lane_scales(
                        instruction, self.read, self.mode, self.threads, self.active
                    )
                )
            elif name.startswith(("v_cvt", "v_prng")):
                code = instruction.code
                while instructions[at].text.startswith("v_cvt"):  # one may depend on the one before
                    code, at = code + instructions[at].code, at + 1
                self.keep(self.chip.convert(code, self.read, self.mode, self.threads))
            elif not _WAITS.fullmatch(name):
                assert name.startswith("s_") or self.active.all(), f"{name} runs with some lanes inactive"
                # The halves of a dual instruction both read before either writes.
                halves = [self.evaluate(*_parse(half)) for half in instruction.text.split(" :: ")]
                for operand, value in (write for writes in halves for write in writes):
                    self.write(operand, value)

    def evaluate(self, name, operands, modifiers):
        """The writes that it makes."""
        stem = _stem(name)
        if name.startswith(("s_load", "global_")):
            return self.access(name, operands, modifiers)
        if name.startswith(("s_setreg", "s_getreg")):
            return self.hardware_register(name, operands)
        if name in ("s_cmp_eq_u32", "s_cmp_lg_u32"):
            self.scc = (self.read(operands[0]) == self.read(operands[1])) == ("_eq_" in name)
            return []
        if stem in ("add_co_u32", "add_co_ci_u32"):
            total = sum(self.read(each).astype(U64) for each in operands[2:])
            return [(operands[0], total), (operands[1], total >> U64(32))]
        if stem in ("mad_u64_u32", "mad_co_u64_u32"):
            # The compiler leaves the addend's high half undefined when it wants only the low half.
            self.registers.setdefault(register_names(operands[4])[-1], np.array([0xBAD0BAD0], U32))
            a, b, c = self.sources(stem, operands[2:])
            return [(operands[0], a.astype(U64) * b + c), (operands[1], np.array([0xBAD0BAD0], U64))]
        return [(operands[0], self.compute(name, stem, self.sources(stem, operands[1:]), modifiers))]

    def sources(self, stem, operands):
        return [self.read(each, place in _WIDE_SOURCES.get(stem, ())) for place, each in enumerate(operands)]

    def compute(self, name, stem, sources, modifiers):
        if stem.startswith("bitop"):
            a, b, c = (*sources, U32(0))[:3]
            rows = [row for row in range(8) if int(modifiers["bitop3"], 0) >> row & 1]
            return sum(
                (a if row & 4 else ~a) & (b if row & 2 else ~b) & (c if row & 1 else ~c) for row in rows
            )
        if modifiers:
            assert modifiers.keys() == {"dst_sel", "dst_unused", "src0_sel", "src1_sel"}, modifiers
            assert modifiers["dst_sel"] == "DWORD", modifiers
            sources = [_SDWA[modifiers[f"src{index}_sel"]](each) for index, each in enumerate(sources)]
        if stem == "cselect_b32":
            return np.where(self.scc, *sources)
        if stem == "readfirstlane_b32":
            return np.repeat(np.broadcast_to(sources[0], self.threads)[:: self.chip.wave], self.chip.wave)
        assert stem in _ARITHMETIC, f"the stand-in does not know {name}"
        assert stem != "lshl_add_u64" or sources[1].max() <= 4, f"{name} shifts by at most 4"
        if not name.startswith(_KEEPS_SCC):
            self.scc = None  # no kernel should depend on it
        return _ARITHMETIC[stem](*sources)

    def access(self, name, operands, modifiers):
        if name.startswith("s_load"):
            names, address = (
                register_names(operands[0]),
                _uniform(self.read(operands[1])) + int(operands[2], 0),
            )
            return zip(names, self.memory.span(address, 4 * len(names)).reshape(-1, 1).copy(), strict=True)
        assert re.fullmatch(r"global_(load|store)_(dword|b32)", name), f"the stand-in does not know {name}"
        assert modifiers.keys() <= {"scale_offset"}, modifiers
        data, offset = operands[:2] if "load" in name else operands[1::-1]
        addresses = self.read(offset).astype(U64) * U64(4 if modifiers else 1)
        words, indices = self.memory.locate(
            addresses + (U64(0) if operands[2] == "off" else self.read(operands[2]))
        )
        if "load" in name:
            return [(data, words[indices])]
        words[indices] = self.read(data)
        return []

    def hardware_register(self, name, operands):
        field, other = operands if name.startswith("s_setreg") else operands[::-1]
        register, *span = field[6:-1].split(", ")
        offset, width = map(int, span or (0, 32))
        mask = (1 << width) - 1 << offset
        if register == "HW_REG_IB_STS2":
            return [(other, np.zeros(1, U32))]
        assert register.endswith("_MODE"), register
        if name == "s_getreg_b32":
            return [(other, np.array([(self.mode & mask) >> offset], U32))]
        if self.chip.fault != "mode-stuck":
            value = _uniform(self.read(other))
            self.mode = self.mode & ~mask | value << offset & mask
            if self.chip.arch == "gfx1250":  # LLVM works around this; whether the offset counts is not known
                assert not (value | value << offset) & _BANKS, "this write of MODE moves the VGPRs above v255"
        return []


def _uniform(values):
    assert values is not None, "SCC is undefined here"
    assert (values == values[0]).all(), "the threads diverge"
    return int(values[0])
