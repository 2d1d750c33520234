"""Random lines of assembly, mostly valid. They are spelled here, and owe nothing to vcvt's printer."""

import random
import struct

from vcvt.isa import INSTRUCTIONS, SCALAR_INSTRUCTIONS

SPECIAL_REGISTERS = ["vcc_lo", "vcc_hi", "m0", "ttmp0", "ttmp7", "ttmp15", "ttmp[3]"]
RARE_OPERANDS = [
    *[
        "exec_lo",
        "exec_hi",
        "null",
        "scc",
        "src_scc",
        "vccz",
        "src_vccz",
        "execz",
        "src_execz",
        "vcc",
        "exec",
    ],
    *["src_shared_base", "src_shared_limit", "src_private_base", "src_private_limit", "shared_base"],
    *["src_pops_exiting_wave_id", "flat_scratch_lo", "flat_scratch_hi", "xnack_mask_lo", "lds_direct", "a3"],
]
INLINE_FLOATS = ["0.5", "-0.5", "1.0", "-1.0", "2.0", "-2.0", "4.0", "-4.0", "0.15915494", "0.0", "-0.0"]
OTHER_FLOATS = [
    *[
        "1.",
        ".5",
        "1e0",
        "40e-1",
        "0.15915494309189532",
        "0.159154943",
        "-0.15915494",
        "0.1592",
        "0.1591796875",
    ],
    *[
        "0.158203125",
        "0.1582",
        "1.0001",
        "1.00000001",
        "1.004",
        "1.00390626",
        "0.159154940",
        "1.5",
        "-3.25",
        "240.0",
        "65504.0",
        "65519.0",
    ],
    *[
        "65520.0",
        "1e-7",
        "5.9604644775390625e-8",
        "6.1e-5",
        "6.103e-5",
        "1e-40",
        "1.401298464324817e-45",
        "1e-50",
    ],
    *["1.17549433e-38", "3.4028235e38", "3.4e38", "3.5e38", "1e400", "0x1p0", "0x1.8p1", "-0x1p-1"],
]
# Inline constants as bits of f32, f16, bf16 and f64, pairs of them, and the ends of each width.
EDGE_INTEGERS = [
    *[0x3F800000, 0xBF800000, 0x3F000000, 0xC0800000, 0x3E22F983, 0xBE22F983, 0x3C00, 0xBC00, 0x4400, 0x3118],
    *[0xB118, 0x3F80, 0xBF80, 0x4000, 0xC000, 0x3E22, 0x3E23, 0x3C003C00, 0x3F803F80, 0x3C000000, 0x10001],
    *[
        0x3FF0000000000000,
        0x7FFF,
        0x8000,
        0x8001,
        0xFFF0,
        0xFFFF,
        0x10000,
        0x7FFFFFFF,
        0x80000000,
        0x80000001,
    ],
    *[0xFFFFFFF0, 0xFFFFFFFF, 0xFFFFBC00, 0xFFFF8000, 0x100000000, 0xFFFFFFFFFFFFFFFF, 0xFFFFFFFFBF800000],
    *[65, -17, -0x4400, -0x8000, -0x8001, -0x40800000, -0x80000000, -0x80000001],
]
SELECTORS = ["BYTE_0", "BYTE_1", "BYTE_2", "BYTE_3", *["WORD_0", "WORD_1", "DWORD"] * 3]
COUNTERS = {"vmcnt": 63, "expcnt": 7, "lgkmcnt": 15}
ALU_COUNTERS = {
    "hold_cnt": 1,
    "sa_sdst": 1,
    "va_vdst": 15,
    "va_sdst": 7,
    "va_ssrc": 1,
    "va_vcc": 1,
    "vm_vsrc": 7,
}
DELAYS = [
    "NO_DEP",
    "VALU_DEP_1",
    "VALU_DEP_4",
    "TRANS32_DEP_3",
    "FMA_ACCUM_CYCLE_1",
    "SALU_CYCLE_1",
    "SALU_CYCLE_3",
]


def random_lines(target, seed, count):
    writer = _Writer(target, f"{target.name} {seed}")
    return list(
        dict.fromkeys(writer.scalar() if writer.chance(0.12) else writer.vector() for _ in range(count))
    )


class _Writer(random.Random):
    def __init__(self, target, seed):
        super().__init__(seed)
        self.is_rdna = target.family.new_dpp
        self.vectors = [each for each in INSTRUCTIONS.values() if each.exists_on(target)]
        self.scalars = [each.name for each in SCALAR_INSTRUCTIONS.values() if each.exists_on(target)]

    def __new__(cls, *_):
        return super().__new__(cls)

    def chance(self, likelihood):
        return self.random() < likelihood

    def one(self, *options):
        return self.choice(options)

    def integer(self, number):
        digits = self.choices(["{:d}", "0x{:x}", "0X{:X}", "0{:o}", "0b{:b}"], [10, 10, 1, 1, 1])[0]
        return "-" * (number < 0) + digits.format(abs(number))

    def upto(self, largest, least=0):
        """Now and then one too far."""
        return self.integer(
            self.one(least - 1, largest + 1) if self.chance(0.02) else self.randint(least, largest)
        )

    def constant(self):
        text = self.one(
            self.integer(self.randint(-16, 64)),
            self.choice(INLINE_FLOATS),
            self.choice(OTHER_FLOATS),
            self.integer(self.choice(EDGE_INTEGERS)),
            self.one(
                self.integer(self.getrandbits(self.one(8, 16, 32))),
                repr(struct.unpack("e", struct.pack("H", self.randrange(0x7C00)))[0]),
                repr(self.uniform(-5, 5)),
            ),
        )
        return f"lit({text})" if self.chance(0.1) else text

    def vgprs(self, count):
        first = self.one(
            self.randrange(8), self.randrange(128), self.randrange(256), self.one(127, 128, 254, 255)
        )
        first &= ~(count > 1 and self.chance(0.9))
        if self.chance(0.02):
            return f"[{','.join(f'v{first + step}' for step in range(count))}]"
        if count == 1 and self.chance(0.95):
            return f"v{first}"
        return f"v[{first}]" if count == 1 and self.chance(0.5) else f"v[{first}:{first + count - 1}]"

    def sgpr(self):
        if self.chance(0.1):
            return self.choice(RARE_OPERANDS)
        return self.one("s0", f"s{self.randrange(108)}", self.choice(SPECIAL_REGISTERS))

    def half(self, operand, text):
        likelihood = 0.6 if self.is_rdna and operand.width == 16 and text[0] == "v" else 0.005
        return text + self.one(".l", ".h") * self.chance(likelihood)

    def source(self, operand, vgpr_share):
        if self.chance(0.97 if operand.registers > 1 else vgpr_share):
            text = self.half(operand, self.vgprs(operand.registers))
        else:
            text = self.constant() if self.chance(0.65) else self.half(operand, self.sgpr())
        if self.chance(0.5 if operand.modifiers else 0.04):
            text = self.one(
                "|{}|", "abs({})", "-{}", "neg({})", "-|{}|", "neg(abs({}))", "-abs({})", "neg(|{}|)"
            ).format(text)
        return f"sext({text})" if self.chance(0.01 if operand.modifiers else 0.04) else text

    def vector(self):
        # The many scaled forms must not crowd out those with several encodings.
        with_short_form = [each for each in self.vectors if len(each.sources) == 1 or not each.converts]
        instruction = self.choice(with_short_form if self.chance(0.4) else self.vectors)
        if self.is_rdna:
            kind = self.one("plain", "vop3", "vop3", "dpp", "vop3 dpp") if self.chance(0.99) else "sdwa"
        elif instruction in with_short_form or self.chance(0.05):
            kind = self.one("plain", "vop3", "sdwa", "dpp") if self.chance(0.98) else "vop3 dpp"
        else:
            kind = "vop3"
        suffix = {"plain": "_e32", "vop3": "_e64", "sdwa": "_sdwa", "dpp": "_dpp", "vop3 dpp": "_e64_dpp"}[
            kind
        ]
        suffix = self.choices(["", suffix, self.one("_e32", "_e64", "_sdwa", "_dpp")], [12, 12, 1])[0]
        operands = [self.half(instruction.result, self.vgprs(instruction.result.registers))]
        for index, operand in enumerate(instruction.sources):
            operands.append(self.source(operand, 0.95 if "dpp" in kind and not index else 0.5 + 0.1 * index))
        modifiers = (
            self.vop3(instruction) if "vop3" in kind else self.sdwa(instruction) if kind == "sdwa" else []
        )
        modifiers += self.dpp() if "dpp" in kind else []
        if self.chance(0.03):
            self.shuffle(modifiers)
        return " ".join([instruction.name + suffix, ", ".join(operands), *modifiers])

    def output(self):
        omod = self.one("mul:1", "mul:2", "mul:4", "div:1", "div:2", "mul:3")
        return [self.one("clamp", "clamp", "clamp", "noclamp")] * self.chance(0.12) + [omod] * self.chance(
            0.12
        )

    def vop3(self, instruction):
        modifiers = []
        if instruction.name.startswith("v_cvt_scale_") and self.chance(0.7):
            modifiers.append(f"scale_sel:{self.upto(15)}")
        if instruction.result.elements > 2 and self.chance(0.8):  # these take no others
            return modifiers
        by_byte = self.is_rdna and 8 in (instruction.result.width, instruction.sources[0].width)
        if self.chance(0.6 if by_byte else 0.02):
            modifiers.append(f"byte_sel:{self.upto(3)}")
        has_half = 16 in (instruction.result.width, instruction.sources[0].width)
        if self.chance(0.5 if instruction.converts and (has_half or not by_byte) else 0.1):
            length = self.one(
                len(instruction.sources) + 1, len(instruction.sources) + 1, 4, self.randint(1, 5)
            )
            modifiers.insert(0, f"op_sel:[{','.join(self.one('0', '0', '1') for _ in range(length))}]")
        return modifiers + self.output()

    def sdwa(self, instruction):
        unused = self.one("PAD", "PAD", "PRESERVE", "PRESERVE", "SEXT")
        likelihood = 0.1 if instruction.sources[0].element_width == 8 else 0.7
        return (
            self.output()
            + [f"dst_sel:{self.choice(SELECTORS)}"] * self.chance(likelihood)
            + [f"dst_unused:UNUSED_{unused}"] * self.chance(likelihood)
            + [
                f"src{index}_sel:{self.choice(SELECTORS)}"
                for index in range(len(instruction.sources))
                if self.chance(0.8)
            ]
        )

    def dpp(self):
        def lanes(count):
            return f"[{','.join(self.upto(count - 1) for _ in range(count))}]"

        controls = [f"quad_perm:{lanes(4)}", "row_mirror", "row_half_mirror"]
        controls += [f"{name}:{self.upto(15, 1)}" for name in ("row_shl", "row_shr", "row_ror")]
        if self.is_rdna or self.chance(0.05):
            controls += [
                f"row_share:{self.upto(15)}",
                f"row_xmask:{self.upto(15)}",
                *[f"dpp8:{lanes(8)}"] * 3,
            ]
        if not self.is_rdna or self.chance(0.05):
            controls += [
                f"{name}:{self.upto(1, 1)}" for name in ("wave_shl", "wave_rol", "wave_shr", "wave_ror")
            ]
            controls += [f"row_bcast:{self.one(15, 31, 15, 31, 16)}", *[f"row_newbcast:{self.upto(15)}"] * 2]
        control = self.choice(controls)
        likelihood = 0.03 if control.startswith("dpp8") else 0.5
        return (
            [control] * self.chance(0.99)
            + [f"{name}:{self.upto(15)}" for name in ("row_mask", "bank_mask") if self.chance(likelihood)]
            + [f"bound_ctrl:{self.upto(1)}"] * self.chance(likelihood)
            + [f"fi:{self.upto(1)}"] * self.chance(0.5 if self.is_rdna else 0.02)
        )

    def immediate(self):
        edges = self.one(-1, -0x8000, -0x8001, 0xFFFF, 0x10000, 0xFFFFFFFF)
        return self.integer(self.one(self.randrange(65), self.getrandbits(11), self.getrandbits(16), edges))

    def hwreg(self):
        name = self.one("HW_REG_MODE", "HW_REG_MODE", "HW_REG_WAVE_MODE", "1", self.one("HW_REG_STATUS", "2"))
        field = f"{self.upto(31)}, {self.upto(32, 1)}"
        return self.one(
            f"hwreg({name})",
            f"hwreg({name}, {field})",
            f"hwreg({name}, {field})",
            self.integer(1 | self.getrandbits(10) << 6),
            f"{{id: 1, offset: {self.upto(31)}, size: {self.upto(32, 1)}}}",
        )

    def named_field(self, name):
        if name == "s_delay_alu":
            skip = self.one("SAME", "NEXT", "SKIP_1", "SKIP_4")
            terms = [
                f"instid0({self.choice(DELAYS)})",
                f"instskip({skip})",
                f"instid1({self.choice(DELAYS)})",
            ]
        elif name == "s_wait_alu":
            terms = [f"depctr_{counter}({self.upto(largest)})" for counter, largest in ALU_COUNTERS.items()]
        else:
            terms = [
                f"{counter}_sat({self.randrange(99)})"
                if self.chance(0.1)
                else f"{counter}({self.upto(largest)})"
                for counter, largest in COUNTERS.items()
            ]
        return self.choice(terms)

    def scalar(self):
        name = self.choice(self.scalars)
        match name:
            case "s_mov_b32" | "s_brev_b32":
                operands = [self.sgpr(), self.one(self.sgpr(), self.constant(), self.constant())]
            case "s_movk_i32":
                operands = [self.sgpr(), self.immediate()]
            case "s_getreg_b32":
                operands = [self.sgpr(), self.hwreg()]
            case "s_setreg_b32":
                operands = [self.hwreg(), self.sgpr()]
            case "s_setreg_imm32_b32":
                operands = [self.hwreg(), self.constant()]
            case "s_setpc_b64" | "s_set_pc_i64":
                first = self.randrange(108)
                operands = [
                    self.one(f"s[{first}:{first + 1}]", f"ttmp[{first % 16}:{first % 16 + 1}]", "vcc")
                ]
            case "v_nop":
                operands = []
            case "s_endpgm" | "s_code_end":
                operands = [self.immediate()] * self.chance(0.3)
            case "s_waitcnt" | "s_wait_alu" | "s_delay_alu" if self.chance(0.7):
                separator = " | " if name == "s_delay_alu" else self.one(" ", " & ", ", ")
                operands = [separator.join(self.named_field(name) for _ in range(self.randint(1, 3)))]
            case _:
                operands = [self.immediate()]
        return f"{name} {', '.join(operands)}".strip()
